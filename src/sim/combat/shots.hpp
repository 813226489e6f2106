// Shots on their way.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

/// Where its target is, or was last.
Vec2 goalOf(const State& state, const Shot& shot);

// The rest is for the simulation's own steps.

void addShot(State& state, const Shot& shot);
/// Sends off a tower's shot that rolled a hit, or with no target one that missed and will burst.
void launch(State& state, const Tower& tower, MonsterId target, Vec2 goal);
/// Sums the damage on its way to each monster for which that has changed.
void countIncoming(State& state);
/// Moves those that home.
void steerShots(State& state);
/// Lands those that are due.
void landShots(State& state, Events& events);

} // namespace waymark::sim
