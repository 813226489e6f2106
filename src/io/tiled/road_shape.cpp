#include "io/tiled/road_shape.hpp"

#include "io/level/lanes.hpp"
#include "io/level/routes.hpp"
#include "sim/model/geometry.hpp"

#include <algorithm>

namespace waymark::io::tiled {
namespace {

bool isRoadAt(const sim::Map& road, Tile tile) {
    return sim::isRoad(road.at(tile));
}

/// The tiles of road in a line back from one that faces `out`, itself among them.
int depthBehind(const sim::Map& road, Tile tile, Tile out) {
    int depth = 0;
    while (isRoadAt(road, stepped(tile, out, -depth))) {
        ++depth;
    }
    return depth;
}

/// The straight side of the road that starts at `first` and faces `out`, if the road stops there.
RoadEnd capFrom(const sim::Map& road, Tile first, Tile out, bool atEdge) {
    const Tile along{-out.y, out.x};
    if (isRoadAt(road, stepped(first, along, -1))) {
        return {};
    }
    RoadEnd cap;
    for (Tile tile = first; isRoadAt(road, tile); tile = stepped(tile, along)) {
        if (isRoadAt(road, stepped(tile, out)) || cap.size() == laneLimit) {
            return {};
        }
        cap.push_back(tile);
    }
    // The outside of a hairpin is such a side too, but is over twice as long as the road behind it is deep.
    const int length = static_cast<int>(cap.size());
    if (std::min(depthBehind(road, cap[length / 2], out), depthBehind(road, cap[(length - 1) / 2], out)) <=
        std::max(length / 2, 1)) {
        return {};
    }
    const auto backed = std::ranges::count_if(cap, [&](Tile tile) { return isRoadAt(road, stepped(tile, out, -1)); });
    if (2 * backed <= length) {
        return {}; // The bar of a T.
    }
    // A bump of one tile on a wide road is only a ragged edge.
    const Tile behind = stepped(first, out, -1);
    const bool bump = isRoadAt(road, stepped(behind, along, -1)) || isRoadAt(road, stepped(behind, along, length));
    const bool besideWide =
        length > 1 || std::ranges::any_of(std::array<Tile, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                          [&](Tile back) { return isWideAt(road, stepped(behind, back, -1)); });
    return bump && besideWide && !atEdge ? RoadEnd{} : cap;
}

bool keepsToRoad(const sim::Map& road, Vec2 from, Vec2 to) {
    return !sim::firstEntered(road, from, to, [](sim::Terrain terrain) { return !sim::isRoad(terrain); });
}

/// Drops the jogs of half a tile that a ragged edge or a slant leaves in a middle line.
Polyline smoothed(const sim::Map& road, const Polyline& line) {
    constexpr double jog = 0.72;
    constexpr std::size_t longestSkip = 64;
    const auto mayJoin = [&](std::size_t from, std::size_t to) {
        for (std::size_t index = from + 1; index < to; ++index) {
            if (!sim::within(sim::nearestOnSegment(line[from], line[to], line[index]), line[index], jog)) {
                return false;
            }
        }
        return keepsToRoad(road, line[from], line[to]);
    };
    // A leg of two tiles or more is the author's own, so a line that takes one in must run the same way.
    const auto tilts = [&](std::size_t from, std::size_t to) {
        for (std::size_t index = from; index < to; ++index) {
            const Vec2 leg = line[index + 1] - line[index];
            if (sim::distance(leg, {}) >= 2 && sim::cross(leg, line[to] - line[from]) != 0) {
                return true;
            }
        }
        return false;
    };
    Polyline kept{line.front()};
    for (std::size_t from = 0; from + 1 < line.size();) {
        std::size_t to = std::min(from + longestSkip, line.size() - 1);
        while (to > from + 1 && (tilts(from, to) || !mayJoin(from, to))) {
            --to;
        }
        kept.push_back(line[from = to]);
    }
    return kept;
}

/// That of most of the way.
int usualWidth(const RoadSpine& spine, const std::vector<Vec2>& corners) {
    std::vector<int> widths;
    Tile point = tileOf(corners.front());
    for (const Vec2 corner : corners) {
        while (point != tileOf(corner)) {
            point = tileOf(centreOf(point) + sim::unitOr(corner - centreOf(point), {}));
            widths.push_back(spine.widthAt(point));
        }
    }
    std::ranges::sort(widths);
    return widths.empty() ? 1 : widths[widths.size() / 2];
}

bool hasRoomFor(const sim::Map& road, const Polyline& middle, int width) {
    constexpr double shoulders = 0.4;
    const RoadLanes lanes = lanesOf({middle, width + shoulders});
    return !lanes.lanes.empty() && std::ranges::all_of(lanes.lanes, [&](const Polyline& lane) {
        return std::ranges::adjacent_find(lane, [&](Vec2 from, Vec2 to) { return !keepsToRoad(road, from, to); }) ==
               lane.end();
    });
}

} // namespace

int roadsBeside(const sim::Map& road, Tile tile) {
    return static_cast<int>(
        std::ranges::count_if(fourWays, [&](Tile way) { return isRoadAt(road, stepped(tile, way)); }));
}

std::vector<RoadEnd> endsOf(const sim::Map& road, const std::function<bool(Tile)>& atEdge) {
    struct Cap {
        RoadEnd tiles;
        int depth = 0;
    };
    std::vector<Cap> caps;
    for (std::size_t index = 0; index < road.tiles.size(); ++index) {
        const Tile tile = road.tileAt(index);
        for (const Tile out : fourWays) {
            if (isRoadAt(road, tile) && !isRoadAt(road, stepped(tile, out))) {
                if (RoadEnd cap = capFrom(road, tile, out, atEdge(tile) && !road.contains(stepped(tile, out)));
                    !cap.empty()) {
                    const int depth = depthBehind(road, cap[cap.size() / 2], out);
                    caps.push_back({std::move(cap), depth});
                }
            }
        }
    }
    // A yard at the end of a road has three such sides, which share their corners. It ends on the edge, or straight on.
    std::ranges::stable_sort(
        caps, {}, [&](const Cap& cap) { return std::pair(!std::ranges::all_of(cap.tiles, atEdge), -cap.depth); });
    std::vector<RoadEnd> ends;
    std::vector<bool> taken(road.tiles.size());
    for (const auto& [cap, depth] : caps) {
        if (!taken[road.indexOf(cap.front())] && !taken[road.indexOf(cap.back())]) {
            ends.push_back(cap);
        }
        taken[road.indexOf(cap.front())] = true;
        taken[road.indexOf(cap.back())] = true;
    }
    std::ranges::sort(ends, {}, [](const RoadEnd& end) {
        return std::pair(end.front().x + end.back().x, end.front().y + end.back().y);
    });
    return ends;
}

FarEnd farthestFrom(const sim::Map& road, const RoadEnd& start) {
    std::vector<bool> seen(road.tiles.size());
    for (const Tile tile : start) {
        seen[road.indexOf(tile)] = true;
    }
    std::vector<Tile> front = start;
    for (int steps = 0;; ++steps) {
        std::vector<Tile> next;
        for (const Tile tile : front) {
            for (const Tile way : fourWays) {
                if (const Tile beside = stepped(tile, way); isRoadAt(road, beside) && !seen[road.indexOf(beside)]) {
                    seen[road.indexOf(beside)] = true;
                    next.push_back(beside);
                }
            }
        }
        if (next.empty()) {
            return {front[front.size() / 2], steps};
        }
        front = std::move(next);
    }
}

Track trackAlong(const RoadSpine& spine, const std::vector<Vec2>& corners) {
    Track track{{}, corners, {}};
    if (spine.isWide()) {
        for (Vec2& token : track.tokens) {
            token = token / 2;
        }
        track.tokens = smoothed(spine.drawn(), track.tokens);
        track.width = std::min(usualWidth(spine, corners), laneLimit);
        while (track.width > 1 && !hasRoomFor(spine.drawn(), track.tokens, track.width)) {
            --track.width;
        }
    }
    return track;
}

} // namespace waymark::io::tiled
