// What monsters are about to do, and how far they reach: wind-ups, sappers' runs, channelling, auras and shields.
#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

/// Those that lie on the ground, under the actors.
void drawGroundIntents(const Scene& scene);
/// Those over them.
void drawUpperIntents(const Scene& scene);
/// The side from which a monster stops shots, if it has one.
void drawGuard(const Scene& scene, sim::Slot slot);

/// The radius of the ring round a monster that winds up, in tiles.
inline float ringRadiusOf(const Figure& figure) {
    return 0.12F + 0.35F * figure.height;
}
inline constexpr Colour windUpColour = rgb(0xff4a38);

} // namespace waymark::ui
