#include "sim/combat/cover.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/ailments.hpp"
#include "sim/crowd/nearby.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

/// How often fire looks for what to catch.
constexpr Tick firePeriod = ticksPerSecond / 4;
constexpr Tick spreadingTime = ticksPerSecond;

auto placeOfFire(auto& fires, Tile tile) {
    return std::ranges::lower_bound(fires, std::pair(tile.y, tile.x), {},
                                    [](const BrushFire& fire) { return std::pair(fire.at.y, fire.at.x); });
}

void burnMonstersOn(State& state, Tile tile) {
    constexpr double toCorner = 0.75;
    for (const Slot slot : monstersNear(state, centreOf(tile), toCorner, Hurts::Ground)) {
        if (tileOf(positionOf(state, slot)) == tile) {
            afflictSoon(state, slot, Ailment::Burn, state.rules().hit.fireDamage, 1);
        }
    }
}

} // namespace

const BrushFire* fireAt(const State& state, Tile tile) {
    const auto found = placeOfFire(state.fires, tile);
    return found != state.fires.end() && found->at == tile ? &*found : nullptr;
}

bool isBurning(const State& state, const BrushFire& fire) {
    return state.tick < fire.litAt + toTicks(state.rules().hit.fireTime);
}

bool hasCover(const State& state, Vec2 position, bool flying) {
    return (inCover(state.level->map, position, flying) && fireAt(state, tileOf(position)) == nullptr) ||
           std::ranges::any_of(state.clouds,
                               [&](const Cloud& cloud) { return within(cloud.at, position, cloud.radius); });
}

bool hasCover(const State& state, const Tower& tower) {
    return cacheOf(state, tower).support.cover || hasCover(state, centreOf(tower.at), false);
}

bool hasCover(const State& state, Slot slot) {
    const MonsterId id = state.monsters.id[slot];
    return (hasCover(state, positionOf(state, slot), kindOf(state, slot).flying) ||
            ailmentOf(state, id, Ailment::Shelter) > 0) &&
           ailmentOf(state, id, Ailment::Reveal) == 0;
}

void laySmoke(State& state, Vec2 at, double radius, double duration, Events& events) {
    if (state.clouds.size() >= cloudLimit) {
        state.clouds.erase(state.clouds.begin());
    }
    state.clouds.push_back({at, radius, state.tick + toTicks(duration)});
    events.push_back({.tick = state.tick, .type = EventType::Smoke, .at = at, .value = radius});
}

void clearSmoke(State& state) {
    std::erase_if(state.clouds, [&](const Cloud& cloud) { return cloud.until < state.tick; });
}

void lightBrush(State& state, Tile tile, Events& events) {
    if (state.level->map.at(tile) == Terrain::Brush && fireAt(state, tile) == nullptr) {
        state.fires.insert(placeOfFire(state.fires, tile), {tile, state.tick});
        events.push_back({.tick = state.tick, .type = EventType::Ignited, .at = centreOf(tile)});
    }
}

void tendFires(State& state, Events& events) {
    if (state.tick % firePeriod != 0) {
        return;
    }
    std::vector<Tile> spreading;
    for (const BrushFire& fire : state.fires) {
        if (isBurning(state, fire)) {
            burnMonstersOn(state, fire.at);
            if (const Tick age = state.tick - fire.litAt; age >= spreadingTime && age < spreadingTime + firePeriod) {
                spreading.push_back(fire.at);
            }
        }
    }
    for (const auto [x, y] : spreading) {
        for (const Tile next : {Tile{x + 1, y}, {x, y + 1}, {x - 1, y}, {x, y - 1}}) {
            lightBrush(state, next, events);
        }
    }
}

} // namespace waymark::sim
