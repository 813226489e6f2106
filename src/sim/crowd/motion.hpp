// The tick's "monsters move".
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// The most that a slow can take, so that every level ends.
inline constexpr double strongestSlow = 0.9;

/// Where one that steers is making for, if that is a unit that it hunts or a tower, and not its next token.
std::optional<Vec2> quarryOf(const State& state, Slot slot);

/// A monster's pose from its logical state, not from the index.
Pose workOutPose(const State& state, Slot slot);

/// Moves every monster to the present tick, and lists those that reach an exit.
void moveMonsters(State& state);

} // namespace waymark::sim
