// The picture under a campaign that brings none: an island, and the trail across it.
#pragma once

#include "sim/model/level.hpp"
#include "ui/painter.hpp"

namespace waymark::ui {

/// Everything is placed on a chart of this size, which is then stretched to the window.
inline constexpr Point chartSize{1280, 720};

struct IslandStop {
    Point at;
    sim::Region region{};
};

/// Places for so many stops, to and fro across the chart. Up to 24 have room.
std::vector<Point> windingStops(std::size_t count);

/// Where the name of some of the stops goes: at sea if that is near, and clear of stops and of names `taken`.
Point placeOfName(std::span<const IslandStop> stops, std::span<const IslandStop> named, std::span<const Point> taken);

/// The trail is trodden as far as the first `reached` stops. There must be one at the least.
std::shared_ptr<const Picture> paintIsland(const Painter& tools, Point size, std::span<const IslandStop> stops,
                                           std::size_t reached);

} // namespace waymark::ui
