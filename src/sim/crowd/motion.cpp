#include "sim/crowd/motion.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/combat/nerve.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/field/roaming.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

/// More than any rounding of an arc length.
constexpr double hair = 1000 * slack;

Vec2 nextTokenOf(const State& state, Slot slot) {
    return isOnField(state, slot) ? nextCentreOf(state, slot) : pathOf(state, slot).tokens()[waypointOf(state, slot)];
}

/// Waiting until they are an eighth of the list spreads the cost to a constant for each.
void forgetTheGone(State& state) {
    Index& index = state.index;
    if (index.goneLoose * 8 <= index.loose.size()) {
        return;
    }
    const auto isGone = [&](Slot slot) { return !isAlive(state, slot); };
    std::erase_if(index.loose, isGone);
    std::erase_if(index.armed, isGone);
    std::erase_if(index.acting, isGone);
    std::erase_if(index.walking, [&](const Walker& walker) { return isGone(walker.slot); });
    std::erase_if(index.steering, [&](const Steerer& steerer) { return isGone(steerer.slot); });
    index.goneLoose = 0;
    spoilGrid(state);
}

/// The share of its speed that it loses on this tick, to be changed.
double& slowOf(State& state, Slot slot) {
    loosen(state, slot);
    state.index.hindered.push_back(slot);
    return state.index.slow[slot];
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
            double& slow = slowOf(state, slotOf(state, affliction.monster));
            slow = affliction.ailment == Ailment::Slow
                       ? std::min(affliction.amount, strongestSlow)
                       : 1 - (1 - slow) * (1 + std::min(affliction.amount, mostHaste - 1));
        }
    }
}

/// Adds those that are pinned, wind up or are held.
void gatherHalts(State& state) {
    for (const Slot slot : state.index.acting) {
        if (state.monsters.status[slot].strikesAt > 0) {
            slowOf(state, slot) = 1;
        } else if (isPinned(state, slot)) {
            double& slow = slowOf(state, slot);
            slow = 1 - (1 - slow) * state.rules().hit.pinnedPace;
        }
    }
    for (const Unit& unit : state.units) {
        if (const Slot held = slotOf(state, unit.holding); held != noSlot) {
            slowOf(state, held) = 1;
            ++state.monsters.held[held];
        }
    }
}

/// Only those hindered on this tick or the last can change their pace.
void setPaces(State& state) {
    Index& index = state.index;
    Monsters& monsters = state.monsters;
    const auto before = std::ssize(index.hindered);
    if (!state.afflictions.empty()) {
        gatherSlows(state);
    }
    gatherHalts(state);
    for (const Slot slot : index.hindered) {
        const MonsterKind& kind = kindOf(state, slot);
        if (const double pace = kind.speed * (1 - index.slow[slot]); pace != monsters.pace[slot]) {
            if (kind.movement == Movement::Walk) {
                monsters.base[slot] += covered(state.tick - 1 - monsters.since[slot], monsters.pace[slot]);
                monsters.since[slot] = state.tick - 1;
            }
            monsters.pace[slot] = pace;
            index.fastestPace = std::max(index.fastestPace, pace);
        }
    }
    index.hindered.erase(index.hindered.begin(), index.hindered.begin() + before);
    for (const Slot slot : index.hindered) {
        index.slow[slot] = 0;
    }
}

/// Places a walker that has left its piece, and finds the next.
[[gnu::noinline]] void turn(State& state, Walker& walker) {
    const Slot slot = walker.slot;
    if (!isAlive(state, slot)) {
        walker.end = std::numeric_limits<double>::max();
        return;
    }
    const double along = distanceOf(state, slot);
    if (isOnField(state, slot)) {
        catchUp(state, slot);
        const Stride& stride = state.monsters.stride[slot];
        const auto steps = static_cast<double>(stride.steps);
        const Vec2 direction = directionOf(stride.heading);
        walker = {slot,         centreOf(stride.to) - direction,
                  direction,    steps - 1,
                  steps - hair, steps + state.index.ways->flow.stepsFrom(stride.to, stride.leg)};
        state.index.pose[slot] = poseOnField(state, slot);
    } else {
        const Path& path = pathOf(state, slot);
        const Segment& segment = path.segmentAt(along);
        walker = {slot,         segment.from, segment.direction, segment.start, segment.start + segment.length - hair,
                  path.length()};
        state.index.pose[slot] = path.poseOn(segment, along);
    }
    state.index.left[slot] = std::max(walker.whole - along, 0.0);
    if (along >= walker.whole - slack) {
        state.index.leaking.push_back(slot);
    }
}

void walkAll(State& state) {
    const Tick now = state.tick;
    const double* const base = state.monsters.base.data();
    const Tick* const since = state.monsters.since.data();
    const double* const pace = state.monsters.pace.data();
    Pose* const pose = state.index.pose.data();
    double* const left = state.index.left.data();
    for (Walker& walker : state.index.walking) {
        const Slot slot = walker.slot;
        if (const double along = base[slot] + covered(now - since[slot], pace[slot]); along < walker.end) {
            pose[slot].position = walker.from + walker.direction * (along - walker.start);
            left[slot] = walker.whole - along;
        } else {
            turn(state, walker);
        }
    }
}

/// Says whether it is out.
bool fly(State& state, const Steerer& steerer) {
    const Slot slot = steerer.slot;
    Monsters& monsters = state.monsters;
    monsters.hunted[slot] += steerer.hunts ? 1 : 0;
    if (isOnField(state, slot)) {
        return slideOnField(state, slot, steerer.hunts);
    }
    Vec2& position = monsters.position[slot];
    if (!coast(position, monsters.velocity[slot], steerer.goal, monsters.pace[slot]) || steerer.hunts) {
        return false;
    }
    const std::span<const Vec2> tokens = pathOf(state, slot).tokens();
    std::uint32_t& waypoint = ++monsters.waypoint[slot];
    while (waypoint < tokens.size() && within(position, tokens[waypoint], steeringReach)) {
        ++waypoint;
    }
    return waypoint == tokens.size();
}

/// Steering is a long chain of roots and divisions. In short loops, the processor overlaps one monster with the next.
void steerAll(State& state) {
    Index& index = state.index;
    Monsters& monsters = state.monsters;
    const auto forEach = [&](auto&& visit) {
        for (Steerer& steerer : index.steering) {
            if (isAlive(state, steerer.slot)) {
                visit(steerer, steerer.slot);
            }
        }
    };
    forEach([&](Steerer& steerer, Slot slot) {
        const MonsterKind& kind = kindOf(state, slot);
        const std::optional<Vec2> quarry =
            kind.hunts == 0 && kind.effects.empty() ? std::nullopt : quarryOf(state, slot);
        steerer.hunts = quarry.has_value();
        steerer.goal = quarry                   ? *quarry
                       : isOnField(state, slot) ? nextCentreOf(state, slot)
                                                : pathOf(state, slot).tokens()[monsters.waypoint[slot]];
        monsters.velocity[slot] = pulledToward(steerer.goal, monsters.position[slot], monsters.velocity[slot],
                                               kind.acceleration, kind.friction);
    });
    forEach([&](const Steerer&, Slot slot) {
        monsters.velocity[slot] = cappedAt(monsters.pace[slot], monsters.velocity[slot]);
    });
    forEach([&](const Steerer& steerer, Slot slot) {
        if (fly(state, steerer)) {
            index.leaking.push_back(slot);
        }
        const Vec2 velocity = monsters.velocity[slot];
        const double speed = length(velocity);
        index.pose[slot] = speed > 0 ? Pose{monsters.position[slot], velocity / speed} : workOutPose(state, slot);
    });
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
    state.index.anyQueued = false;
    for (std::vector<Lane>& lanes : state.index.lanes) {
        for (auto lane = lanes.begin(); lane != lanes.end() && !lane->entries.empty();) {
            if (listAtExit(state, *path, *lane)) {
                state.index.anyQueued = true;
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

void notePlace(State& state, Slot slot) {
    state.index.pose[slot] = workOutPose(state, slot);
    state.index.left[slot] = kindOf(state, slot).movement == Movement::Walk ? workOutTilesLeft(state, slot) : -1;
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
    state.index.wakesAt[slot] = 0;
    spoilGrid(state);
}

void followNewWays(State& state) {
    Index& index = state.index;
    for (Walker& walker : index.walking) {
        if (const Slot slot = walker.slot; isAlive(state, slot) && isOnField(state, slot)) {
            const Stride& stride = state.monsters.stride[slot];
            walker.whole = static_cast<double>(stride.steps + index.ways->flow.stepsFrom(stride.to, stride.leg));
            index.left[slot] = std::max(walker.whole - distanceOf(state, slot), 0.0);
            if (isOnCentre(state, slot)) {
                index.pose[slot] = poseOnField(state, slot);
            }
        }
    }
    for (const Steerer& steerer : index.steering) {
        if (isAlive(state, steerer.slot)) {
            notePlace(state, steerer.slot);
        }
    }
}

[[gnu::flatten]] void moveMonsters(State& state) {
    Index& index = state.index;
    forgetTheGone(state);
    setPaces(state);
    walkAll(state);
    if (!index.steering.empty()) {
        steerAll(state);
    }
    if (index.anyQueued) {
        listQueuedAtExit(state);
    }
    index.grid.drift += index.fastestPace * (1.001 / ticksPerSecond);
}

} // namespace waymark::sim
