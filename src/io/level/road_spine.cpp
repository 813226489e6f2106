// Thins the road from its edges inward, taking only points whose loss changes nothing about what is joined to what.
#include "io/level/road_spine.hpp"

#include "io/level/routes.hpp"

#include <numeric>

namespace waymark::io {
namespace {

using sim::Terrain;

/// Clockwise from the right, so that the even ones are the four sides.
constexpr std::array<Tile, 8> compass{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

Tile towards(Tile point, std::size_t heading) {
    return {point.x + compass[heading % 8].x, point.y + compass[heading % 8].y};
}

/// The one, two or four tiles that a point of the half grid touches, with repeats.
std::array<Terrain, 4> terrainsAt(const sim::Map& drawn, Tile point) {
    const auto [x, y] = point;
    return {drawn.at({x / 2, y / 2}), drawn.at({(x + 1) / 2, y / 2}), drawn.at({x / 2, (y + 1) / 2}),
            drawn.at({(x + 1) / 2, (y + 1) / 2})};
}

std::vector<Tile> roadBeside(const sim::Map& map, Tile tile) {
    std::vector<Tile> beside;
    for (std::size_t side = 0; side < 8; side += 2) {
        if (isRoad(map.at(towards(tile, side)))) {
            beside.push_back(towards(tile, side));
        }
    }
    return beside;
}

/// Whether the road round a point hangs together without it, in one piece that does not enclose it.
bool isSpare(const sim::Map& map, Tile point) {
    const auto road = [&](std::size_t heading) { return isRoad(map.at(towards(point, heading))); };
    int pieces = 0;
    for (std::size_t side = 0; side < 8; side += 2) {
        pieces += road(side) && !(road(side + 1) && road(side + 2)) ? 1 : 0;
    }
    return pieces == 1;
}

bool isInWideRoad(const sim::Map& map, Tile tile) {
    return std::ranges::any_of(std::array{tile, towards(tile, 4), towards(tile, 5), towards(tile, 6)},
                               [&](Tile corner) { return isWideAt(map, corner); });
}

} // namespace

RoadSpine::RoadSpine(const sim::Map& drawn) : drawn_(drawn) {
    bool wide = false;
    for (std::size_t index = 0; index < drawn.tiles.size() && !wide; ++index) {
        wide = isWideAt(drawn, drawn.tileAt(index));
    }
    if (!wide) {
        return;
    }
    spine_ = {2 * drawn.width - 1, 2 * drawn.height - 1, {}};
    spine_.tiles.resize(spine_.indexOf({0, spine_.height}), Terrain::Meadow);
    for (std::size_t index = 0; index < spine_.tiles.size(); ++index) {
        if (std::ranges::all_of(terrainsAt(drawn, spine_.tileAt(index)), sim::isRoad)) {
            spine_.tiles[index] = Terrain::Road;
        }
    }
    measure();
    std::vector<bool> pinned(spine_.tiles.size());
    markEnds(pinned);
    pinDeadEnds(pinned);
    thin(pinned);
    markCrossings();
}

void RoadSpine::measure() {
    widths_.assign(spine_.tiles.size(), 0);
    // The half steps to the nearest edge, a diagonal one counting as one: first up and left, then down and right.
    const auto fromNeighbours = [&](std::size_t index, std::size_t firstHeading) {
        int least = std::max(spine_.width, spine_.height);
        for (std::size_t heading = firstHeading; heading < firstHeading + 4; ++heading) {
            const Tile next = towards(spine_.tileAt(index), heading);
            least = std::min(least, spine_.contains(next) ? widthAt(next) : 0);
        }
        return least + 1;
    };
    for (std::size_t index = 0; index < widths_.size(); ++index) {
        widths_[index] = isRoad(spine_.tiles[index]) ? fromNeighbours(index, 4) : 0;
    }
    for (std::size_t index = widths_.size(); index-- > 0;) {
        widths_[index] = widths_[index] > 0 ? std::min(widths_[index], fromNeighbours(index, 0)) : 0;
    }
}

void RoadSpine::markEnds(std::vector<bool>& pinned) {
    std::vector<bool> seen(pinned.size());
    for (const Terrain end : {Terrain::Spawn, Terrain::Exit}) {
        const auto belongs = [&](Tile point) { return std::ranges::count(terrainsAt(drawn_, point), end) == 4; };
        for (std::size_t index = 0; index < seen.size(); ++index) {
            if (seen[index] || widths_[index] == 0 || !belongs(spine_.tileAt(index))) {
                continue;
            }
            const std::vector<Tile> patch = sim::patchAround(spine_, spine_.tileAt(index), seen, belongs);
            const Vec2 sum = std::accumulate(patch.begin(), patch.end(), Vec2{},
                                             [](Vec2 so, Tile point) { return so + centreOf(point); });
            const Vec2 middle = sum / static_cast<double>(patch.size());
            const std::size_t nearest = spine_.indexOf(*std::ranges::min_element(
                patch, {}, [&](Tile point) { return sim::distance(centreOf(point), middle); }));
            spine_.tiles[nearest] = end;
            pinned[nearest] = true;
        }
    }
}

/// A narrow dead end is kept, to be reported. A bump of one tile is only a ragged edge.
void RoadSpine::pinDeadEnds(std::vector<bool>& pinned) const {
    for (std::size_t index = 0; index < drawn_.tiles.size(); ++index) {
        const Tile tile = drawn_.tileAt(index);
        if (isRoad(drawn_.at(tile))) {
            if (const auto beside = roadBeside(drawn_, tile); beside.size() == 1 && !isInWideRoad(drawn_, beside[0])) {
                pinned[spine_.indexOf({2 * tile.x, 2 * tile.y})] = true;
            }
        }
    }
}

void RoadSpine::thin(const std::vector<bool>& pinned) {
    std::vector<std::vector<Tile>> byWidth(*std::ranges::max_element(widths_) + 1U);
    for (std::size_t index = 0; index < widths_.size(); ++index) {
        if (widths_[index] > 0) {
            byWidth[widths_[index]].push_back(spine_.tileAt(index));
        }
    }
    for (int width = 1; width < std::ssize(byWidth); ++width) {
        std::vector<Tile> queue = std::move(byWidth[width]);
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Tile point = queue[head];
            if (!isRoad(spine_.at(point)) || pinned[spine_.indexOf(point)] || !isSpare(spine_, point)) {
                continue;
            }
            spine_.tiles[spine_.indexOf(point)] = Terrain::Meadow;
            for (std::size_t heading = 0; heading < 8; ++heading) {
                if (const Tile next = towards(point, heading); isRoad(spine_.at(next)) && widthAt(next) <= width) {
                    queue.push_back(next);
                }
            }
        }
    }
}

void RoadSpine::markCrossings() {
    for (std::size_t index = 0; index < spine_.tiles.size(); ++index) {
        const Tile point = spine_.tileAt(index);
        if (spine_.tiles[index] == Terrain::Road &&
            std::ranges::count(terrainsAt(drawn_, point), Terrain::Crossing) > 0 &&
            roadBeside(spine_, point).size() > 2) {
            spine_.tiles[index] = Terrain::Crossing;
        }
    }
}

} // namespace waymark::io
