// Times the frames of a level's busiest ten seconds, with the whole interface on screen.
#pragma once

#include "client/window.hpp"
#include "ui/app.hpp"

#include <chrono>

namespace waymark::client {

/// Plays `options.file` by its plan, if it has one, and prints the figures. `launched` is when the program started.
/// Leaves the player's own files alone. Gives the exit status.
int runBenchmark(Window& window, ui::Options options, std::chrono::steady_clock::time_point launched);

} // namespace waymark::client
