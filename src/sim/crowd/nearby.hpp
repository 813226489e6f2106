// Finding the monsters near a point without visiting the rest. See index.hpp.
#pragma once

#include "sim/crowd/crowd.hpp"

#include <algorithm>
#include <array>

namespace waymark::sim {

/// Sorts the loose monsters into the grid, if they have moved far since it last did.
void fillGrid(State& state);
/// Does without the grid until then, after a jump or a change to the list.
void spoilGrid(State& state);
/// Sorts the units, whenever they have moved. `clearUnitGrid` ends the tick, since commands add and remove them.
void fillUnitGrid(State& state);
void clearUnitGrid(State& state);

inline int gridCell(double coordinate, int cells) {
    constexpr double cellsPerTile = 0.5;
    return static_cast<int>(std::clamp(coordinate * cellsPerTile, 0.0, cells - 1.0));
}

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

/// Calls visit(item) for each that passes a test. A batch is tested without branches, which could not be predicted.
template <class Item>
void forEachPassing(std::span<const Item> items, auto&& passes, auto&& visit) {
    constexpr std::size_t batch = 64;
    std::array<const Item*, batch> passed;
    for (std::size_t first = 0; first < items.size(); first += batch) {
        std::size_t count = 0;
        for (const Item& item : items.subspan(first, std::min(batch, items.size() - first))) {
            passed[count] = &item;
            count += static_cast<std::size_t>(passes(item));
        }
        for (std::size_t place = 0; place < count; ++place) {
            visit(*passed[place]);
        }
    }
}

/// Calls visit(slot) for each entry of a grid that was within a radius when it was filled.
void forEachInGrid(const Grid& grid, Vec2 centre, double radius, auto&& visit) {
    if (grid.columns == 0) {
        return;
    }
    const double reach = radius + 2 * slack;
    const int left = gridCell(centre.x - reach, grid.columns);
    const int right = gridCell(centre.x + reach, grid.columns);
    const int bottom = gridCell(centre.y + reach, grid.rows);
    for (int row = gridCell(centre.y - reach, grid.rows); row <= bottom; ++row) {
        const std::uint32_t first = grid.starts[row * grid.columns + left];
        forEachPassing(
            std::span(grid.entries).subspan(first, grid.starts[row * grid.columns + right + 1] - first),
            [&](const Grid::Entry& entry) { return within(centre, entry.position, radius); },
            [&](const Grid::Entry& entry) { visit(entry.slot); });
    }
}

/// Calls visit(slot) for each loose monster within a radius.
void forEachLoose(const State& state, Vec2 centre, double radius, auto&& visit) {
    const Index& index = state.index;
    const auto isNear = [&](Slot slot) { return within(centre, index.pose[slot].position, radius); };
    const auto offer = [&](Slot slot) {
        if (index.presence[slot] == Presence::Loose) {
            visit(slot);
        }
    };
    forEachInGrid(index.grid, centre, radius + index.grid.drift + slack, [&](Slot slot) {
        if (isNear(slot)) {
            offer(slot);
        }
    });
    forEachPassing(std::span(index.loose).subspan(index.grid.entries.size()), isNear, offer);
}

/// Calls visit(place in state.units) for each unit within a radius, standing or not, in no set order.
void forEachUnitNear(const State& state, Vec2 centre, double radius, auto&& visit) {
    forEachInGrid(state.index.unitGrid, centre, radius, visit);
    for (std::size_t place = state.index.unitGrid.entries.size(); place < state.units.size(); ++place) {
        if (within(centre, state.units[place].position, radius)) {
            visit(static_cast<std::uint32_t>(place));
        }
    }
}

/// The nearest standing unit within a radius that will do, and of equals the first; or null.
const Unit* nearestUnit(const State& state, Vec2 centre, double radius, auto&& willDo) {
    const Unit* nearest = nullptr;
    double least = 0;
    forEachUnitNear(state, centre, radius, [&](std::uint32_t place) {
        const Unit& unit = state.units[place];
        const double square = dot(unit.position - centre, unit.position - centre);
        if (unit.standing() && (nearest == nullptr || square < least || (square == least && &unit < nearest)) &&
            willDo(unit)) {
            nearest = &unit;
            least = square;
        }
    });
    return nearest;
}

/// Calls visit(slot) for each monster within a radius that can be hurt, in no set order, and for a few twice.
void forEachMonsterNear(State& state, Vec2 centre, double radius, Hurts hurts, auto&& visit) {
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
    forEachLoose(state, centre, radius, [&](Slot slot) {
        if (canHurt(hurts, whereaboutsOf(state, slot))) {
            visit(slot);
        }
    });
}

/// The monsters within a radius that can be hurt, oldest first. The list is good until the next call.
const std::vector<Slot>& monstersNear(State& state, Vec2 centre, double radius, Hurts hurts);

} // namespace waymark::sim
