// Motion with inertia, for fliers, hunters and homing shots.
#pragma once

#include "sim/model/geometry.hpp"
#include "sim/model/rules.hpp"

namespace waymark::sim {

/// How near a tick's movement must pass to a goal to reach it.
inline constexpr double steeringReach = 0.5;
/// How long a hunter may hunt, in all.
inline constexpr Tick huntingTicks = Tick{30} * ticksPerSecond;

// A tick of steering has three parts, so that a crowd can take each in a loop of its own.

inline Vec2 pulledToward(Vec2 goal, Vec2 position, Vec2 velocity, double acceleration, double friction) {
    return (velocity + unitOr(goal - position, {}) * acceleration / ticksPerSecond) * friction;
}

inline Vec2 cappedAt(double most, Vec2 velocity) {
    const double speed = length(velocity);
    return speed > most ? velocity * (most / speed) : velocity;
}

/// Moves by a tick of a velocity of at most `speed`, and says whether that reached the goal.
inline bool coast(Vec2& position, Vec2 velocity, Vec2 goal, double speed) {
    const Vec2 before = position;
    position = position + velocity / ticksPerSecond;
    // The first test only spares the second, on the many ticks when the goal is far.
    return within(position, goal, 2 * steeringReach + speed * (1.0 / ticksPerSecond)) &&
           within(nearestOnSegment(before, position, goal), goal, steeringReach);
}

/// Moves one tick toward a goal, and says whether it reached it.
inline bool steer(Vec2& position, Vec2& velocity, Vec2 goal, const Steering& steering) {
    velocity =
        cappedAt(steering.speed, pulledToward(goal, position, velocity, steering.acceleration, steering.friction));
    return coast(position, velocity, goal, steering.speed);
}

/// The speed at which friction takes back all that acceleration gives.
constexpr double terminalSpeed(double acceleration, double friction) {
    return acceleration / ticksPerSecond * friction / (1 - friction);
}

} // namespace waymark::sim
