#include "sim/field/field.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/course.hpp"
#include "sim/field/footing.hpp"
#include "sim/units/units.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

void setTile(State& state, Tile tile, Terrain terrain) {
    state.index.ground.tiles[state.index.ground.indexOf(tile)] = terrain;
    state.index.groundChanged = true;
}

void openTile(State& state, Tile tile) {
    setTile(state, tile, state.level->map.at(tile));
}

void findWays(State& state) {
    Flow flow(state.index.ground, state.level->checkpoints);
    std::vector<Path> routes = *routesOver(*state.level, flow);
    state.index.ways = std::make_shared<const Ways>(Ways{std::move(flow), std::move(routes)});
    state.index.groundChanged = false;
}

Tile spawnOf(const Path& path) {
    return tileOf(path.tokens().front());
}

bool everySpawnHasAWay(const Level& level, const Flow& flow) {
    return std::ranges::all_of(groundPathsOf(level),
                               [&](const Path& path) { return flow.stepsFrom(spawnOf(path)) != Flow::noWay; });
}

} // namespace

std::span<const Path> groundPathsOf(const Level& level) {
    return {level.paths.begin(), std::ranges::find_if(level.paths, &Path::air)};
}

std::span<const Path> routesOf(const State& state) {
    return isOpenField(state) ? state.index.ways->routes : groundPathsOf(*state.level);
}

const Path& presentPath(const State& state, PathId path) {
    const Path& first = (*state.level)[path];
    return isOpenField(state) && !first.air() ? state.index.ways->routes[indexOf(path)] : first;
}

std::optional<std::vector<Path>> routesOver(const Level& level, const Flow& flow) {
    if (!everySpawnHasAWay(level, flow)) {
        return std::nullopt;
    }
    std::vector<Path> routes;
    routes.reserve(level.flights.size());
    for (const Path& first : groundPathsOf(level)) {
        routes.emplace_back(first.name(), flow.routeFrom(flow.footingOn(spawnOf(first))));
    }
    return routes;
}

std::optional<std::vector<Path>> routesWith(const State& state, std::span<const Tile> solid) {
    return routesOver(*state.level, {withRock(state.index.ground, solid), state.level->checkpoints});
}

int mazeLength(std::span<const Path> routes) {
    return static_cast<int>(std::ranges::min_element(routes, {}, &Path::length)->length());
}

Map startingGround(const Level& level) {
    std::vector<Tile> solid(level.placed.size());
    std::ranges::transform(level.placed, solid.begin(), &Placed::at);
    return withRock(level.map, solid);
}

std::vector<Tile> solidTilesOf(const State& state) {
    std::vector<Tile> solid(state.towers.size() + state.rubble.size());
    const auto rest = std::ranges::transform(state.towers, solid.begin(), &Tower::at).out;
    std::ranges::transform(state.rubble, rest, &Rubble::at);
    return solid;
}

std::optional<Refusal> vetClosing(const State& state, Tile tile) {
    const Level& level = *state.level;
    if (!isOpenField(state) || !state.index.ground.isOpen(tile)) {
        return std::nullopt;
    }
    if (std::ranges::count(level.checkpoints, tile) > 0) {
        return Refusal::OnCheckpoint;
    }
    // The layout is judged first, so that the reason for a build that can never stand does not come and go.
    std::optional<Flow> closed;
    if (!hasBypass(state.index.ground, tile) &&
        !everySpawnHasAWay(level, closed.emplace(withRock(state.index.ground, {&tile, 1}), level.checkpoints))) {
        return Refusal::SealsTheWay;
    }
    bool traps = false;
    for (Slot slot = 0; slot < state.monsters.id.size(); ++slot) {
        if (isAlive(state, slot) && isOnField(state, slot)) {
            const Footing to = footingOf(state, slot);
            if (to.tile == tile || tileLeftBy(state, slot) == tile) {
                return Refusal::MonsterInTheWay;
            }
            traps = traps || (closed && closed->stepsFrom(to) == Flow::noWay);
        }
    }
    return traps ? std::optional(Refusal::TrapsAMonster) : std::nullopt;
}

void closeTile(State& state, Tile tile) {
    if (isOpenField(state) && state.index.ground.isOpen(tile)) {
        setTile(state, tile, Terrain::Rock);
    } else {
        std::erase_if(state.rubble, [&](const Rubble& rubble) { return rubble.at == tile; });
    }
}

void vacateTile(State& state, Tile tile) {
    if (isOpenField(state) && monsterCount(state) > 0) {
        state.rubble.push_back({tile});
    } else if (isOpenField(state)) {
        openTile(state, tile);
    }
}

void settleField(State& state) {
    if (state.index.groundChanged) {
        findWays(state);
        followNewWays(state);
        for (Unit& unit : state.units) {
            makeWay(state, unit);
        }
    }
}

void tendField(State& state, Events& events) {
    for (const Breach& breach : state.index.breaches) {
        if (const Tower* wall = towerAt(state, breach.wall)) {
            Event& event = events.emplace_back(eventAbout(state, EventType::Breached, *wall));
            event.monster = state.monsters.id[breach.monster];
            event.monsterKind = state.monsters.kind[breach.monster];
            event.from = positionOf(state, breach.monster);
            removeTower(state, *wall);
            openTile(state, breach.wall);
        }
    }
    state.index.breaches.clear();
    closeUpTowers(state);
    if (monsterCount(state) == 0) {
        for (const Rubble& rubble : state.rubble) {
            openTile(state, rubble.at);
        }
        state.rubble.clear();
    }
    settleField(state);
}

void reindexField(State& state) {
    if (isOpenField(state)) {
        state.index.ground = withRock(state.level->map, solidTilesOf(state));
        findWays(state);
    }
}

} // namespace waymark::sim
