// Monsters that shoot: whom they pick, their wind-ups, and what their hits do to towers and units.
#pragma once

#include "sim/model/state.hpp"

#include <optional>

namespace waymark::sim {

/// How far a monster's hit leaps from one tower to the next, and the share of its damage that it keeps.
inline constexpr double hexReach = 2.3;
inline constexpr double hexKeep = 0.8;
/// The share of a burst's damage at its rim.
inline constexpr double burstEdge = 0.6;
/// A tower cannot be stunned again until so long after its last stun has ended.
inline constexpr Tick stunRespite = Tick{3} * ticksPerSecond;

/// A tower, or with none a unit.
struct Victim {
    const Tower* tower = nullptr;
    const Unit* unit = nullptr;
    Vec2 position;
};

/// What an armed monster would shoot at: the nearest that it sees. Ties go to the oldest tower, and then the first
/// unit.
std::optional<Victim> victimOf(const State& state, Slot slot);

inline bool isStunned(const State& state, const Tower& tower) {
    return tower.stunnedUntil > 0 && state.tick < tower.stunnedUntil; // A game starts at tick -1.
}

// The rest is for the simulation's own steps.

void monstersFire(State& state, Events& events);
/// Adds a blow for each tower and unit within a radius: `blow` at the centre, and less toward the rim.
void burstAmongDefenders(State& state, Slot source, Vec2 at, double radius, Blow blow, Events& events);
void landBlows(State& state, Events& events);

} // namespace waymark::sim
