// Finding towers, and what happens to them besides firing: damage and recovery.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

const Tower* towerAt(const State& state, Tile tile);
const Tower* findTower(const State& state, TowerId id);

/// `tower` must be one of `state.towers`.
inline const TowerCache& cacheOf(const State& state, const Tower& tower) {
    return state.index.towers[static_cast<std::size_t>(&tower - state.towers.data())];
}

/// Calls visit(place in state.towers) for each tower within a radius, in no set order. Walls are left out.
void forEachTowerNear(const State& state, Vec2 centre, double radius, auto&& visit) {
    state.index.towerRadar.scan(0, centre, radius, Blip::walks, [&](const Blips& blips, const Echoes& echoes) {
        forEachOf(echoes.near, [&](int which) {
            if (within(centre, {blips.x[which], blips.y[which]},
                       radius)) { // A tile's centre is exact in any precision.
                visit(std::size_t{blips.place[which]});
            }
        });
    });
}

/// The nearest working tower within a radius that will do, and of equals the oldest; or null.
const Tower* nearestWorkingTower(const State& state, Vec2 centre, double radius, auto&& willDo) {
    const Tower* nearest = nullptr;
    double least = 0;
    forEachTowerNear(state, centre, radius, [&](std::size_t place) {
        const Tower& tower = state.towers[place];
        const double square = dot(centreOf(tower.at) - centre, centreOf(tower.at) - centre);
        if (tower.working() && (nearest == nullptr || square < least || (square == least && &tower < nearest)) &&
            willDo(tower)) {
            nearest = &tower;
            least = square;
        }
    });
    return nearest;
}

/// Ticks between its shots, with its fire mode, any haste, and whether it is pinned.
Tick reloadTicks(const State& state, const Tower& tower);

/// Whether it gives anything to its neighbours.
inline bool supports(const TowerKind& kind) {
    return forEachEffect(kind.effects, [](const GivesSupport auto&) {});
}

// The rest is for the simulation's own steps.

Tower* towerAt(State& state, Tile tile);
Tower* findTower(State& state, TowerId id);
/// Takes the next id. The tower is not yet part of the game.
Tower newTower(State& state, TowerKindId kind, Tile at, Vec2 aim = {1, 0});
Tower& addTower(State& state, const Tower& tower);
void changeKind(State& state, Tower& tower, TowerKindId kind);
void setMode(State& state, Tower& tower, ModeId mode);
void setWeights(State& state, Tower& tower, const Threat& weights);
/// For when anything has changed that could give it something to do.
void wakeTower(State& state, const Tower& tower);
/// Frees its tile, but leaves it in the list as a wreck until `closeUpTowers`, so that many sales cost one pass.
void removeTower(State& state, const Tower& tower);
void closeUpTowers(State& state);
/// Sets a tower's health, disabling it at 0 and bringing it back above.
void setHealth(State& state, Tower& tower, double health, Events& events);
/// Mends a working tower, or brings back a disabled one whose time has come.
void tendTower(State& state, Tower& tower, Events& events);
void reindexTowers(State& state);

Event eventAbout(const State& state, EventType type, const Tower& tower, double value = 0);

} // namespace waymark::sim
