#include "ui/field/terrain/bridges.hpp"

#include "ui/field/noise.hpp"

namespace waymark::ui {
namespace {

/// Lengths are in tiles from the tile's centre, along the road and across it.
class BridgePainter {
public:
    BridgePainter(Painter& painter, const TerrainShapes& shapes, const Plot& plot, Tile tile)
        : painter_(painter), shapes_(shapes), plot_(plot), tile_(tile) {}

    void draw() const {
        const bool lastLane = !continues(0, 1);
        const float near = continues(0, -1) ? -0.5F : -0.46F;
        const float far = lastLane ? 0.46F : 0.5F;
        if (lastLane) {
            const Colour shadow = palette::ink.faded(0.3F);
            beam({-0.5F, 0, 1, 0.58F}, eastWest_ ? (stone_ ? 0.4F : 0.14F) : 0, shadow, shadow);
        }
        if (lastLane && stone_ && eastWest_) {
            drawArch();
        }
        beam({start_ - 0.015F, -0.5F, length_ + 0.03F, 1}, 0, stuff_.shade, stuff_.shade);
        for (int index = first_; index < last_; ++index) {
            drawCourse(index, near, far);
        }
        if (!continues(0, -1)) {
            drawRail(-0.52F);
        }
        if (lastLane) {
            drawRail(0.42F);
        }
    }

private:
    static constexpr float course = 0.2F;
    static constexpr Ramp sandstone{rgb(0x8a7068), rgb(0xbca58c), rgb(0xe4d4b4)};

    bool continues(int along, int across) const {
        const Tile next{tile_.x + (eastWest_ ? along : across), tile_.y + (eastWest_ ? across : along)};
        return shapes_.bridgeAt(next) == shapes_.bridgeAt(tile_);
    }

    void beam(Rect lying, float drop, Colour top, Colour bottom, float rounding = 0.02F) const {
        const Rect area = eastWest_ ? lying : Rect{lying.y, lying.x, lying.height, lying.width};
        const Point corner =
            plot_.toPixel({static_cast<float>(tile_.x) + area.x, static_cast<float>(tile_.y) + area.y + drop});
        painter_.roundedRect({corner.x, corner.y, area.width * plot_.tileSize, area.height * plot_.tileSize},
                             rounding * plot_.tileSize, top, bottom);
    }

    /// A plank, or a row of paving stones.
    void drawCourse(int index, float near, float far) const {
        const int pieces = stone_ ? 3 + (index & 1) : 1;
        const float width = (far - near) / static_cast<float>(pieces);
        for (int piece = 0; piece < pieces; ++piece) {
            const Colour colour =
                mix(stuff_.base, stuff_.light, 0.45F + 0.55F * chanceAt(tile_.x, tile_.y, index + 8 * piece));
            beam({-0.485F + static_cast<float>(index) * course, near + static_cast<float>(piece) * width,
                  course - 0.03F, width - (stone_ ? 0.02F : 0)},
                 0, colour, mix(colour, stuff_.base, 0.3F));
        }
    }

    void drawArch() const {
        const Colour water = coloursOf(shapes_.region()).water.shade;
        beam({-0.52F, 0.4F, 1.04F, 0.45F}, 0, palette::ink, palette::ink);
        beam({-0.51F, 0.4F, 1.02F, 0.43F}, 0, stuff_.shade, stuff_.base);
        beam({-0.36F, 0.54F, 0.72F, 0.31F}, 0, stuff_.light, stuff_.base, 0.15F);
        beam({-0.3F, 0.59F, 0.6F, 0.3F}, 0, palette::ink, mix(water, palette::ink, 0.4F), 0.14F);
        beam({-0.3F, 0.75F, 0.6F, 0.14F}, 0, mix(water, palette::ink, 0.7F), mix(water, palette::ink, 0.3F));
    }

    void drawRail(float side) const {
        beam({start_ - 0.02F, side - 0.02F, length_ + 0.04F, 0.14F}, -0.03F, palette::ink, palette::ink);
        beam({start_ - 0.02F, side, length_ + 0.04F, 0.1F}, -0.04F, stuff_.light, stuff_.base);
        for (const float post : {start_ - 0.07F, start_ + length_ - 0.09F}) {
            beam({post - 0.02F, side - 0.05F, 0.2F, 0.2F}, -0.05F, palette::ink, palette::ink);
            beam({post, side - 0.03F, 0.16F, 0.16F}, -0.06F, stuff_.light, stuff_.base);
        }
    }

    Painter& painter_;
    const TerrainShapes& shapes_;
    const Plot& plot_;
    Tile tile_;
    bool eastWest_ = shapes_.bridgeAt(tile_) == Bridge::EastWest;
    bool stone_ = shapes_.landmark() && shapes_.landmark()->kind == sim::Landmark::Bridge;
    Ramp stuff_ = stone_ ? sandstone : palette::wood;
    // It reaches one course on to each bank.
    int first_ = continues(-1, 0) ? 0 : -1;
    int last_ = continues(1, 0) ? 5 : 6;
    float start_ = -0.5F + static_cast<float>(first_) * course;
    float length_ = static_cast<float>(last_ - first_) * course;
};

} // namespace

void drawBridge(Painter& painter, const TerrainShapes& shapes, const Plot& plot, Tile tile) {
    if (shapes.bridgeAt(tile) != Bridge::None) {
        BridgePainter(painter, shapes, plot, tile).draw();
    }
}

} // namespace waymark::ui
