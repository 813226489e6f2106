// The hero and the soldiers: how they walk, hold monsters, fight, fall and return.
#pragma once

#include "sim/model/state.hpp"

#include <algorithm>

namespace waymark::sim {

/// How near a walker must come to a unit that stands still to be held up.
inline constexpr double holdingReach = 0.6;

inline const UnitKind& kindOf(const State& state, const Unit& unit) {
    return unit.home == TowerId::None ? *state.level->hero : state.rules()[unit.kind];
}

/// Where it stands when nothing is near: soldiers stand in a ring round their rally point. It must have a post.
Vec2 stationOf(const State& state, const Unit& unit);
/// Where it starts, and returns after a fall.
Tile homeOf(const State& state, const Unit& unit);
/// Whether it may leave its station to meet a monster.
bool mayRoam(const State& state, const Unit& unit);

// The rest is for the simulation's own steps.

/// Whether it could take hold of a monster, were that in reach.
bool canHold(const State& state, const Unit& unit, Slot slot);
/// Lets go of any monster and sets out, if there is a way.
void sendUnit(State& state, Unit& unit, Tile to);
/// Where one comes out of a tile: its centre, or on an open field the nearest open one, toward any post.
Vec2 doorOf(const State& state, Tile home, std::optional<Tile> post);
/// On an open field, gets it, its post and its route out of whatever is solid now.
void makeWay(State& state, Unit& unit);
/// Whether this tick can change nothing about it.
inline bool isResting(const State& state, const UnitCache& cache) {
    return cache.settled && state.tick <= cache.lookout.until;
}
inline bool isAnyUnitBusy(const State& state) {
    const std::vector<UnitCache>& caches = state.index.units;
    return caches.empty()
               ? !state.units.empty()
               : !std::ranges::all_of(caches, [&](const UnitCache& cache) { return isResting(state, cache); });
}
void moveUnits(State& state, Events& events);
void unitsFight(State& state, Events& events);
void hurtUnit(State& state, Unit& unit, double damage, Events& events);
/// Lets the hero learn what his damage has earned, and says whether that is anything new.
bool learnSkills(State& state, Events& events);

Event eventAbout(const State& state, EventType type, const Unit& unit);

} // namespace waymark::sim
