// The tick's "monsters and then towers aim and fire".
#pragma once

#include "sim/combat/odds.hpp"
#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

void monstersFire(State& state, Events& events);
void towersFire(State& state, Events& events);

/// Completes the event of a shot with its chance and how the roll fell, adds it, and says whether it hit.
bool rollShot(Event shot, const Odds& odds, double roll, Events& events);

/// Lets an armed monster feel a shot, hit or not.
void shootAt(State& state, Slot slot);

} // namespace waymark::sim
