// What a tower sees from a tile, and how well it would shoot there, from the simulation's own functions.
#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

/// Shades and hatches the ground in range that rock hides, by asking the rule of sight along many rays.
void drawBlindSpots(const Scene& scene, const sim::TowerKind& kind, Tile tile);
/// Writes the chance to hit on each tile of road in range.
void drawOdds(Scene& scene, const Ghost& ghost);

} // namespace waymark::ui
