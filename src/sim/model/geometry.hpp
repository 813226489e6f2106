// Vector maths made of + - * / and sqrt alone, which agree bit for bit on every platform.
#pragma once

#include "waymark/geometry.hpp"

#include <cmath>

namespace waymark {

/// The unit vector at an angle in degrees; exact at multiples of 90.
Vec2 directionAt(double degrees);

} // namespace waymark

namespace waymark::sim {

/// Slack on "reached" and "within" tests, so that rounding never decides a case that is exact on paper.
inline constexpr double slack = 1e-9;
/// More than any rounding of an arc length or a distance, and than the slack.
inline constexpr double hair = 1000 * slack;

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
/// Positive when b lies clockwise of a on the screen.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
constexpr bool within(Vec2 a, Vec2 b, double range) {
    return dot(b - a, b - a) <= (range + slack) * (range + slack);
}

inline Vec2 unitOr(Vec2 v, Vec2 fallback) {
    const double size = length(v);
    return size > 0 ? v / size : fallback;
}

/// The point of the segment from..to that is nearest to `point`.
Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point);

/// The angle between two directions, from 0 to 180 degrees.
double degreesBetween(Vec2 a, Vec2 b);

/// Turns `aim` the short way toward `goal`, by at most the rotation `step` (a cosine and a sine, up to 180 degrees).
/// A goal exactly behind is approached clockwise.
inline Vec2 turnToward(Vec2 aim, Vec2 goal, Vec2 step) {
    constexpr double rounding = 1e-12;
    const double along = dot(aim, goal);
    if (along >= step.x - rounding) {
        return goal;
    }
    const double sine = cross(aim, goal) >= -rounding ? step.y : -step.y;
    return unitOr({aim.x * step.x - aim.y * sine, aim.x * sine + aim.y * step.x}, goal);
}

struct Pose {
    Vec2 position;
    Vec2 heading{1, 0}; ///< A unit vector.
};

} // namespace waymark::sim
