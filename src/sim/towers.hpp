// Finding towers, and what happens to them besides firing: support, damage and recovery.
#pragma once

#include "sim/events.hpp"
#include "sim/state.hpp"

namespace waymark::sim {

const Tower* towerAt(const State& state, Tile tile);
const Tower* findTower(const State& state, TowerId id);

/// `tower` must be one of `state.towers`.
inline const TowerCache& cacheOf(const State& state, const Tower& tower) {
    return state.index.towers[static_cast<std::size_t>(&tower - state.towers.data())];
}

/// Ticks between its shots, with its fire mode and any haste.
Tick reloadTicks(const State& state, const Tower& tower);

/// Whether it gives anything to its neighbours.
bool supports(const TowerKind& kind);

// The rest is for the simulation's own steps.

Tower* towerAt(State& state, Tile tile);
Tower* findTower(State& state, TowerId id);
Tower& addTower(State& state, TowerKindId kind, Tile at, Vec2 aim);
void changeKind(State& state, Tower& tower, TowerKindId kind);
void removeTower(State& state, const Tower& tower);
/// Sets a tower's health, disabling it at 0 and bringing it back above.
void setHealth(State& state, Tower& tower, double health, Events& events);
/// Mends a working tower, or brings back a disabled one whose time has come.
void tendTower(State& state, Tower& tower, Events& events);
void reindexTowers(State& state);

Event eventAbout(const State& state, EventType type, const Tower& tower, double value = 0);

} // namespace waymark::sim
