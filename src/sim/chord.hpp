// Where a segment of path crosses a circle.
#pragma once

#include "sim/path.hpp"

#include <optional>

namespace waymark::sim {

/// Far more than any rounding, so that the exact test of range, made later, is the one that decides.
inline constexpr double chordMargin = 1e-5;

/// The stretch of a segment within `radius` of `centre`, and a hair more.
inline std::optional<Stretch> chordOf(const Segment& segment, Vec2 centre, double radius) {
    const double reach = radius + chordMargin;
    const double aside = cross(segment.direction, centre - segment.from);
    const double along = dot(segment.direction, centre - segment.from);
    if (std::abs(aside) > reach || along < -reach || along > segment.length + reach) {
        return std::nullopt;
    }
    const double half = std::sqrt(reach * reach - aside * aside);
    const Stretch chord{segment.start + std::max(along - half, 0.0) - chordMargin,
                        segment.start + std::min(along + half, segment.length) + chordMargin};
    return chord.from <= chord.to ? std::optional(chord) : std::nullopt;
}

} // namespace waymark::sim
