// The moment of a shot: its roll, and how it is felt.
#pragma once

#include "sim/combat/odds.hpp"
#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

/// Fires a tower's volley.
void shoot(State& state, Tower& tower, Slot slot, Events& events);

/// Completes the event of a shot with its chance and how the roll fell, adds it, and says whether it hit.
bool rollShot(Event shot, const Odds& odds, double roll, Events& events);

/// Lets a monster that is armed or channels feel a shot, hit or not. `force` multiplies the composure that it loses.
void shootAt(State& state, Slot slot, const Attack& attack, double force = 1);

Event eventBetween(const State& state, EventType type, const Tower& tower, Slot slot);

} // namespace waymark::sim
