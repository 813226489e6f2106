// A unit's way across the map.
#pragma once

#include "sim/model/map.hpp"

#include <optional>
#include <vector>

namespace waymark::sim {

/// Straight legs from a point to a tile that enter no rock, water or tree; nothing if there is no way.
std::optional<std::vector<Vec2>> findRoute(const Map& map, Vec2 from, Tile to);
/// The same, but with no search of the map if the straight way is clear. The hero's legs are in released hashes.
std::optional<std::vector<Vec2>> findNearRoute(const Map& map, Vec2 from, Tile to);

} // namespace waymark::sim
