// How a tower, a monster or a unit looks, wherever it is drawn. Offsets are in tiles.
#pragma once

#include "sim/model/rules.hpp"
#include "ui/painter.hpp"
#include "waymark/geometry.hpp"

#include <array>
#include <cmath>
#include <span>
#include <string>
#include <vector>

namespace waymark::ui {

/// One colour seen through another.
constexpr Colour filtered(Colour a, Colour b) {
    const auto channel = [](unsigned x, unsigned y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

/// From a point on the map to the feet of what stands there, so that its body is over the point.
inline constexpr Point footing{0, 0.16F};

/// One or more, in turn.
struct Frames : std::vector<const Sprite*> {
    /// So many rounds on.
    const Sprite* after(double rounds) const {
        return (*this)[static_cast<std::size_t>((rounds - std::floor(rounds)) * static_cast<double>(size())) % size()];
    }
};

/// The path of a file that a kind names, or empty if it names none or has been parted from its pack.
std::string fileOf(const sim::Look& kind, const std::string& name);

struct ShotFigure {
    ShotFigure(const Atlas& atlas, const sim::Fighter& kind);
    ShotFigure(const Atlas& atlas, const sim::MonsterKind& kind);

    const Sprite* sprite = nullptr; ///< Empty for a blow, which is drawn as a swing.
    Frames frames;
    float scale = 1;
    const ShotLook* look = nullptr;
    const BurstLook* burst = nullptr;
    std::string sound;

private:
    void dress(const Atlas& atlas, const sim::Look& kind, const auto& shooter);
};

struct SpellFigure {
    SpellFigure(const Atlas& atlas, const sim::Spell& spell)
        : look(&atlas.looks().spells[spell.sprite]), burst(&atlas.looks().bursts[look->burst]) {}

    const SpellLook* look;
    const BurstLook* burst;
};

struct TowerFigure {
    TowerFigure(const Atlas& atlas, const sim::TowerKind& kind);

    Frames frames;
    const Sprite* body; ///< The first of those.
    const Sprite* turret;
    float scale;
    ShotFigure shot;
    Colour tint;
    Rect bounds; ///< From its feet, with room for the turret.

    /// From its feet to where a shot leaves it.
    Point muzzle(Vec2 aim) const;
    /// The transform's tint, stretch and glow apply.
    void drawBody(Painter& painter, Point feet, float tileSize, SpriteTransform transform, double seconds = 0) const;
    /// `recoil` runs from 0 to 1.
    void drawTurret(Painter& painter, Point feet, float tileSize, SpriteTransform transform, Vec2 aim,
                    float recoil) const;
    /// Both, at rest.
    void draw(Painter& painter, Point feet, float tileSize, Colour shade) const;

private:
    float barrel_;
};

/// What a figure is doing.
struct Posture {
    double strides = 0; ///< Rounds of its walk.
    float windUp = 0;   ///< From 0 to 1, as is the next.
    float blow = 0;
};

/// A monster or a unit. Each faces right.
struct Figure {
    Figure(const Atlas& atlas, const sim::MonsterKind& kind);
    Figure(const Atlas& atlas, const sim::UnitKind& kind);

    Frames frames;          ///< Two at the least.
    const Sprite* aiming;   ///< Its frame for a wind-up, or an empty one.
    const Sprite* striking; ///< Likewise for a blow, or a shot's recoil.
    /// A large figure is moved limb by limb, since frames would jerk and fill the atlas.
    struct Part {
        const Sprite* sprite;
        std::span<const Joint> poses;
    };
    std::vector<Part> parts;
    const FigureLook* look;
    const DeathLook* death;
    ShotFigure shot;
    Colour tint;
    bool swarms;             ///< It is so frail that it comes by the hundred, and is drawn small and scattered.
    bool stepsAside = false; ///< It halts or channels, and is drawn out of the file so that it can be picked out.
    double spread = 0;       ///< How far it may be drawn from its place, across and down.
    float scale;
    float width;
    float height;
    float lift;   ///< From its feet up to its sprite's anchor.
    float middle; ///< From its feet up to the middle of its body.

    float top() const { return middle + height / 2; }
    /// How far from its true place a monster is drawn. In single file an army would be a rope.
    Vec2 stray(sim::MonsterId id) const;
    /// Whether it has poses of its own for a fight. One that has none must be leant instead.
    bool fights() const { return *striking || !parts.empty(); }
    void draw(Painter& painter, Point anchor, float tileSize, const Posture& posture,
              const SpriteTransform& transform) const;

private:
    Figure(const Atlas& atlas, const sim::Look& kind, ShotFigure fired, const char* standIn, bool flying, bool frail);
    void wear(const Atlas& atlas, const sim::Look& kind, const std::string& name);
};

} // namespace waymark::ui
