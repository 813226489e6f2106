// What the client needs from the lower layers before its first frame.
#pragma once

#include "ui/app.hpp"
#include "waymark/diagnostics.hpp"
#include "json/text.hpp"

#include <cstddef>

namespace waymark::ui {

/// For the command line, where CLI11's own conversion would take "-1", and read "010" as eight.
using json::wholeNumberIn;

/// Points the options at the game's own files, and at the player's.
void setFolders(Options& options, const std::string& dataFolder);

/// What stops `options.file` from opening. A file that the editor is to start has none.
Diagnostics errorsIn(const Options& options);

struct BusiestMoment {
    std::int64_t tick = 0; ///< Where the save stands.
    std::size_t monsters = 0;
    Diagnostics errors{};
};

/// Plays the level `options.file` by its plan, if it has one, and saves it just before the `seconds` round its largest
/// crowd, with the rest of the plan still to come.
BusiestMoment saveBusiestMoment(const Options& options, int seconds, const std::string& savePath);

} // namespace waymark::ui
