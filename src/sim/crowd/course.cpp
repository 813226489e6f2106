#include "sim/crowd/course.hpp"

#include "sim/crowd/crowd.hpp"
#include "sim/crowd/motion.hpp"
#include "sim/field/roaming.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// Says for how many tiles the blip holds.
double fileBlip(State& state, Slot slot, Vec2 heading, double pace, double ahead) {
    const MonsterKind& kind = kindOf(state, slot);
    const bool steers = kind.movement == Movement::Steer;
    const bool mayFire = kind.weapon || kind.channels || mayCharge(kind);
    return state.index.radar.file({.place = slot,
                                   .traits = (kind.flying ? Blip::flies : Blip::walks) | (mayFire ? Blip::mayFire : 0) |
                                             (steers ? Blip::wanders : 0),
                                   .tick = state.tick,
                                   .position = positionOf(state, slot),
                                   .heading = heading,
                                   .pace = pace,
                                   .left = tilesLeft(state, slot)},
                                  ahead);
}

double fileCourse(State& state, Slot slot) {
    const Trajectory& course = state.index.course[slot];
    return fileBlip(state, slot, course.direction, course.pace,
                    std::max(course.end - alongOf(course, state.tick), 0.0));
}

void findPiece(State& state, Slot slot) {
    const Monsters& monsters = state.monsters;
    Trajectory& course = state.index.course[slot];
    course = {.base = monsters.base[slot], .pace = monsters.pace[slot], .since = monsters.since[slot]};
    const double along = alongOf(course, state.tick);
    double end = 0;
    if (isOnField(state, slot)) {
        catchUp(state, slot);
        const Stride& stride = monsters.stride[slot];
        end = static_cast<double>(stride.steps);
        course.direction = directionOf(stride.heading);
        course.from = centreOf(stride.to) - course.direction;
        course.start = end - 1;
        course.whole = end + state.index.ways->flow.stepsFrom(stride.to, stride.leg);
    } else {
        const Path& path = pathOf(state, slot);
        const Segment& segment = path.segmentAt(along);
        end = segment.start + segment.length;
        course.direction = segment.direction;
        course.from = segment.from;
        course.start = segment.start;
        course.whole = path.length();
    }
    if (along >= course.whole - slack) {
        state.index.leaking.push_back(slot);
    }
    course.end = end - hair;
}

void renewCourse(State& state, Slot slot) {
    if (const Trajectory& course = state.index.course[slot]; alongOf(course, state.tick) >= course.end) {
        findPiece(state, slot);
        disturb(state, slot);
    }
    fileAgain(state, slot);
}

} // namespace

[[gnu::noinline]] Pose workOutPose(const State& state, Slot slot) {
    const Path& path = pathOf(state, slot);
    if (kindOf(state, slot).movement == Movement::Walk) {
        return isOnField(state, slot) ? poseOnField(state, slot) : path.poseAt(distanceOf(state, slot));
    }
    const Vec2 position = state.monsters.position[slot];
    const Vec2 velocity = state.monsters.velocity[slot];
    const Vec2 onward =
        velocity == Vec2{} ? quarryOf(state, slot).value_or(nextTokenOf(state, slot)) - position : velocity;
    return {position, unitOr(onward, path.segments().front().direction)};
}

[[gnu::noinline]] void notePlace(State& state, Slot slot) {
    const Pose pose = workOutPose(state, slot);
    state.index.course[slot] = {pose.position, pose.heading, workOutTilesLeft(state, slot)};
    fileCourse(state, slot);
    disturb(state, slot);
    if (state.index.presence[slot] == Presence::Walking) {
        state.index.turning.set(slot);
    }
}

void fileAgain(State& state, Slot slot) {
    if (const Trajectory& course = state.index.course[slot]; alongOf(course, state.tick) < course.end) {
        state.index.turning.set(slot, ticksToPass(fileCourse(state, slot), course.pace));
    } else {
        notePlace(state, slot); // It has no course, or is at the very end of a piece, where the formula does not hold.
    }
}

void dropCourse(State& state, Slot slot) {
    state.index.course[slot].end = -1;
    state.index.turning.set(slot);
}

[[gnu::noinline, gnu::flatten]] Tick fileSteerer(State& state, Slot slot) {
    constexpr double ahead = 8; // It seldom goes straight on for more tiles than this.
    const Vec2 velocity = state.monsters.velocity[slot];
    const double speed = length(velocity);
    return state.tick - 1 + ticksToPass(fileBlip(state, slot, unitOr(velocity, {}), speed, ahead), speed);
}

[[gnu::noinline, gnu::flatten]] void renewCourses(State& state) {
    state.index.turning.ring(
        [&](Slot slot) {
            if (isAlive(state, slot)) {
                renewCourse(state, slot);
            }
        },
        [&](Slot slot) { prefetch(state.index.course[slot], state.monsters.kind[slot]); });
}

void refitRadar(State& state) {
    state.index.radar.reset(state.level->map.width, state.level->map.height, state.index.radar.size());
    forEachMonster(state, [&](Slot slot) { fileCourse(state, slot); });
    state.index.steerersMoved = true;
    state.index.turning.hastenAll();
}

[[gnu::flatten]] void followNewWays(State& state) {
    tidy(state);
    forEachMonster(state, [&](Slot slot) {
        Trajectory& course = state.index.course[slot];
        if (isOnField(state, slot) && alongOf(course, state.tick) < course.end) {
            // It finishes its step, so only the tiles left change.
            const Stride& stride = state.monsters.stride[slot];
            course.whole = static_cast<double>(stride.steps + state.index.ways->flow.stepsFrom(stride.to, stride.leg));
            fileCourse(state, slot);
        } else if (isOnField(state, slot) || state.index.presence[slot] == Presence::Steering) {
            notePlace(state, slot);
        }
    });
    state.index.steerersMoved = true;
}

} // namespace waymark::sim
