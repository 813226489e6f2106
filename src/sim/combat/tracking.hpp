// Following a queued target from its tower's cache. In a crowd, each array of the monster's own is a miss of the
// processor's cache.
#pragma once

#include "sim/crowd/crowd.hpp"

#include <optional>

namespace waymark::sim {

/// The target's arc length, if the cache still holds for it. A queued walker cannot hide, so its tower can still see
/// it, but for range and rock.
inline std::optional<double> trackedAlong(const State& state, const TargetCache& track, MonsterId target) {
    if (track.monster != target || target == MonsterId::None || state.index.presence[track.slot] != Presence::Queued) {
        return std::nullopt;
    }
    const double along = covered(state.tick - track.since, track.speed);
    return along < track.end ? std::optional(along) : std::nullopt;
}

/// The position of a monster that a tower can see: the same as poseOf's, bit for bit. It fills the cache if it can.
inline Vec2 startTracking(const State& state, TargetCache& track, Slot slot) {
    if (state.index.presence[slot] != Presence::Queued) {
        return positionOn(state.index.course[slot], state.tick);
    }
    if (const std::optional<double> along = trackedAlong(state, track, state.monsters.id[slot])) {
        return track.positionAt(*along);
    }
    const Path& path = pathOf(state, slot);
    const double along = distanceOf(state, slot);
    const Segment& segment = path.segmentAt(along);
    track = {.monster = state.monsters.id[slot],
             .slot = slot,
             .since = state.monsters.since[slot],
             .speed = state.monsters.pace[slot],
             .from = segment.from,
             .direction = segment.direction,
             .start = segment.start,
             .end = segment.start + segment.length - hair,
             .whole = path.length(),
             .flying = has(whereaboutsOf(state, slot), Whereabouts::Air)};
    return path.poseOn(segment, along).position;
}

} // namespace waymark::sim
