// From where monsters could shoot a tower that is about to be built.
#pragma once

#include "ui/field/scene.hpp"

namespace waymark::ui {

/// Rings a tile with the range of the longest and of the shortest gun that is on the field or in the next armed wave.
/// A ring is red if that monster's way comes within it, and grey if the tile is out of its reach.
void drawMonstersReach(Scene& scene, Tile tile);

inline constexpr Colour withinReachColour = rgb(0xff6a58);

} // namespace waymark::ui
