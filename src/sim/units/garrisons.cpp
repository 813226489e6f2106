#include "sim/units/garrisons.hpp"

#include "sim/field/field.hpp"
#include "sim/routes/route.hpp"
#include "sim/units/units.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

auto garrisonIn(auto& units, TowerId tower) {
    return std::ranges::equal_range(units, tower, {}, &Unit::home);
}

} // namespace

std::span<const Unit> soldiersOf(const State& state, TowerId tower) {
    return garrisonIn(state.units, tower);
}

std::optional<Tile> rallyPointOf(const State& state, const Tower& tower) {
    const std::span<const Unit> soldiers = soldiersOf(state, tower.id);
    return soldiers.empty() ? std::nullopt : soldiers.front().post;
}

Tile firstRallyPoint(const State& state, const TowerKind& kind, Tile at) {
    const Level& level = *state.level;
    const Vec2 centre = centreOf(at);
    const double range = rangeAt(level, kind, at);
    std::optional<Tile> best;
    std::vector<Stretch> stretches;
    for (const Path& path : routesOf(state)) {
        stretches.clear();
        path.stretchesNear(centre, range + 1, stretches);
        for (const Stretch stretch : stretches) {
            const Tile tile = tileOf(path.nearestTo(centre, stretch));
            if (within(centre, centreOf(tile), range) && level.map.contains(tile) &&
                (!best || distance(centre, centreOf(tile)) < distance(centre, centreOf(*best)))) {
                best = tile;
            }
        }
    }
    return best && findNearRoute(groundOf(state), doorOf(state, at, best), *best) ? *best
                                                                                  : tileOf(doorOf(state, at, best));
}

void muster(State& state, const Tower& tower) {
    const TowerKind& kind = state.rules()[tower.kind];
    const auto* garrison = findEffect<Garrison>(kind.effects);
    if (garrison == nullptr) {
        disband(state, tower.id);
        return;
    }
    settleField(state);
    state.index.defenceChanges.addAnywhere();
    state.index.units.clear();
    const auto before = garrisonIn(state.units, tower.id);
    const bool stays = !before.empty() && within(centreOf(tower.at), centreOf(*before.front().post),
                                                 rangeAt(*state.level, kind, tower.at));
    const Tile post = stays ? *before.front().post : firstRallyPoint(state, kind, tower.at);
    std::vector<Unit> soldiers(garrison->count);
    for (int rank = 0; rank < garrison->count; ++rank) {
        const bool veteran = rank < std::ssize(before) && before[rank].standing();
        Unit& soldier = soldiers[rank];
        soldier = veteran
                      ? before[rank]
                      : Unit{.position = doorOf(state, tower.at, post), .home = tower.id, .rank = rank, .post = post};
        soldier.kind = garrison->unit;
        soldier.health = state.rules()[garrison->unit].health;
        if (!veteran || !stays) {
            sendUnit(state, soldier, post);
        }
    }
    state.units.insert(state.units.erase(before.begin(), before.end()), soldiers.begin(), soldiers.end());
}

void disband(State& state, TowerId tower) {
    const auto soldiers = garrisonIn(state.units, tower);
    state.units.erase(soldiers.begin(), soldiers.end());
    state.index.units.clear();
}

void rally(State& state, const Tower& tower, Tile to) {
    for (Unit& soldier : garrisonIn(state.units, tower.id)) {
        sendUnit(state, soldier, to);
    }
}

} // namespace waymark::sim
