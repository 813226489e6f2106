// Where a monster on the ground has no business to be.
#pragma once

#include "sim/model/map.hpp"
#include "sim/routes/path.hpp"
#include "json/translate.hpp"

#include <string_view>
#include <vector>

namespace waymark::io {

/// "into rock", "off the map" and so on; empty where it may be. Its own path may lead anywhere.
inline std::string_view forbiddenGround(const sim::Map& map, const sim::Path& path, Vec2 point) {
    constexpr double verge = 0.75; // As wide as the road that a listed path lays.
    const Tile tile = tileOf(point);
    if (map.isOpen(tile)) {
        return "";
    }
    std::vector<sim::Stretch> near;
    path.stretchesNear(point, verge, near);
    if (!near.empty()) {
        return "";
    }
    if (!map.contains(tile)) {
        return phrase("off the map");
    }
    return map.at(tile) == sim::Terrain::Rock    ? phrase("into rock")
           : map.at(tile) == sim::Terrain::Water ? phrase("into water")
                                                 : phrase("into trees");
}

} // namespace waymark::io
