#include "sim/crowd/motion.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/crowd/course.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/lanes.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/crowd/pace.hpp"
#include "sim/field/roaming.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace waymark::sim {
namespace {

[[gnu::noinline]] void chooseGoal(State& state, Steerer& steerer) {
    const Slot slot = steerer.slot;
    const MonsterKind& kind = kindOf(state, slot);
    const std::optional<Vec2> quarry = quarryOf(state, slot);
    steerer.plain = kind.hunts == 0 && kind.effects.empty() && !isOnField(state, slot);
    steerer.hunts = quarry.has_value();
    steerer.goal = quarry ? *quarry : nextTokenOf(state, slot);
    steerer.acceleration = kind.acceleration;
    steerer.friction = kind.friction;
    state.monsters.hunted[slot] += steerer.hunts ? 1 : 0;
}

/// Says whether it is out.
[[gnu::noinline]] bool passToken(State& state, Steerer& steerer) {
    const Slot slot = steerer.slot;
    const std::span<const Vec2> tokens = pathOf(state, slot).tokens();
    std::uint32_t& waypoint = ++state.monsters.waypoint[slot];
    while (waypoint < tokens.size() && within(state.monsters.position[slot], tokens[waypoint], steeringReach)) {
        ++waypoint;
    }
    steerer.plain = false;
    steerer.filedUntil = -1;
    return waypoint == tokens.size();
}

/// Steering is a long chain of roots and divisions. In short loops, the processor overlaps one monster with the next.
[[gnu::flatten]] void steerAll(State& state) {
    Index& index = state.index;
    std::vector<Steerer>& all = index.steering;
    for (std::size_t place = 0; index.steerersGone > 0;) {
        if (isAlive(state, all[place].slot)) {
            ++place;
        } else {
            all[place] = all.back();
            all.pop_back();
            --index.steerersGone;
        }
    }
    Vec2* const positions = state.monsters.position.data();
    Vec2* const velocities = state.monsters.velocity.data();
    const double* const paces = state.monsters.pace.data();
    Trajectory* const courses = index.course.data();
    for (Steerer& steerer : all) {
        if (!steerer.plain) {
            chooseGoal(state, steerer);
        }
        const Slot slot = steerer.slot;
        velocities[slot] =
            pulledToward(steerer.goal, positions[slot], velocities[slot], steerer.acceleration, steerer.friction);
    }
    const Tick now = std::exchange(index.steerersMoved, false) ? std::numeric_limits<Tick>::max() : state.tick;
    for (Steerer& steerer : all) {
        const Slot slot = steerer.slot;
        const double pace = paces[slot];
        const Vec2 velocity = velocities[slot] = cappedAt(pace, velocities[slot]);
        Vec2& position = positions[slot];
        const bool slides = !steerer.plain && isOnField(state, slot);
        if (slides ? slideOnField(state, slot, steerer.hunts)
                   : coast(position, velocity, steerer.goal, pace) && !steerer.hunts && passToken(state, steerer)) {
            index.leaking.push_back(slot);
        }
        courses[slot].from = position;
        if (slides || dot(velocity, velocity) == 0) {
            courses[slot].direction = workOutPose(state, slot).heading;
        }
        steerer.expected = steerer.expected + steerer.stride;
        if (now > steerer.filedUntil || !within(steerer.expected, position, Radar::wandering)) {
            fileSteerer(state, steerer);
        }
    }
}

} // namespace

Vec2 nextTokenOf(const State& state, Slot slot) {
    return isOnField(state, slot) ? nextCentreOf(state, slot) : pathOf(state, slot).tokens()[waypointOf(state, slot)];
}

[[gnu::noinline]] std::optional<Vec2> quarryOf(const State& state, Slot slot) {
    const MonsterKind& kind = kindOf(state, slot);
    if ((kind.hunts == 0 && kind.effects.empty()) || state.monsters.hunted[slot] >= huntingTicks) {
        return std::nullopt;
    }
    const Vec2 from = state.monsters.position[slot];
    const Unit* hunted = kind.hunts > 0
                             ? nearestUnit(state, from, kind.hunts,
                                           [&](const Unit& unit) { return canRunAt(state, slot, unit.position); })
                             : nullptr;
    if (hunted != nullptr) {
        return hunted->position;
    }
    return kind.effects.empty() ? std::nullopt : lureOf(state, slot);
}

void jumpAlong(State& state, Slot slot, double tiles) {
    Monsters& monsters = state.monsters;
    if (kindOf(state, slot).movement == Movement::Walk) {
        monsters.base[slot] = distanceOf(state, slot) + tiles;
        monsters.since[slot] = state.tick;
        if (isOnField(state, slot)) {
            catchUp(state, slot);
        }
    } else if (isOnField(state, slot)) {
        jumpOnField(state, slot, tiles);
    } else {
        const Vec2 leg = nextTokenOf(state, slot) - monsters.position[slot];
        monsters.position[slot] = monsters.position[slot] + unitOr(leg, {}) * std::min(tiles, length(leg));
    }
    notePlace(state, slot);
    state.index.steerersMoved = true;
}

void moveMonsters(State& state) {
    setPaces(state);
    if (!state.index.steering.empty()) {
        steerAll(state);
    }
    renewCourses(state);
    if (state.index.anyQueued) {
        listQueuedAtExit(state);
    }
}

} // namespace waymark::sim
