// Names a boss as it comes in, changes and falls.
#pragma once

#include "ui/field/effects/recent_events.hpp"

#include <span>

namespace waymark::ui {

/// For the latest such event, along the foot of the map; or along its head, if the boss is down there.
void drawBossPlate(const Scene& scene, std::span<const RecentEvent> recents);

} // namespace waymark::ui
