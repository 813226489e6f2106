// The tick's "monsters move".
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// The most that a slow can take, so that every level ends.
inline constexpr double strongestSlow = 0.9;

/// Whether a hunter has the hero as its goal.
bool isHunting(const State& state, Slot slot);

/// A monster's pose from its logical state, not from the index.
Pose workOutPose(const State& state, Slot slot);

/// Moves every monster to the present tick, and lists those that reach an exit.
void moveMonsters(State& state);

} // namespace waymark::sim
