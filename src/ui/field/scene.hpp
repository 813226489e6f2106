// What the parts of the battlefield share while one frame is drawn.
#pragma once

#include "sim/crowd/crowd.hpp"
#include "ui/field/battlefield.hpp"
#include "ui/looks/figures.hpp"
#include "ui/palette.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace waymark::ui {

/// The figure of each kind in a level.
struct KindFigures {
    KindFigures(const Atlas& atlas, const sim::Level& level);

    std::vector<TowerFigure> towers;
    std::vector<Figure> monsters;
    std::optional<Figure> hero;
    std::vector<Figure> units;
    std::vector<SpellFigure> spells;

    const TowerFigure& operator[](sim::TowerKindId kind) const { return towers[sim::indexOf(kind)]; }
    const Figure& operator[](sim::MonsterKindId kind) const { return monsters[sim::indexOf(kind)]; }
    const SpellFigure& operator[](sim::SpellId spell) const { return spells[sim::indexOf(spell)]; }
    const Figure& operator[](const sim::Unit& unit) const {
        return unit.home == sim::TowerId::None ? *hero : units[sim::indexOf(unit.kind)];
    }
    /// The hero, or a soldier of the event's tower.
    const Figure& unitOf(const sim::Rules& rules, const sim::Event& event) const;
    /// The shot of whichever tower or unit caused an event.
    const ShotFigure& shotOf(const sim::Rules& rules, const sim::Event& event) const;
    /// That of a splash, a spell or a monster's explosion.
    const BurstLook& burstOf(const sim::Rules& rules, const sim::Event& event) const;
};

/// Seconds on a clock, long before anything that still shows.
inline constexpr double never = -1e9;
/// A monster's shot lands at once, but is drawn in flight for this long.
inline constexpr double monsterShotSeconds = 0.22;

/// What the state forgets but the eye needs: where things were a tick ago, and when they last fired or were hit.
/// Times are on the game's clock.
struct ActorMemory {
    std::uint32_t id = 0;
    double firedAt = never;
    double hurtAt = never;
    double strikesAt = never; ///< When the wind-up that a monster has begun is to end.
    double raisedAt = never;  ///< On the player's clock: when a tower was built, upgraded or repaired.
    double roaredAt = never;  ///< When a boss came in, or changed.
    bool firedLeft = false;
    bool facesLeft = false; ///< As it was last drawn, like the next.
    Vec2 cut;               ///< From a monster's place on its path to its place on a rounded bend.
    sim::Tick tick = sim::longAgo;
    Vec2 now; ///< A tower's aim, or a unit's position, at `tick`.
    Vec2 before;

    /// Between the last two ticks, if it was seen at both.
    Vec2 smoothed(Vec2 present, sim::Tick presentTick, double lag) const {
        return tick == presentTick ? present + (before - present) * lag : present;
    }
};

class ActorMemories {
public:
    void observe(const sim::State& state, const sim::Events& events);
    void raise(sim::TowerId tower, double seconds);
    /// Notes how a monster was drawn, so that it falls from there.
    void see(sim::MonsterId id, bool facesLeft, Vec2 cut);

    const ActorMemory& operator[](sim::TowerId id) const { return find(towers_, static_cast<std::uint32_t>(id)); }
    const ActorMemory& operator[](sim::MonsterId id) const { return find(monsters_, static_cast<std::uint32_t>(id)); }
    const ActorMemory& operator[](const sim::Unit& unit) const { return find(units_, numberOf(unit.home, unit.rank)); }
    /// Known only for the latest.
    double laidAt(const sim::Cloud& cloud) const;

private:
    static std::uint32_t numberOf(sim::TowerId home, int rank) {
        return static_cast<std::uint32_t>(home) * 13 + static_cast<std::uint32_t>(rank) + 1;
    }
    static const ActorMemory& find(const std::vector<ActorMemory>& table, std::uint32_t id);

    // Ids share the places of each table, and the latest to need one takes it.
    std::vector<ActorMemory> towers_ = std::vector<ActorMemory>(2048);
    std::vector<ActorMemory> monsters_ = std::vector<ActorMemory>(2048);
    std::vector<ActorMemory> units_ = std::vector<ActorMemory>(2048);
    std::vector<std::pair<Vec2, double>> clouds_;
};

/// How far above its place on the map something on high ground is drawn, in tiles.
float riseAt(const sim::Map& map, Vec2 point);

struct Scene {
    Painter& painter;
    const Camera& camera;
    const sim::State& state;
    const FieldView& view;
    const KindFigures& figures;
    ActorMemories& memories;
    double lag = 0;
    double now = 0; ///< The game's clock, in seconds.

    /// Words wait until all else is drawn, and share a size, so that they take one draw call.
    struct Word {
        std::string text;
        Point at;
        Colour colour;
        std::string_view icon{}; ///< A sprite to stand before it.
        bool minor = false;      ///< It gives way to any other word in its place.
    };
    std::vector<Word> words{};
    std::vector<Rect> bosses{}; ///< The bodies of the first few in view, once the actors are drawn.

    /// Pixels a tile for figures and effects, which stay visible however far out the camera is.
    float unit() const { return std::max(camera.tileSize(), 10.0F); }
    /// The width of a guide's line.
    float stroke() const { return std::max(1.5F, camera.tileSize() * 0.04F); }
    float wordSize() const { return std::round(std::clamp(camera.tileSize() * 0.29F, 12.0F, 30.0F)); }
    Point feetAt(Vec2 point) const {
        return camera.toPixel(point) + footing * unit() - Point{0, riseAt(state.level->map, point) * camera.tileSize()};
    }
    Point bodyAt(Vec2 point, const Figure& figure) const { return feetAt(point) - Point{0, figure.middle * unit()}; }
    bool shows(Point pixel) const { return camera.window().inset(-2.5F * unit()).contains(pixel); }
    /// From -1 to 1 and back, so many times a second of the player's clock.
    float pulse(double rate) const;

    /// The opacity left to an effect at a pixel, which is little in front of a boss.
    float veilAt(Point pixel) const;
    /// The scale at which a giant whose feet are at a pixel keeps its head under the top bar; 1 for any other figure.
    float statureAt(Point feet, const Figure& figure) const;
    /// From a tower's feet to where a shot leaves it, in pixels.
    Point muzzleOf(sim::TowerKindId kind, Vec2 place, Vec2 aim) const;

    Vec2 placeOf(sim::Slot slot) const;
    Point bodyOf(sim::Slot slot) const { return bodyAt(placeOf(slot), figures[state.monsters.kind[slot]]); }
    /// A fallen one waits where it will return.
    Vec2 placeOf(const sim::Unit& unit) const;
    /// The share of its wind-up that a monster has behind it.
    float windUpOf(sim::Slot slot) const;

    /// Draws a sprite by name, `scale` times its own size.
    void stamp(std::string_view name, Point at, float scale, const SpriteTransform& transform = {}) const {
        painter.sprite(painter.atlas()[name], at, unit() * scale, transform);
    }
    void glow(Point at, float scale, Colour colour) const {
        stamp("fx/glow", at, scale, {.tint = colour, .glow = true});
    }
};

/// From a monster's true place to the rounded bend that is drawn there.
Vec2 cutOf(const sim::State& state, sim::Slot slot, double lag);

/// The stretch that keeps a tower on a tile from hiding the one behind it.
Point fitOf(const sim::State& state, const TowerFigure& figure, Tile tile);

/// A unit may share a tower's tile. It is then drawn, and clicked on, at the tile's front corner.
Vec2 clearOfTowers(const sim::State& state, Vec2 place);

/// The angle of a direction on the screen.
inline float degreesAlong(Point direction) {
    return static_cast<float>(degreesOf({direction.x, direction.y}));
}

inline Point pointAt(float degrees, float radius) {
    const Vec2 unit = directionAt(degrees);
    return Point{static_cast<float>(unit.x), static_cast<float>(unit.y)} * radius;
}

} // namespace waymark::ui
