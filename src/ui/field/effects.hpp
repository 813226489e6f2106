// The picture of each sort of moment.
#pragma once

#include "ui/field/recent_events.hpp"

namespace waymark::ui {

/// What lies on the ground, under the actors.
void drawStain(Scene& scene, const RecentEvent& recent);
/// What shows over them.
void drawEffect(Scene& scene, const RecentEvent& recent);
/// Falling leaves or snow, by the region.
void drawWeather(const Scene& scene);

} // namespace waymark::ui
