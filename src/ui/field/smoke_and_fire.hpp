// Clouds of smoke, and brush that burns or has burnt.
#pragma once

#include "ui/field/scene.hpp"
#include "ui/field/terrain/scenery.hpp"

#include <vector>

namespace waymark::ui {

/// Sets fire to the props that are burning brush, and turns the burnt to ash. Their order is kept.
std::vector<Prop> withFires(const Scene& scene, std::vector<Prop> props);
/// Scorched road, and the edge of each cloud.
void drawGroundOfSmokeAndFire(const Scene& scene);
/// The clouds, and the light and smoke of fires.
void drawSmokeAndFire(const Scene& scene);

} // namespace waymark::ui
