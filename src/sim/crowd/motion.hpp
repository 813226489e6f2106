// Where monsters make for, and how they jump.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// The most that a slow can take, so that every level ends.
inline constexpr double strongestSlow = 0.9;
/// The most that a drum can multiply a speed by.
inline constexpr double mostHaste = 2;

/// The point of its way that one that steers comes to next.
Vec2 nextTokenOf(const State& state, Slot slot);

/// Where one that steers is making for, if that is a unit that it hunts or a tower, and not its next token.
std::optional<Vec2> quarryOf(const State& state, Slot slot);

/// Carries a monster along its way at once; on roads, one that steers goes no farther than its next token.
void jumpAlong(State& state, Slot slot, double tiles);

} // namespace waymark::sim
