// A* over the tiles, then pulled straight.
#include "sim/routes/route.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>
#include <queue>

namespace waymark::sim {
namespace {

// Whole costs, with ties broken by tile, make the route the same with any standard library.
constexpr int straightCost = 100;
constexpr int diagonalCost = 141;
constexpr std::array<Tile, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

int leastCost(Tile from, Tile to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    return straightCost * std::max(across, down) + (diagonalCost - straightCost) * std::min(across, down);
}

/// Searches from the goal, so that following `onward` gives the tiles in walking order.
std::vector<Vec2> tilesBetween(const Map& map, Tile start, Tile goal) {
    std::vector<int> cost(map.tiles.size(), std::numeric_limits<int>::max());
    std::vector<Tile> onward(map.tiles.size());
    using Entry = std::array<int, 3>; // Estimate, row, column.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    cost[map.indexOf(goal)] = 0;
    open.push({leastCost(goal, start), goal.y, goal.x});
    while (!open.empty()) {
        const Tile tile{open.top()[2], open.top()[1]};
        open.pop();
        if (tile == start) {
            std::vector<Vec2> centres{centreOf(start)};
            for (Tile at = start; at != goal; centres.push_back(centreOf(at))) {
                at = onward[map.indexOf(at)];
            }
            return centres;
        }
        for (const Tile step : steps) {
            const Tile next{tile.x + step.x, tile.y + step.y};
            if (!map.isOpen(next) || !map.isOpen({next.x, tile.y}) || !map.isOpen({tile.x, next.y})) {
                continue;
            }
            if (const int total = cost[map.indexOf(tile)] + leastCost(tile, next); total < cost[map.indexOf(next)]) {
                cost[map.indexOf(next)] = total;
                onward[map.indexOf(next)] = tile;
                open.push({total + leastCost(next, start), next.y, next.x});
            }
        }
    }
    return {};
}

/// With room for his shoulders, so that he never slips between two rocks that touch at a corner.
bool isClear(const Map& map, Vec2 from, Vec2 to) {
    constexpr double halfWidth = 0.3;
    const Vec2 ahead = unitOr(to - from, {});
    const Vec2 aside = Vec2{-ahead.y, ahead.x} * halfWidth;
    return !firstEntered(map, from + aside, to + aside, isObstacle) &&
           !firstEntered(map, from - aside, to - aside, isObstacle);
}

} // namespace

std::optional<std::vector<Vec2>> findRoute(const Map& map, Vec2 from, Tile to) {
    if (!map.isOpen(to) || !map.contains(tileOf(from))) {
        return std::nullopt;
    }
    const std::vector<Vec2> centres = tilesBetween(map, tileOf(from), to);
    if (centres.empty()) {
        return std::nullopt;
    }
    std::vector<Vec2> route;
    for (std::size_t place = 0; place < centres.size(); ++place) {
        if (place + 1 == centres.size() || !isClear(map, from, centres[place + 1])) {
            from = route.emplace_back(centres[place]);
        }
    }
    return route;
}

std::optional<std::vector<Vec2>> findNearRoute(const Map& map, Vec2 from, Tile to) {
    return map.isOpen(to) && isClear(map, from, centreOf(to)) ? std::vector{centreOf(to)} : findRoute(map, from, to);
}

} // namespace waymark::sim
