// Shots in flight, and all that changes health: the tick's "damage lands".
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

/// What one hit takes from a kind of monster, after bonuses and armour; 0 if it cannot hurt it.
double damageTo(const Attack& attack, const MonsterKind& kind);

const Attack& attackOf(const State& state, const Shot& shot);

/// What the shots now on their way to a monster would take from it.
double damageInFlight(const State& state, Slot slot);

// The rest is for the simulation's own steps.

/// Moves homing shots, and counts the damage on its way to each monster.
void trackShots(State& state);
/// Sends off a tower's shot that rolled a hit.
void launch(State& state, const Tower& tower, MonsterId target, Vec2 goal);
void landDamage(State& state, Events& events);

} // namespace waymark::sim
