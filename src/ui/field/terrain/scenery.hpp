// What grows and stands on the ground: woods, rocks, brush, gates, bridges and small things.
#pragma once

#include "ui/field/camera.hpp"
#include "ui/field/terrain/ground.hpp"
#include "ui/painter.hpp"

#include <optional>
#include <vector>

namespace waymark::ui {

struct Prop {
    const Sprite* sprite = nullptr;
    Point feet; ///< On the map.
    float scale = 1;
    bool mirrored = false;
    Colour tint{};
    float shadow = 0;            ///< Its width, as a share of the sprite's.
    float leastTileSize = 0;     ///< From farther away it shrinks no more.
    std::optional<Tile> brush{}; ///< The tile whose fire would burn it.
};

/// The ground of a plot with all that monsters never pass behind. `whole` adds the rest.
std::shared_ptr<const Picture> pictureOf(const std::shared_ptr<const TerrainShapes>& shapes, const Atlas& atlas,
                                         const Plot& plot, bool whole);

/// The rest: gates, brush and the front walls of ruins in view, from back to front. Their shadows are in the picture.
std::vector<Prop> foregroundOf(const TerrainShapes& shapes, const Atlas& atlas, const Camera& camera);

void drawProp(Painter& painter, const Camera& camera, const Prop& prop);

} // namespace waymark::ui
