// The rounding of a path's corners. It is for the eye alone: the road and its walkers are drawn with it.
#pragma once

#include "sim/routes/path.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

namespace waymark::ui {

/// A bend starts this far before its corner, if the path is straight for long enough.
inline constexpr double bendReach = 0.8;

/// From the point so far along a path to the same point of the parabola that rounds the nearest corner.
inline Vec2 cornerCut(const sim::Path& path, double distance) {
    const std::span<const sim::Segment> segments = path.segments();
    const sim::Segment& here = path.segmentAt(distance);
    const std::size_t next =
        static_cast<std::size_t>(&here - segments.data()) + (distance - here.start < here.length / 2 ? 0 : 1);
    if (next == 0 || next == segments.size()) {
        return {};
    }
    const sim::Segment& in = segments[next - 1];
    const sim::Segment& out = segments[next];
    const double reach = std::min({bendReach, in.length / 2, out.length / 2});
    const double depth = reach - std::abs(distance - out.start);
    return depth > 0 ? (out.direction - in.direction) * (depth * depth / (4 * reach)) : Vec2{};
}

} // namespace waymark::ui
