#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

/// Leaves, snow, sand or embers, by the region.
void drawWeather(const Scene& scene);

} // namespace waymark::ui
