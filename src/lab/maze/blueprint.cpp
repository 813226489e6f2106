#include "lab/maze/blueprint.hpp"

#include "io/level/path_reader.hpp"
#include "lab/maze/longest.hpp"
#include "sim/field/field.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

constexpr std::int64_t blueprintBudget = 12'000'000;

/// Of all the gold in a level, and of its plots, the most that goes to the maze.
std::size_t bricksFor(const sim::Level& level, sim::TowerKindId brick) {
    constexpr double goldShare = 0.7;
    constexpr double plotShare = 0.33;
    constexpr double most = 200;
    auto gold = static_cast<double>(level.gold);
    for (const sim::Wave& wave : level.waves) {
        gold += static_cast<double>(wave.gold);
        for (const sim::Group& group : wave.groups) {
            gold += static_cast<double>(level.rules[group.monster].bounty) * group.bountyScale * group.count;
        }
    }
    const auto price = static_cast<double>(std::max<sim::Gold>(level.rules[brick].cost.value_or(0), 1));
    const auto plots = static_cast<double>(std::ranges::count_if(level.map.tiles, sim::isBuildable));
    return static_cast<std::size_t>(std::min({goldShare * gold / price, plotShare * plots, most}));
}

/// The first tile of any spawn's route that is marked.
std::optional<Tile> firstInTheWay(const sim::Map& map, std::span<const sim::Path> routes,
                                  const std::vector<bool>& marked) {
    for (const sim::Path& route : routes) {
        for (int step = 0; step < route.length(); ++step) {
            if (const Tile tile = tileOf(route.poseAt(step).position); marked[map.indexOf(tile)]) {
                return tile;
            }
        }
    }
    return std::nullopt;
}

/// Raises the walls of a maze on some ground, and gives the routes that they leave.
std::vector<sim::Path> raise(const sim::Level& level, sim::Map ground, std::span<const Tile> walls,
                             std::vector<Tile>& order) {
    std::vector<bool> wanted(ground.tiles.size());
    for (const Tile wall : walls) {
        wanted[ground.indexOf(wall)] = true;
    }
    for (;;) {
        std::vector<sim::Path> routes = *routesOver(level, {ground, level.checkpoints});
        const std::optional<Tile> next = firstInTheWay(ground, routes, wanted);
        if (!next) {
            return routes;
        }
        order.push_back(*next);
        ground.tiles[ground.indexOf(*next)] = sim::Terrain::Rock;
    }
}

std::vector<Tile> wallsFor(const sim::Level& level, const sim::Map& ground, std::size_t count) {
    return longestMaze(puzzleOf(level, ground), {.walls = count, .budget = blueprintBudget, .threads = 1}).walls;
}

} // namespace

Blueprint blueprintFor(const sim::State& state) {
    const sim::Level& level = *state.level;
    Blueprint blueprint{.charted = state.level};
    if (!isOpenField(state)) {
        return blueprint;
    }
    std::size_t bricks = 0;
    if (!level.allow.empty()) {
        blueprint.brick = std::ranges::min(level.allow, {}, [&](sim::TowerKindId kind) {
            return std::pair(!level.rules[kind].wall, level.rules[kind].cost);
        });
        bricks = bricksFor(level, blueprint.brick);
    }
    const sim::Map& ground = state.index.ground;
    std::vector<Tile> walls = wallsFor(level, startingGround(level), bricks);
    if (!routesOver(level, {withRock(ground, walls), level.checkpoints})) {
        walls = wallsFor(level, ground, bricks - std::min(bricks, state.towers.size() / 2));
    }
    const std::vector<sim::Path> routes = raise(level, ground, walls, blueprint.tiles);

    const auto charted = std::make_shared<sim::Level>(level);
    std::ranges::copy(routes, charted->paths.begin());
    std::erase_if(charted->allow, [&](sim::TowerKindId kind) { return level.rules[kind].wall; });
    const std::vector<bool> under = io::tilesUnder(routes, level.map);
    for (std::size_t index = 0; index < under.size(); ++index) {
        if (sim::Terrain& terrain = charted->map.tiles[index]; under[index] && isBuildable(terrain)) {
            terrain = sim::Terrain::Road;
        }
    }
    blueprint.charted = charted;
    return blueprint;
}

} // namespace waymark::lab
