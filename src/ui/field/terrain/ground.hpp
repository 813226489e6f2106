// Paints grass, road, water and hills, pixel by pixel, from the distances of TerrainShapes.
#pragma once

#include "ui/field/terrain/terrain_shapes.hpp"
#include "ui/palette.hpp"

#include <vector>

namespace waymark::ui {

/// A region's colours.
struct RegionColours {
    std::string_view name; ///< The folder of its sprites.
    Ramp grass;
    Colour undergrowth;
    Colour foliage;
    Ramp road;
    Colour verge; ///< The line where the road meets the grass.
    Ramp water;
    Ramp bank;
    Ramp cliff;
};

const RegionColours& coloursOf(sim::Region region);

/// Below this many pixels a tile, woods are painted as a colour and not as trees.
inline constexpr float smallestTreeTile = 5;

/// Part of the scenery, in pixels.
struct Plot {
    Point corner; ///< Where the map's top left lies, from the plot's own.
    int width = 0;
    int height = 0;
    float tileSize = 1;

    Point toPixel(Point point) const { return corner + (point + Point{0.5F, 0.5F}) * tileSize; }
    Point toMap(Point pixel) const { return (pixel - corner) * (1 / tileSize) - Point{0.5F, 0.5F}; }
};

/// In reading order.
std::vector<Colour> paintGround(const TerrainShapes& shapes, const Plot& plot);

} // namespace waymark::ui
