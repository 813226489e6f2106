// A level's terrain and scenery, with nobody on it: under a battle, behind a menu, and in the editor.
#pragma once

#include "sim/model/level.hpp"
#include "ui/field/camera.hpp"
#include "ui/painter.hpp"

#include <memory>
#include <vector>

namespace waymark::ui {

struct Prop;

class Landscape {
public:
    /// Reads only the map, the paths, the region and the landmark, and keeps none of them. The map need not be valid:
    /// road that no path walks is drawn too. Keep it from frame to frame, since it bakes the ground when first drawn.
    explicit Landscape(const sim::Level& level);
    Landscape(Landscape&& other) noexcept;
    Landscape& operator=(Landscape&& other) noexcept;
    ~Landscape();

    /// Covers the camera's whole window.
    void draw(Painter& painter, const Camera& camera);
    /// As `draw`, but leaves out the props that monsters pass behind, and gives those from back to front.
    std::vector<Prop> drawBackground(Painter& painter, const Camera& camera);
    /// Light that comes and goes on water. At 0 seconds there is none.
    void drawRipples(Painter& painter, const Camera& camera, double seconds) const;
    /// The moving parts of the landmark, which the background lacks.
    void drawOrnaments(Painter& painter, const Camera& camera, double seconds) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The whole map with its scenery, for Painter::picture. Make it once, at the size in pixels at which it is shown.
std::shared_ptr<const Picture> thumbnailOf(const sim::Level& level, const Atlas& atlas, int width, int height);
/// The pixels that a tile takes in a thumbnail of that size, whose middle is that of the map.
float thumbnailTileSize(const sim::Map& map, Point size);

/// Lines between the map's tiles.
void drawGrid(Painter& painter, const Camera& camera);

} // namespace waymark::ui
