// The waves that follow a level's own in an endless game.
#pragma once

#include "sim/model/level.hpp"

#include <span>
#include <string>

namespace waymark::sim {

/// Each is tougher and more mixed than the one before, from the level's monsters and those named. They do not depend on
/// the seed, so that two games' records compare. The first waits for a clear map: until the level would have been won,
/// the game is the same as without them.
void addEndlessWaves(Level& level, std::span<const std::string> unlocked);

} // namespace waymark::sim
