// Pictures of kinds for cards and panels, each as large as fits its area, with its sprite and tint.
#pragma once

#include "sim/model/rules.hpp"
#include "ui/painter.hpp"

namespace waymark::ui {

/// `shade` multiplies the kind's own tint: grey for one that is out of reach, ink for a silhouette.
void drawPortrait(Painter& painter, const sim::TowerKind& kind, Rect area, Colour shade = {});
void drawPortrait(Painter& painter, const sim::MonsterKind& kind, Rect area, Colour shade = {});
void drawPortrait(Painter& painter, const sim::UnitKind& kind, Rect area, Colour shade = {});

} // namespace waymark::ui
