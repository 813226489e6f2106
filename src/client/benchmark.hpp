// Times the frames of a level's busiest ten seconds, with the whole interface on screen.
#pragma once

#include "client/window.hpp"
#include "platform/clock.hpp"
#include "ui/app.hpp"

namespace waymark::client {

/// Plays `options.file` by its plan, if it has one, and prints the figures. `launched` started with the program.
/// Leaves the player's own files alone. Gives the exit status.
int runBenchmark(Window& window, ui::Options options, platform::Stopwatch launched);

} // namespace waymark::client
