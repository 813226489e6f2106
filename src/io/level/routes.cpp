#include "io/level/routes.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <queue>
#include <tuple>

namespace waymark::io {
namespace {

using sim::Terrain;

constexpr int nowhere = -1;
constexpr std::array<Tile, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

int neighbourOf(const sim::Map& map, Tile tile, Tile heading) {
    do {
        tile = {tile.x + heading.x, tile.y + heading.y};
    } while (map.at(tile) == Terrain::Crossing);
    return isRoad(map.at(tile)) ? static_cast<int>(map.indexOf(tile)) : nowhere;
}

} // namespace

/// Finds routes as departures from routes already found. It walks each back from its exit, freeing one tile at a time,
/// so the road that can still reach an exit only grows: no dead end is ever entered.
class Roads::Search {
public:
    Search(const Roads& roads, std::size_t limit) : roads_(roads), limit_(limit) {}

    std::optional<std::vector<Route>> run() {
        block({});
        for (const int spawn : roads_.spawns_) {
            if (toward_[spawn] >= 0 && !add({spawn}, 0)) {
                return std::nullopt;
            }
        }
        for (std::size_t index = 0; index < routes_.size(); ++index) {
            if (!departFrom(Route(routes_[index]), settled_[index])) {
                return std::nullopt;
            }
            routes_[index] = roads_.cornersOf(routes_[index]);
        }
        return std::move(routes_);
    }

private:
    static constexpr int unreached = -1;
    static constexpr int blocked = -2;

    void block(const Route& route) {
        toward_.assign(roads_.next_.size(), unreached);
        for (const int tile : route) {
            toward_[tile] = blocked;
        }
        for (const int exit : roads_.exits_) {
            toward_[exit] = exit;
        }
        for (const int exit : roads_.exits_) {
            flood(exit);
        }
    }

    void flood(int from) {
        for (stack_.push_back(from); !stack_.empty();) {
            const int tile = stack_.back();
            stack_.pop_back();
            for (const int next : roads_.next_[tile]) {
                if (next != nowhere && toward_[next] == unreached) {
                    toward_[next] = tile;
                    stack_.push_back(next);
                }
            }
        }
    }

    /// Finishes a route by the known way out. Its departures are to be sought from place `settled` on.
    bool add(Route route, std::size_t settled) {
        while (toward_[route.back()] != route.back()) {
            route.push_back(toward_[route.back()]);
        }
        routes_.push_back(std::move(route));
        settled_.push_back(settled);
        return routes_.size() <= limit_;
    }

    bool departFrom(const Route& route, std::size_t settled) {
        block(route);
        for (std::size_t place = route.size() - 1; place-- > settled;) {
            const int tile = route[place];
            for (const int next : roads_.next_[tile]) {
                if (next == nowhere || next == route[place + 1] || toward_[next] < 0) {
                    continue;
                }
                Route departure(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(place) + 2);
                departure.back() = next;
                if (!add(std::move(departure), place + 1)) {
                    return false;
                }
            }
            toward_[tile] = route[place + 1];
            flood(tile);
        }
        return true;
    }

    const Roads& roads_;
    std::size_t limit_;
    std::vector<int> toward_; ///< For each tile, the next on a free way to an exit. An exit has itself.
    std::vector<int> stack_;
    std::vector<Route> routes_;
    std::vector<std::size_t> settled_;
};

Roads::Roads(const sim::Map& map) : map_(map), next_(map.tiles.size(), {nowhere, nowhere, nowhere, nowhere}) {
    for (int index = 0; index < static_cast<int>(map.tiles.size()); ++index) {
        const Terrain terrain = map.tiles[index];
        if (!isRoad(terrain) || terrain == Terrain::Crossing) {
            continue;
        }
        std::ranges::transform(headings, next_[index].begin(),
                               [&](Tile heading) { return neighbourOf(map, map_.tileAt(index), heading); });
        if (std::ranges::count(next_[index], nowhere) <= 1) {
            junctions_.push_back(index);
        }
        if (terrain == Terrain::Spawn || terrain == Terrain::Exit) {
            (terrain == Terrain::Spawn ? spawns_ : exits_).push_back(index);
        }
    }
}

/// What one step from `from` toward `to` adds to a tile's index.
int Roads::stride(int from, int to) const {
    const int size = std::abs(to - from) < map_.width ? 1 : map_.width;
    return to > from ? size : -size;
}

void Roads::forEachStep(const Route& route, auto&& visit) const {
    for (std::size_t place = 1; place < route.size(); ++place) {
        const int step = stride(route[place - 1], route[place]);
        for (int tile = route[place - 1]; tile != route[place]; tile += step) {
            visit(tile, tile + step);
        }
    }
}

int Roads::lengthOf(const Route& route) const {
    int length = 0;
    for (std::size_t place = 1; place < route.size(); ++place) {
        length += (route[place] - route[place - 1]) / stride(route[place - 1], route[place]);
    }
    return length;
}

std::optional<std::vector<Route>> Roads::allRoutes(std::size_t limit) const {
    return Search(*this, limit).run();
}

std::vector<Route> Roads::keptRoutes(std::vector<Route> routes) const {
    struct Entry {
        int length;
        Route route;
    };
    std::vector<Entry> entries;
    entries.reserve(routes.size());
    for (Route& route : routes) {
        entries.push_back({lengthOf(route), std::move(route)});
    }
    std::ranges::sort(entries, {}, &Entry::length);

    // For each tile and heading, the length of the shortest kept route that leaves it that way.
    std::vector<int> shortest(4 * next_.size(), std::numeric_limits<int>::max());
    const auto step = [&](int from, int to) -> int& {
        return shortest[4 * from + (std::abs(to - from) == map_.width ? 2 : 0) + (to > from ? 1 : 0)];
    };
    std::vector<std::tuple<int, int, std::vector<std::pair<double, double>>, Route>> kept;
    for (Entry& entry : entries) {
        bool against = false;
        forEachStep(entry.route, [&](int from, int to) { against = against || step(to, from) < entry.length; });
        if (against) {
            continue;
        }
        forEachStep(entry.route, [&](int from, int to) { step(from, to) = std::min(step(from, to), entry.length); });
        std::vector<std::pair<double, double>> inReadingOrder;
        for (const Vec2 token : tokensOf(entry.route)) {
            inReadingOrder.emplace_back(token.y, token.x);
        }
        const int spawn = entry.route.front();
        kept.emplace_back(spawn, entry.length, std::move(inReadingOrder), std::move(entry.route));
    }
    std::ranges::sort(kept);
    routes.clear();
    for (auto& entry : kept) {
        routes.push_back(std::move(std::get<Route>(entry)));
    }
    return routes;
}

std::vector<Route> Roads::shortestRoutes(std::size_t limit) const {
    constexpr int far = std::numeric_limits<int>::max();
    const auto cost = [&](int from, int to) { return (to - from) / stride(from, to); };
    std::vector<int> left(next_.size(), far);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue;
    for (const int exit : exits_) {
        queue.emplace(left[exit] = 0, exit);
    }
    while (!queue.empty()) {
        const auto [distance, tile] = queue.top();
        queue.pop();
        for (const int next : next_[tile]) {
            if (next != nowhere && distance + cost(tile, next) < left[next]) {
                queue.emplace(left[next] = distance + cost(tile, next), next);
            }
        }
    }
    std::vector<Route> routes;
    for (const int spawn : spawns_) {
        if (left[spawn] == far || routes.size() == limit) {
            continue;
        }
        Route& route = routes.emplace_back(1, spawn);
        for (std::size_t heading = 0; left[route.back()] > 0;) {
            const int tile = route.back();
            if (const int next = next_[tile][heading]; next != nowhere && left[next] == left[tile] - cost(tile, next)) {
                route.push_back(next);
            } else {
                heading = (heading + 1) % headings.size();
            }
        }
    }
    return routes;
}

std::vector<std::uint8_t> Roads::walkedBy(const std::vector<Route>& routes) const {
    std::vector<std::uint8_t> walked(next_.size());
    for (const Route& route : routes) {
        walked[route.front()] = 1;
        forEachStep(route, [&](int /*from*/, int to) { walked[to] = 1; });
    }
    return walked;
}

Route Roads::cornersOf(const Route& route) const {
    Route corners{route.front()};
    int before = stride(route[0], route[1]);
    for (std::size_t place = 2; place < route.size(); ++place) {
        if (const int step = stride(route[place - 1], route[place]); step != before) {
            corners.push_back(route[place - 1]);
            before = step;
        }
    }
    corners.push_back(route.back());
    return corners;
}

std::vector<Vec2> Roads::tokensOf(const Route& route) const {
    std::vector<Vec2> tokens;
    for (const int corner : cornersOf(route)) {
        tokens.push_back(centreOf(map_.tileAt(corner)));
    }
    return tokens;
}

} // namespace waymark::io
