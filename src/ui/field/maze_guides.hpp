// What an open field shows: its routes, the ones that a build would leave, its checkpoints and its rubble.
#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

void drawMazeGuides(const Scene& scene);

} // namespace waymark::ui
