// The lanes in which the plain walkers of a crowd wait. See index.hpp.
#pragma once

#include "sim/crowd/crowd.hpp"

#include <algorithm>
#include <span>

namespace waymark::sim {

/// Puts a monster in its lane if it is one of a crowd and has only ever walked plainly, and says whether it did.
bool enqueue(State& state, Slot slot);
/// Takes a walker out of its lane, so that its pace may change.
void loosen(State& state, Slot slot);
void emptyLanes(State& state);
/// Lists those that reach an exit on this tick.
void listQueuedAtExit(State& state);

/// Whether a path has any lane to search. Its empty lanes always come last.
inline bool hasQueue(const State& state, PathId path) {
    const std::vector<Lane>& lanes = state.index.lanes[indexOf(path)];
    return !lanes.empty() && !lanes.front().entries.empty();
}

/// The first of some entries that set out at `earliest` or later, or their end.
/// Walkers mostly come evenly, so a guess by proportion is right or one off, where halving would miss the cache ten
/// times.
inline const Lane::Entry* firstSince(std::span<const Lane::Entry> entries, Tick earliest) {
    const Lane::Entry* first = entries.data();
    const Lane::Entry* const last = &entries.back();
    if (earliest <= first->since || earliest > last->since) {
        return earliest <= first->since ? first : last + 1;
    }
    const double share = static_cast<double>(earliest - first->since) / static_cast<double>(last->since - first->since);
    const Lane::Entry* guess = first + static_cast<std::ptrdiff_t>(share * static_cast<double>(last - first));
    guess += guess->since < earliest ? 1 : 0;
    if (guess->since >= earliest && (guess - 1)->since < earliest) {
        return guess;
    }
    return std::partition_point(first, last, [&](const Lane::Entry& entry) { return entry.since < earliest; });
}

/// Walkers of one lane, the farthest along first. Some may be stale.
struct LaneSpan {
    const Path& path;
    double speed = 0;
    std::span<const Lane::Entry> entries;
};

/// Calls visit(platoon) for the walkers of each lane that are in a stretch and can be hurt, with a few just outside.
void forEachLaneSpan(const State& state, PathId pathId, Stretch stretch, Hurts hurts, auto&& visit) {
    for (const Lane& lane : state.index.lanes[indexOf(pathId)]) {
        if (lane.entries.empty()) {
            break;
        }
        const MonsterKind& kind = state.rules()[lane.kind];
        // One tick more at the far end takes in a walker whose last step carried it past the exit.
        const double ticksPerTile = ticksPerSecond / kind.speed;
        const Tick earliest = state.tick - static_cast<Tick>(stretch.to * ticksPerTile) - 1;
        const Tick latest = state.tick - static_cast<Tick>(stretch.from * ticksPerTile);
        if (lane.entries.back().since < earliest || lane.entries[lane.front].since > latest ||
            !canHurt(hurts, kind.flying)) {
            continue;
        }
        const auto waiting = std::span(lane.entries).subspan(lane.front);
        if (const std::span near(firstSince(waiting, earliest), firstSince(waiting, latest + 1)); !near.empty()) {
            visit(LaneSpan{(*state.level)[pathId], kind.speed, near});
        }
    }
}

/// Calls visit(slot, pose, tilesLeft) for each walker of a span that is still queued.
void forEachQueued(const State& state, const LaneSpan& walkers, auto&& visit) {
    const Path& path = walkers.path;
    const Segment* segment = &path.segmentAt(covered(state.tick - walkers.entries.front().since, walkers.speed));
    for (const Lane::Entry& entry : walkers.entries) {
        if (state.index.presence[entry.slot] == Presence::Queued) {
            const double distance = covered(state.tick - entry.since, walkers.speed);
            // Each walker is behind the one before, so its segment needs no look-up.
            while (segment->start > distance + slack) {
                --segment;
            }
            visit(entry.slot, path.poseOn(*segment, distance), std::max(path.length() - distance, 0.0));
        }
    }
}

/// Calls visit(slot) for each queued walker within a radius that can be hurt, and for a few twice.
void forEachQueuedNear(State& state, Vec2 centre, double radius, Hurts hurts, auto&& visit) {
    for (std::size_t path = 0; state.index.anyQueued && path < state.level->paths.size(); ++path) {
        if (!hasQueue(state, idAt<PathId>(path)) || !state.level->paths[path].mayPassNear(centre, radius)) {
            continue;
        }
        state.index.stretches.clear();
        state.level->paths[path].stretchesNear(centre, radius, state.index.stretches);
        for (const Stretch stretch : state.index.stretches) {
            forEachLaneSpan(state, idAt<PathId>(path), stretch, hurts, [&](const LaneSpan& walkers) {
                forEachQueued(state, walkers, [&](Slot slot, const Pose& pose, double) {
                    if (within(centre, pose.position, radius)) {
                        visit(slot);
                    }
                });
            });
        }
    }
}

} // namespace waymark::sim
