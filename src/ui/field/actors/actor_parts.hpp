// What the pictures of monsters, towers and units are made of. Each has a body, and a label that goes over all bodies.
#pragma once

#include "ui/field/scene.hpp"
#include "ui/looks/conditions.hpp"

#include <vector>

namespace waymark::ui {

/// A figure in mid-stride.
struct Gait {
    Posture posture{};
    Point shift{}; ///< In tiles.
    SpriteTransform transform{};
};

/// One frame's actors.
struct ActorPass {
    Scene& scene;
    bool crowded = false;               ///< Monsters stand upright and lose their flashes, which is quicker to draw.
    std::vector<sim::MonsterId> held{}; ///< Sorted.
    Conditions conditions{};            ///< Kept so that a label allocates nothing.

    Gait walking(const Figure& figure, double strides, bool mirrored) const;
    /// `sheen` is light to add to it.
    void drawFigure(const Figure& figure, Point feet, Gait gait, const ActorMemory& memory, Colour sheen) const;
    void drawBar(Point middle, float tiles, double share, const Ramp& colours) const;
    /// Upright and in steps, so that it is not taken for a monster's.
    void drawGauge(Point foot, double share) const;
    /// A dial that fills as something comes back.
    void drawClock(Point at, sim::Tick until, double downtime) const;
    /// Those of `conditions`, in a row that stands on a point. `start` is 0 to begin there, and 0.5 to be centred.
    void drawBadges(Point foot, float size, float start) const;
};

/// A sine, by whole turns.
float swing(double turns);
/// Falls from 1 at `start` to 0 so many seconds later; 0 before it.
float fading(double now, double start, float seconds);
/// Leans a figure that has no poses of its own into its wind-up or its blow. A shot kicks it back.
void leanInto(const Figure& figure, Gait& gait);
/// Ducks and trembles.
void cower(const Scene& scene, Gait& gait, float depth = 1);

inline Colour hoverSheen(bool hovered) {
    return palette::white.faded(hovered ? 0.3F : 0);
}

void drawMonster(const ActorPass& pass, sim::Slot slot, Point feet);
void labelMonster(ActorPass& pass, sim::Slot slot, Point feet);
/// Its turret, or the rest of it.
void drawTower(const ActorPass& pass, const sim::Tower& tower, Point feet, bool turret);
void labelTower(ActorPass& pass, const sim::Tower& tower, Point feet);
void drawUnit(const ActorPass& pass, const sim::Unit& unit, Point feet);
void labelUnit(ActorPass& pass, const sim::Unit& unit, Point feet);

} // namespace waymark::ui
