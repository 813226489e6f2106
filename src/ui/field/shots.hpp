// Shots and spells on their way.
#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

/// One shot's way across the window.
struct Flight {
    std::string_view name; ///< Its sort, which sets its arc and its trail.
    const Sprite* sprite = nullptr;
    Point from;
    Point to;
};

/// `share` runs from 0 at `from` to 1 at `to`.
void drawFlight(const Scene& scene, const Flight& flight, float share);
void drawLightning(const Scene& scene, Point from, Point to, std::int64_t seed, float opacity);
/// The colour of the sparks and bursts of a sort of shot.
Colour colourOfShot(std::string_view name);

/// Those of `state.inFlight`, which all rolled a hit.
void drawShots(const Scene& scene);

} // namespace waymark::ui
