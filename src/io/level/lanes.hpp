// A wide road is walked in lanes, each of which is a path with tokens of its own.
#pragma once

#include "sim/model/quantities.hpp"
#include "sim/routes/path.hpp"

#include <optional>
#include <string_view>

namespace waymark::io {

inline constexpr int laneLimit = 8;

using Polyline = std::vector<Vec2>;

/// A listed path as its author gives it.
struct RoadShape {
    Polyline tokens; ///< Along its middle.
    double width = 1;
    double bend = 0; ///< The radius to which its corners are rounded.
};

struct RoadLanes {
    std::vector<Polyline> lanes; ///< From a walker's left. Empty if it turns too tightly for its width,
    Vec2 tightAt{};              ///< near this point.
};

/// The tokens must have some length. With no width or bend they are its one lane, unchanged.
RoadLanes lanesOf(const RoadShape& shape);

/// One lane keeps the road's name; more are "NAME.1" and so on.
std::vector<sim::Path> lanePaths(const std::string& name, std::vector<Polyline> lanes, bool air = false);

/// The lane that is a road's middle, or the left of two. `path` is any of its lanes.
sim::PathId middleLaneOf(std::span<const sim::Path> paths, sim::PathId path);

/// The path with this name, or else the middle lane of such a road.
std::optional<sim::PathId> findPath(std::span<const sim::Path> paths, std::string_view name);

/// To a walker's left of a direction.
constexpr Vec2 leftOf(Vec2 direction) {
    return {direction.y, -direction.x};
}

/// To four decimals, so that a token that was worked out can be printed and typed back exactly.
Vec2 tidied(Vec2 token);

} // namespace waymark::io
