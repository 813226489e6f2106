// Routes along drawn road, from each spawn to the first exit.
#pragma once

#include "sim/model/map.hpp"

#include <array>
#include <optional>
#include <vector>

namespace waymark::io {

/// Tiles by their index in the map. Any that it goes straight over may be left out.
using Route = std::vector<int>;

/// Whether a tile is the top left of a 2 x 2 block of road.
inline bool isWideAt(const sim::Map& map, Tile tile) {
    const auto [x, y] = tile;
    return isRoad(map.at(tile)) && isRoad(map.at({x + 1, y})) && isRoad(map.at({x, y + 1})) &&
           isRoad(map.at({x + 1, y + 1}));
}

class Roads {
public:
    explicit Roads(const sim::Map& map);

    /// In reading order.
    const std::vector<int>& spawns() const { return spawns_; }
    /// Tiles other than crossings where three or four ways meet.
    const std::vector<int>& junctions() const { return junctions_; }

    /// Every route, or nothing as soon as there are more than `limit`. Each costs one pass over the road.
    std::optional<std::vector<Route>> allRoutes(std::size_t limit) const;
    /// Drops those that walk a step against a strictly shorter one that is kept, and sorts the rest as they are named.
    std::vector<Route> keptRoutes(std::vector<Route> routes) const;
    /// For each spawn that has a route, a shortest one with few corners.
    std::vector<Route> shortestRoutes(std::size_t limit) const;

    /// For each tile of the map, whether one of the routes is on it.
    std::vector<std::uint8_t> walkedBy(const std::vector<Route>& routes) const;
    /// The spawn, each corner and the exit.
    std::vector<Vec2> tokensOf(const Route& route) const;

private:
    class Search;

    int stride(int from, int to) const;
    Route cornersOf(const Route& route) const;
    int lengthOf(const Route& route) const;
    /// Calls visit(from, to) for each step from a tile to its neighbour.
    void forEachStep(const Route& route, auto&& visit) const;

    const sim::Map& map_;
    std::vector<std::array<int, 4>> next_; ///< Right, down, left and up: the first road past any crossings, or -1.
    std::vector<int> spawns_;
    std::vector<int> exits_;
    std::vector<int> junctions_;
};

} // namespace waymark::io
