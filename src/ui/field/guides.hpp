// What the battlefield adds for the player's orders: ranges, blind spots, odds, ghosts and routes.
#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

/// Those that lie on the ground, under the actors.
void drawGroundGuides(Scene& scene);
/// Those over them.
void drawUpperGuides(Scene& scene);

} // namespace waymark::ui
