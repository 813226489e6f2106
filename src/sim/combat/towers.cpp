#include "sim/combat/towers.hpp"

#include "sim/combat/aiming.hpp"
#include "sim/combat/nerve.hpp"
#include "sim/combat/support.hpp"
#include "sim/combat/threat.hpp"
#include "sim/units/garrisons.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace waymark::sim {
namespace {

/// The share of its health that a tower has on recovering by itself.
constexpr double recoveredShare = 0.5;

TowerCache cacheFor(State& state, const Tower& tower) {
    const Level& level = *state.level;
    const TowerKind& kind = level.rules[tower.kind];
    if (kind.wall) {
        return {.fullHealth = kind.health};
    }
    const double range = rangeAt(level, kind, tower.at);
    const Vec2 turnStep = directionAt(std::min(kind.turn / ticksPerSecond, 180.0));
    TowerCache cache{.fullHealth = kind.health,
                     .range = range,
                     .hurts = kind.hurts,
                     .phase = static_cast<std::uint8_t>((tower.at.x + tower.at.y) % scoringPeriod),
                     .sieve = {tower.weights, range},
                     .turnStep = turnStep,
                     .turnChord = std::sqrt(2 - 2 * turnStep.x),
                     .arcCosine = directionAt(std::min(kind.arc, 180.0)).x,
                     .sight = {level.map, tower.at}};
    for (std::size_t path = 0; path < level.paths.size(); ++path) {
        state.index.stretches.clear();
        level.paths[path].stretchesNear(centreOf(tower.at), cache.range, state.index.stretches);
        for (const Stretch stretch : state.index.stretches) {
            cache.stretches.push_back({idAt<PathId>(path), stretch});
        }
    }
    return cache;
}

/// For the towers from a place on.
void mapTowers(State& state, std::size_t from) {
    Index& index = state.index;
    const Map& map = state.level->map;
    const auto file = [&](std::uint32_t place) {
        index.towerRadar.file({.place = place, .traits = Blip::walks, .position = centreOf(state.towers[place].at)});
    };
    for (; !index.spots.empty() && index.spots.back() >= from; index.spots.pop_back()) {
        index.towerRadar.remove(index.spots.back());
    }
    index.lockedOn.resize(state.towers.size());
    index.firing.resize(state.towers.size());
    const std::size_t filed = index.spots.size();
    for (std::size_t place = from; place < state.towers.size(); ++place) {
        const Tower& tower = state.towers[place];
        releaseTower(index, place);
        index.defenceChanges.add(centreOf(tower.at));
        if (!index.towers[place].removed) {
            index.towerAt[map.indexOf(tower.at)] = static_cast<std::uint16_t>(place + 1);
            if (!state.rules()[tower.kind].wall) {
                index.spots.push_back(static_cast<std::uint32_t>(place));
            }
        }
    }
    std::ranges::for_each(std::span(index.spots).subspan(filed), file);
    if (index.towerRadar.isOutgrown()) {
        index.towerRadar.reset(map.width, map.height, index.spots.size());
        std::ranges::for_each(index.spots, [&](std::uint32_t place) {
            if (!index.towers[place].removed) {
                file(place);
            }
        });
    }
}

} // namespace

const Tower* towerAt(const State& state, Tile tile) {
    const Map& map = state.level->map;
    const std::size_t entry = map.contains(tile) ? state.index.towerAt[map.indexOf(tile)] : 0;
    return entry > 0 ? &state.towers[entry - 1] : nullptr;
}

const Tower* findTower(const State& state, TowerId id) {
    // Until one is sold, its id gives its place.
    if (const std::size_t place = indexOf(id) - 1; place < state.towers.size() && state.towers[place].id == id) {
        return &state.towers[place];
    }
    const auto found = std::partition_point(state.towers.begin(), state.towers.end(),
                                            [&](const Tower& tower) { return tower.id < id; });
    return found != state.towers.end() && found->id == id ? &*found : nullptr;
}

Tower* towerAt(State& state, Tile tile) {
    return const_cast<Tower*>(towerAt(std::as_const(state), tile));
}

Tower* findTower(State& state, TowerId id) {
    return const_cast<Tower*>(findTower(std::as_const(state), id));
}

Tick reloadTicks(const State& state, const Tower& tower) {
    const double share = tower.fire == FireMode::Rapid ? state.rules().hit.rapidReload : 1;
    const double haste = cacheOf(state, tower).support.haste;
    const double pinned = reloadFactor(isPinned(tower.nerve, state.rules().hit, state.tick), state.rules().hit);
    return atLeastATick(state.rules()[tower.kind].reload * share * pinned / (1 + haste));
}

Tower newTower(State& state, TowerKindId kind, Tile at, Vec2 aim) {
    const ModeId mode = state.rules()[kind].targeting;
    return {.id = idAt<TowerId>(++state.towersBuilt),
            .kind = kind,
            .at = at,
            .aim = aim,
            .health = state.rules()[kind].health,
            .mode = mode,
            .weights = state.rules()[mode].weights};
}

Tower& addTower(State& state, const Tower& tower) {
    state.towers.push_back(tower);
    state.index.towers.push_back(cacheFor(state, tower));
    mapTowers(state, state.towers.size() - 1);
    gatherSupport(state, state.towers.back());
    giveSupport(state, state.towers.back());
    muster(state, state.towers.back());
    return state.towers.back();
}

void changeKind(State& state, Tower& tower, TowerKindId kind) {
    const Rules& rules = state.rules();
    const double gaveWithin = supportReachOf(state, tower);
    // A mode that the player chose outlasts the upgrade.
    if (tower.mode == rules[tower.kind].targeting) {
        setMode(state, tower, rules[kind].targeting);
    }
    const bool wasWall = rules[tower.kind].wall;
    tower.kind = kind;
    tower.health = rules[kind].health;
    if (rules[kind].hurts == Hurts::Nothing) {
        tower.target = MonsterId::None;
    }
    state.index.towers[&tower - state.towers.data()] = cacheFor(state, tower);
    releaseTower(state.index, &tower - state.towers.data());
    if (wasWall != rules[kind].wall) {
        mapTowers(state, &tower - state.towers.data());
    }
    regatherSupport(state, tower.at, gaveWithin);
    giveSupport(state, tower);
    muster(state, tower);
}

void setMode(State& state, Tower& tower, ModeId mode) {
    setWeights(state, tower, state.rules()[mode].weights);
    tower.mode = mode;
}

void setWeights(State& state, Tower& tower, const Threat& weights) {
    tower.mode.reset();
    tower.weights = weights;
    TowerCache& cache = state.index.towers[&tower - state.towers.data()];
    cache.sieve = cache.range > 0 ? Sieve(weights, cache.range) : Sieve();
    cache.prospects.edition = 0;
    wakeTower(state, tower);
}

void wakeTower(State& state, const Tower& tower) {
    wakeTower(state.index, &tower - state.towers.data());
}

void removeTower(State& state, const Tower& tower) {
    const std::ptrdiff_t place = &tower - state.towers.data();
    state.towers[place].health = 0;
    state.index.towers[place].removed = true;
    ++state.index.removedTowers;
    state.index.defenceChanges.add(centreOf(tower.at));
    state.index.towerAt[state.level->map.indexOf(tower.at)] = 0;
    state.index.towerRadar.remove(static_cast<std::uint32_t>(place));
    regatherSupport(state, tower.at, supportReachOf(state, tower));
}

void closeUpTowers(State& state) {
    if (std::exchange(state.index.removedTowers, 0) == 0) {
        return;
    }
    tidy(state);
    std::vector<TowerCache>& caches = state.index.towers;
    const auto first = static_cast<std::size_t>(std::ranges::find_if(caches, &TowerCache::removed) - caches.begin());
    std::size_t kept = first;
    for (std::size_t place = first; place < caches.size(); ++place) {
        if (!caches[place].removed) {
            state.towers[kept] = state.towers[place];
            caches[kept++] = std::move(caches[place]);
        }
    }
    state.towers.resize(kept);
    caches.resize(kept);
    mapTowers(state, first);
    std::erase_if(state.units, [&](const Unit& unit) {
        return unit.home != TowerId::None && findTower(state, unit.home) == nullptr;
    });
    state.index.units.clear();
}

void setHealth(State& state, Tower& tower, double health, Events& events) {
    const TowerKind& kind = state.rules()[tower.kind];
    const bool worked = tower.working();
    tower.health = std::clamp(health, 0.0, kind.health);
    if (tower.working() != worked || cacheOf(state, tower).support.mend > 0) {
        wakeTower(state, tower);
    }
    if (tower.working() == worked) {
        return;
    }
    state.index.defenceChanges.add(centreOf(tower.at));
    if (worked) {
        tower.target = MonsterId::None;
        tower.recoversAt = state.tick + toTicks(kind.downtime);
    }
    events.push_back(eventAbout(state, worked ? EventType::Disabled : EventType::Recovered, tower));
    if (worked) {
        regatherSupport(state, tower.at, supportReachOf(state, tower));
    } else {
        giveSupport(state, tower);
    }
}

[[gnu::noinline]] void tendTower(State& state, Tower& tower, Events& events) {
    if (tower.working()) {
        const TowerCache& cache = cacheOf(state, tower);
        tower.health = std::min(tower.health + cache.support.mend / ticksPerSecond, cache.fullHealth);
    } else if (state.tick >= tower.recoversAt) {
        setHealth(state, tower, state.rules()[tower.kind].health * recoveredShare, events);
    }
}

void reindexTowers(State& state) {
    state.index.towerAt.assign(state.level->map.tiles.size(), 0);
    for (const Tower& tower : state.towers) {
        state.index.towers.push_back(cacheFor(state, tower));
    }
    mapTowers(state, 0);
    for (const Tower& tower : state.towers) {
        giveSupport(state, tower);
    }
    followHeroSupport(state);
}

Event eventAbout(const State& state, EventType type, const Tower& tower, double value) {
    return {.tick = state.tick,
            .type = type,
            .tower = tower.id,
            .towerKind = tower.kind,
            .at = centreOf(tower.at),
            .value = value};
}

} // namespace waymark::sim
