// For how long a monster and a tower are sure to see each other, or an armed monster to see nothing, so that neither
// need look on every tick. A turn, a change of pace or a change in the defence ends that sooner: see `disturb`.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// Ticks until a tower that it sees within `range` might be hidden, farther off than that, or within `leastRange`.
Tick ticksInSight(const State& state, Slot slot, const Tower& tower, double range, double leastRange = 0);

/// Ticks until one that sees no victim might see any.
Tick ticksWithNoVictim(const State& state, Slot slot);

/// Wakes each that a change in the defence could concern.
void heedDefenceChanges(State& state);

} // namespace waymark::sim
