// What a map is known by: which building it is, where it stands, and what moves on it.
#pragma once

#include "sim/model/level.hpp"
#include "ui/draw_list.hpp"

#include <optional>
#include <string_view>

namespace waymark::ui {

class Painter;
class TerrainShapes;

struct LandmarkSite {
    sim::Landmark kind = sim::Landmark::Mill; ///< Never Any.
    Point feet;                               ///< On the map.
    float scale = 1;

    /// That of its sprite, and of its entry in the looks.
    std::string_view name() const;
    /// The part of the map that it may cover.
    Rect area() const { return {feet.x - 1.3F * scale, feet.y - 2.6F * scale, 2.6F * scale, 2.95F * scale}; }
};

/// The place, in view and clear of every road, gate and plot, where it can be largest.
std::optional<LandmarkSite> siteOfLandmark(const TerrainShapes& shapes, const sim::Level& level);

/// Its sails, flags, smoke and lights. `feet` is in pixels.
void drawOrnamentsOf(Painter& painter, const LandmarkSite& site, Point feet, float tileSize, double seconds);

} // namespace waymark::ui
