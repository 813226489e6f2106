// Shots and spells on their way.
#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

/// One shot's way across the window.
struct Flight {
    ShotFigure shot;
    Point from;
    Point to;
};

/// `share` runs from 0 at `from` to 1 at `to`.
void drawFlight(const Scene& scene, const Flight& flight, float share);
void drawLightning(const Scene& scene, Point from, Point to, std::int64_t seed, float opacity, Colour colour);

/// Those of `state.inFlight`: hits, and misses that will burst.
void drawShots(const Scene& scene);

} // namespace waymark::ui
