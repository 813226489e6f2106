// The picture under the campaign: an island of three regions, and the trail across it.
#pragma once

#include "ui/painter.hpp"

#include <memory>

namespace waymark::ui {

/// Where stage `index` of `count` lies on a map of this size.
Point placeOfStage(std::size_t index, std::size_t count, Point size);
/// Where a region's name goes, out at sea.
Point placeOfRegionName(std::size_t region, Point size);

/// The trail is trodden as far as the first `reached` of `count` stages.
std::shared_ptr<const Picture> paintIsland(const Painter& tools, Point size, std::size_t reached, std::size_t count);

} // namespace waymark::ui
