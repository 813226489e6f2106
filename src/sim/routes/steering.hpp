// Motion with inertia, for fliers, hunters and homing shots.
#pragma once

#include "sim/model/geometry.hpp"
#include "sim/model/rules.hpp"

#include <limits>

namespace waymark::sim {

/// How near a tick's movement must pass to a goal to reach it.
inline constexpr double steeringReach = 0.5;
/// How long a hunter may hunt, in all.
inline constexpr Tick huntingTicks = Tick{30} * ticksPerSecond;

// A tick of steering comes in parts, for a Vec2 or for TwoPoints, so that a flock can take each in a loop of its own.

template <class Point, class Number>
Point pulledToward(Point goal, Point position, Point velocity, Number acceleration, Number friction) {
    const Number size = length(goal - position);
    const Point heading = (goal - position) / (size > 0 ? size : Number{} + std::numeric_limits<double>::infinity());
    return (velocity + heading * acceleration / double{ticksPerSecond}) * friction;
}

template <class Point, class Number>
Point cappedAt(Number most, Point velocity) {
    const Number speed = length(velocity);
    return velocity * (speed > most ? most / speed : Number{} + 1);
}

template <class Point>
Point coasted(Point position, Point velocity) {
    return position + velocity / double{ticksPerSecond};
}

/// A move at no more than this speed that reaches its goal ends no farther from it.
template <class Number>
Number widestReach(Number speed) {
    return steeringReach + hair + speed * (1.0 / ticksPerSecond);
}

/// False on the many ticks when a move ends too far from its goal to have reached it.
template <class Point, class Number>
auto mayReach(Point to, Point goal, Number speed) {
    return dot(goal - to, goal - to) <= widestReach(speed) * widestReach(speed);
}

inline bool reaches(Vec2 from, Vec2 to, Vec2 goal, double speed) {
    return mayReach(to, goal, speed) && within(nearestOnSegment(from, to, goal), goal, steeringReach);
}

/// Moves one tick toward a goal, and says whether it reached it.
inline bool steer(Vec2& position, Vec2& velocity, Vec2 goal, const Steering& steering) {
    velocity =
        cappedAt(steering.speed, pulledToward(goal, position, velocity, steering.acceleration, steering.friction));
    const Vec2 before = position;
    position = coasted(before, velocity);
    return reaches(before, position, goal, steering.speed);
}

/// The speed at which friction takes back all that acceleration gives.
constexpr double terminalSpeed(double acceleration, double friction) {
    return acceleration / ticksPerSecond * friction / (1 - friction);
}

} // namespace waymark::sim
