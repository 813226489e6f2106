// Follows the file of a level that is being played, and shows the errors that keep a change out of the game.
#pragma once

#include "io/level/level_file.hpp"
#include "ui/kit/gui.hpp"
#include "ui/play/file_watch.hpp"

#include <optional>

namespace waymark::ui {

class LevelWatch {
public:
    explicit LevelWatch(const io::LevelFile& level) : file_(level.name, level.text) {}

    /// The level, once for each change that leaves it free of errors.
    std::optional<io::LevelFile> update(double seconds);
    void layOutErrors(Gui& gui, Rect stage);

private:
    FileWatch file_;
    Diagnostics errors_;
    std::size_t page_ = 0;
};

} // namespace waymark::ui
