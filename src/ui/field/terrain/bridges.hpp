// The deck, the rails and the piers of a road over water.
#pragma once

#include "ui/field/terrain/ground.hpp"
#include "ui/painter.hpp"

namespace waymark::ui {

/// One tile's share, if it has any. A bridge is of timber, or of stone where the map's landmark is a bridge.
void drawBridge(Painter& painter, const TerrainShapes& shapes, const Plot& plot, Tile tile);

} // namespace waymark::ui
