// What a hit takes from a monster, and the taking of it.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

/// What a kind's resistances leave of one type of damage.
double shareTaken(const MonsterKind& kind, std::string_view damageType);

/// What poison or a burn of this strength takes from a kind each second.
double lingeringDamage(Ailment ailment, double amount, const MonsterKind& kind);

/// What one hit takes from a kind, after bonuses, armour and resistance; 0 if it cannot hurt it.
double damageTo(const Attack& attack, const MonsterKind& kind);

/// The same for one monster as it is now, with its exposure and its shield, from a point.
double damageNow(const State& state, const Attack& attack, Vec2 from, Slot slot);

const Attack& attackOf(const State& state, const Shot& shot);

/// What the shots now on their way to a monster would take from it.
double damageInFlight(const State& state, Slot slot);

/// The damage that would kill it: its health and its barrier.
inline double damageToKill(const State& state, Slot slot) {
    return state.monsters.health[slot] + state.monsters.status[slot].barrier;
}

// The rest is for the simulation's own steps.

/// The one way that a monster is hurt: its barrier takes what it can, and its health the rest. Returns what they took.
double wound(State& state, Slot slot, double damage, Tally* tally);
/// Null for a tower that is gone.
Tally* tallyOf(State& state, TowerId id);
void poisonAndBurn(State& state);

} // namespace waymark::sim
