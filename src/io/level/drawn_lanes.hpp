// The lanes of a drawn road, which keep to its tiles and close up where it narrows.
#pragma once

#include "io/level/lanes.hpp"
#include "io/level/road_spine.hpp"

namespace waymark::io {

/// `corners` are those of a route, on the spine's map. Gives one lane or more, from a walker's left.
std::vector<Polyline> lanesAlong(const RoadSpine& spine, const Polyline& corners);

} // namespace waymark::io
