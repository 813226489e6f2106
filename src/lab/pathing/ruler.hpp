// The checker's own measure of a path. It shares no arithmetic with sim::Path, so that a fault there shows.
#pragma once

#include "waymark/geometry.hpp"

#include <cstddef>
#include <vector>

namespace waymark::lab {

/// How far apart two positions may be and still count as the same.
inline constexpr double positionTolerance = 1e-6;

double gapBetween(Vec2 a, Vec2 b);
/// In [0, 360) degrees.
double bearingOf(Vec2 direction);
/// From 0 to 180 degrees.
double turnBetween(double heading, double other);
Vec2 nearestBetween(Vec2 from, Vec2 to, Vec2 point);

/// A leg is known by the index of the token that it ends on.
class Ruler {
public:
    explicit Ruler(std::vector<Vec2> tokens);

    double length() const { return along_.back(); }
    double lengthTo(std::size_t token) const { return along_[token]; }

    /// On a token, the next leg that has a length; at the exit, the last that has one.
    std::size_t legAt(double distance) const;
    Vec2 directionOf(std::size_t leg) const;
    /// The point at an arc length, were that leg to run on for ever.
    Vec2 pointOnLeg(std::size_t leg, double distance) const;
    Vec2 pointAt(double distance) const;

private:
    std::vector<Vec2> tokens_;
    std::vector<double> along_;
};

} // namespace waymark::lab
