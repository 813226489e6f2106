#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

/// Falling leaves or snow, by the region.
void drawWeather(const Scene& scene);

} // namespace waymark::ui
