// The ends and the middle line of one piece of painted road, on a map that holds nothing else.
#pragma once

#include "io/level/road_spine.hpp"
#include "io/tiled/tracks.hpp"

namespace waymark::io::tiled {

/// The tiles across a road where it stops.
using RoadEnd = std::vector<Tile>;

int roadsBeside(const sim::Map& road, Tile tile);

/// From the left. `atEdge` says whether a tile is on the edge of the whole map, where a road is cut off at any angle.
std::vector<RoadEnd> endsOf(const sim::Map& road, const std::function<bool(Tile)>& atEdge);

struct FarEnd {
    Tile tile;
    int steps = 0;
};
FarEnd farthestFrom(const sim::Map& road, const RoadEnd& start);

/// The middle line and the width of a route, whose corners are on the spine's map.
Track trackAlong(const RoadSpine& spine, const std::vector<Vec2>& corners);

} // namespace waymark::io::tiled
