// Where a battle's map goes between the bars.
#pragma once

#include "sim/model/level.hpp"
#include "ui/draw_list.hpp"

namespace waymark::ui {

/// The part of the stage for a level's tiles, less room for what stands out beyond them.
Rect mapFrameOf(const sim::Level& level, Rect stage);

} // namespace waymark::ui
