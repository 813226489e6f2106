// How a tower, a monster or a unit looks, wherever it is drawn. Offsets are in tiles.
#pragma once

#include "sim/model/rules.hpp"
#include "ui/painter.hpp"
#include "waymark/geometry.hpp"

#include <array>
#include <vector>

namespace waymark::ui {

/// One colour seen through another.
constexpr Colour filtered(Colour a, Colour b) {
    const auto channel = [](unsigned x, unsigned y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

/// From a point on the map to the feet of what stands there, so that its body is over the point.
inline constexpr Point footing{0, 0.16F};

struct ShotFigure {
    ShotFigure(const Atlas& atlas, std::string_view name);

    const Sprite* sprite; ///< Empty for a blow, which is drawn as a swing.
    const ShotLook* look;
    const BurstLook* burst;
    std::string_view sound;
};

struct SpellFigure {
    SpellFigure(const Atlas& atlas, const sim::Spell& spell)
        : look(&atlas.looks().spells[spell.sprite]), burst(&atlas.looks().bursts[look->burst]) {}

    const SpellLook* look;
    const BurstLook* burst;
};

struct TowerFigure {
    TowerFigure(const Atlas& atlas, const sim::TowerKind& kind);

    const Sprite* body;
    const Sprite* turret;
    ShotFigure shot;
    Colour tint;
    Rect bounds; ///< From its feet, with room for the turret.

    /// From its feet to where a shot leaves it.
    Point muzzle(Vec2 aim) const;
    /// The transform's tint, stretch and glow apply.
    void drawBody(Painter& painter, Point feet, float tileSize, SpriteTransform transform) const;
    /// `recoil` runs from 0 to 1.
    void drawTurret(Painter& painter, Point feet, float tileSize, SpriteTransform transform, Vec2 aim,
                    float recoil) const;
    /// Both, at rest.
    void draw(Painter& painter, Point feet, float tileSize, Colour shade) const;

private:
    float barrel_;
};

/// A monster or a unit. Each faces right.
struct Figure {
    Figure(const Atlas& atlas, const sim::MonsterKind& kind);
    Figure(const Atlas& atlas, const sim::UnitKind& kind);

    std::array<const Sprite*, 2> frames;
    const Sprite* aiming; ///< Its frame for a wind-up, or an empty one.
    const FigureLook* look;
    ShotFigure shot;
    Colour tint;
    bool swarms;             ///< It is so frail that it comes by the hundred, and is drawn small and scattered.
    bool stepsAside = false; ///< It halts or channels, and is drawn out of the file so that it can be picked out.
    float scale;
    float width;
    float height;
    float lift;   ///< From its feet up to its sprite's anchor.
    float middle; ///< From its feet up to the middle of its body.

    float top() const { return middle + height / 2; }
    /// How far from its true place a monster is drawn. In single file a swarm would be a smear.
    Vec2 stray(sim::MonsterId id) const;

private:
    Figure(const Atlas& atlas, const sim::Look& kind, std::string_view shotName, bool flying, bool frail);
};

} // namespace waymark::ui
