// Motion with inertia, for fliers, hunters and homing shots.
#pragma once

#include "sim/model/geometry.hpp"
#include "sim/model/rules.hpp"

namespace waymark::sim {

/// How near a tick's movement must pass to a goal to reach it.
inline constexpr double steeringReach = 0.5;
/// How long a hunter may hunt, in all.
inline constexpr Tick huntingTicks = Tick{30} * ticksPerSecond;

/// Moves one tick toward a goal, and says whether it reached it.
inline bool steer(Vec2& position, Vec2& velocity, Vec2 goal, const Steering& steering) {
    velocity = (velocity + unitOr(goal - position, {}) * steering.acceleration / ticksPerSecond) * steering.friction;
    if (const double speed = length(velocity); speed > steering.speed) {
        velocity = velocity * (steering.speed / speed);
    }
    const Vec2 before = position;
    position = position + velocity / ticksPerSecond;
    // The first test only spares the second, on the many ticks when the goal is far.
    return within(position, goal, 2 * steeringReach + steering.speed / ticksPerSecond) &&
           within(nearestOnSegment(before, position, goal), goal, steeringReach);
}

/// The speed at which friction takes back all that acceleration gives.
constexpr double terminalSpeed(double acceleration, double friction) {
    return acceleration / ticksPerSecond * friction / (1 - friction);
}

} // namespace waymark::sim
