// For how long an armed monster is sure to see what it sees now, so that it need not look on every tick. A turn, a
// change of pace or a change in the defence ends that sooner, through Index::aiming.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// Ticks until it might lose sight of a tower that it sees.
Tick ticksInSight(const State& state, Slot slot, const Tower& tower, double range, double leastRange = 0);

/// Ticks until one that sees no victim might see any.
Tick ticksWithNoVictim(const State& state, Slot slot);

/// Wakes each that a change in the defence could concern.
void heedDefenceChanges(State& state);

} // namespace waymark::sim
