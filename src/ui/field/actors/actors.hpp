// Towers, monsters and units, from back to front, with their health and ailments.
#pragma once

#include "ui/field/scene.hpp"
#include "ui/field/terrain/scenery.hpp"

#include <span>

namespace waymark::ui {

/// `props` are sorted in among them, and must come from back to front.
void drawActors(Scene& scene, std::span<const Prop> props);

} // namespace waymark::ui
