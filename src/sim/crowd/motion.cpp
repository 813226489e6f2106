#include "sim/crowd/motion.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/combat/nerve.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

Vec2 goalOf(const State& state, Slot slot) {
    return quarryOf(state, slot).value_or(pathOf(state, slot).tokens()[waypointOf(state, slot)]);
}

/// Forgets what has run out, and notes each monster's exposure and the share of its speed that it loses.
void gatherSlows(State& state) {
    std::erase_if(state.afflictions, [&](const Affliction& affliction) {
        const Slot slot = slotOf(state, affliction.monster);
        if (slot != noSlot && affliction.ailment == Ailment::Expose) {
            state.index.exposed[slot] = 0;
        }
        return affliction.until < state.tick || slot == noSlot;
    });
    const std::vector<Affliction>& all = state.afflictions;
    for (std::size_t place = 0; place < all.size(); ++place) {
        const Affliction& affliction = all[place];
        if (affliction.ailment == Ailment::Expose) {
            state.index.exposed[slotOf(state, affliction.monster)] = affliction.amount; // The strongest comes last.
        } else if ((affliction.ailment == Ailment::Slow || affliction.ailment == Ailment::Hasten) &&
                   !isOutdone(all, place)) {
            const Slot slot = slotOf(state, affliction.monster);
            loosen(state, slot);
            double& slow = state.index.slow[slot];
            slow = affliction.ailment == Ailment::Slow ? std::min(affliction.amount, strongestSlow)
                                                       : 1 - (1 - slow) * (1 + std::min(affliction.amount, 1.0));
        }
    }
}

/// Adds those that are pinned, wind up or are held.
void gatherHalts(State& state) {
    Index& index = state.index;
    for (const Slot slot : index.acting) {
        if (state.monsters.status[slot].strikesAt > 0) {
            index.slow[slot] = 1;
        } else if (isPinned(state, slot)) {
            index.slow[slot] = 1 - (1 - index.slow[slot]) * state.rules().hit.pinnedPace;
        }
    }
    for (const Unit& unit : state.units) {
        if (const Slot held = slotOf(state, unit.holding); held != noSlot) {
            loosen(state, held);
            index.slow[held] = 1;
            ++state.monsters.held[held];
        }
    }
}

/// Says whether it is out.
bool walk(State& state, Slot slot, double pace) {
    Monsters& monsters = state.monsters;
    if (pace != monsters.pace[slot]) {
        monsters.base[slot] += covered(state.tick - 1 - monsters.since[slot], monsters.pace[slot]);
        monsters.since[slot] = state.tick - 1;
        monsters.pace[slot] = pace;
    }
    const Path& path = pathOf(state, slot);
    const double distance = distanceOf(state, slot);
    state.index.pose[slot] = path.poseAt(distance);
    return path.endsAt(distance);
}

/// Says whether it is out.
bool fly(State& state, Slot slot) {
    const MonsterKind& kind = kindOf(state, slot);
    Monsters& monsters = state.monsters;
    const std::span<const Vec2> tokens = pathOf(state, slot).tokens();
    const std::optional<Vec2> quarry = quarryOf(state, slot);
    Vec2& position = monsters.position[slot];
    std::uint32_t& waypoint = monsters.waypoint[slot];
    const bool reached = steer(position, monsters.velocity[slot], quarry.value_or(tokens[waypoint]),
                               {monsters.pace[slot], kind.acceleration, kind.friction});
    if (quarry) {
        ++monsters.hunted[slot];
    } else if (reached) {
        ++waypoint;
        while (waypoint < tokens.size() && within(position, tokens[waypoint], steeringReach)) {
            ++waypoint;
        }
    }
    return waypoint == tokens.size();
}

/// Says whether anyone is left in the lane.
bool listAtExit(State& state, const Path& path, Lane& lane) {
    Index& index = state.index;
    const double speed = state.rules()[lane.kind].speed;
    for (std::size_t place = lane.front; place < lane.entries.size(); ++place) {
        const Lane::Entry entry = lane.entries[place];
        if (index.presence[entry.slot] != Presence::Queued) {
            lane.front += place == lane.front ? 1 : 0;
        } else if (path.endsAt(covered(state.tick - entry.since, speed))) {
            index.leaking.push_back(entry.slot);
        } else {
            break;
        }
    }
    return lane.front < lane.entries.size();
}

/// Also moves the lanes that have emptied to the back, where no search looks.
void listQueuedAtExit(State& state) {
    const Path* path = state.level->paths.data();
    for (std::vector<Lane>& lanes : state.index.lanes) {
        for (auto lane = lanes.begin(); lane != lanes.end() && !lane->entries.empty();) {
            if (listAtExit(state, *path, *lane)) {
                ++lane;
            } else {
                lane->entries.clear();
                lane->front = 0;
                std::rotate(lane, lane + 1, lanes.end());
            }
        }
        ++path;
    }
}

} // namespace

std::optional<Vec2> quarryOf(const State& state, Slot slot) {
    const MonsterKind& kind = kindOf(state, slot);
    if ((kind.hunts == 0 && kind.effects.empty()) || state.monsters.hunted[slot] >= huntingTicks) {
        return std::nullopt;
    }
    const Vec2 from = state.monsters.position[slot];
    const Unit* hunted =
        kind.hunts > 0 ? nearestUnit(state, from, kind.hunts, [](const Unit&) { return true; }) : nullptr;
    if (hunted != nullptr) {
        return hunted->position;
    }
    return kind.effects.empty() ? std::nullopt : lureOf(state, slot);
}

Pose workOutPose(const State& state, Slot slot) {
    const Path& path = pathOf(state, slot);
    if (kindOf(state, slot).movement == Movement::Walk) {
        return path.poseAt(distanceOf(state, slot));
    }
    const Vec2 position = state.monsters.position[slot];
    const Vec2 velocity = state.monsters.velocity[slot];
    const Vec2 onward = velocity == Vec2{} ? goalOf(state, slot) - position : velocity;
    return {position, unitOr(onward, path.segments().front().direction)};
}

[[gnu::flatten]] void moveMonsters(State& state) {
    Index& index = state.index;
    if (std::erase_if(index.loose, [&](Slot slot) { return !isAlive(state, slot); }) > 0) {
        std::erase_if(index.armed, [&](Slot slot) { return !isAlive(state, slot); });
        std::erase_if(index.acting, [&](Slot slot) { return !isAlive(state, slot); });
    }
    gatherSlows(state);
    gatherHalts(state);
    index.steering.clear();
    for (const Slot slot : index.loose) {
        const MonsterKind& kind = kindOf(state, slot);
        const double pace = kind.speed * (1 - std::exchange(index.slow[slot], 0));
        if (kind.movement == Movement::Steer) {
            state.monsters.pace[slot] = pace;
            index.steering.push_back(slot);
        } else if (walk(state, slot, pace)) {
            index.leaking.push_back(slot);
        }
    }
    // Steering is a long chain of roots and divisions. In loops of their own, the processor overlaps one with the next.
    for (const Slot slot : index.steering) {
        if (fly(state, slot)) {
            index.leaking.push_back(slot);
        }
    }
    for (const Slot slot : index.steering) {
        index.pose[slot] = workOutPose(state, slot);
    }
    listQueuedAtExit(state);
}

} // namespace waymark::sim
