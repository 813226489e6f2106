#include "sim/crowd/crowd.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/combat/aiming.hpp"
#include "sim/crowd/ailments.hpp"
#include "sim/crowd/course.hpp"
#include "sim/crowd/flock.hpp"
#include "sim/field/footing.hpp"
#include "sim/model/state_fields.hpp"

#include <algorithm>
#include <array>

namespace waymark::sim {
namespace {

/// Calls visit(array) for each array that has an entry for every slot; `presence` last, so that visits may read it.
void forEachColumn(State& state, auto&& visit) {
    Fields<Monsters>::list([&](auto, auto column, auto...) { visit(state.monsters.*column); });
    visit(state.index.whereabouts);
    visit(state.index.held);
    visit(state.index.struck);
    visit(state.index.exposed);
    visit(state.index.reliance);
    visit(state.index.miscounted);
    visit(state.index.course);
    visit(state.index.steerer);
    visit(state.index.incoming);
    visit(state.index.victim);
    visit(state.index.presence);
}

bool steers(const State& state, Slot slot) {
    return kindOf(state, slot).movement == Movement::Steer;
}

auto alarmsOf(Index& index) {
    return std::array{&index.ailing, &index.wasting, &index.pacing, &index.turning, &index.acting, &index.aiming};
}

/// Has every stage that concerns its kind look at it afresh.
void rouse(State& state, Slot slot) {
    Index& index = state.index;
    const MonsterKind& kind = kindOf(state, slot);
    fileAgain(state, slot);
    index.whereabouts[slot] = workOutWhereabouts(state, slot);
    index.pacing.set(slot);
    index.surprises.add(positionOf(state, slot));
    notePace(state, slot);
    if (hasAura(kind)) {
        index.auraGivers.push_back(slot);
    }
    if (kind.channels || followsTicks(kind)) {
        index.acting.set(slot);
    }
    if (kind.weapon) {
        index.aiming.set(slot);
        index.longestWeapon = std::max(index.longestWeapon, kind.weapon->range);
    }
}

void enrol(State& state, Slot slot) {
    Index& index = state.index;
    const std::size_t offset = indexOf(state.monsters.id[slot]) - index.firstId;
    keepRoom(index.slotOfId, index.living);
    index.slotOfId.resize(offset + 1, noSlot);
    index.slotOfId[offset] = slot;
    index.presence[slot] = steers(state, slot) ? Presence::Steering : Presence::Walking;
    if (steers(state, slot)) {
        index.steerer[slot] = static_cast<std::uint32_t>(index.steering.size());
        index.steering.push_back({slot});
        index.wayward.push_back(slot);
        index.mostCorners = std::max(index.mostCorners, pathOf(state, slot).tokens().size() - 2);
        index.steeringPairs.resize((index.steering.size() + 1) / 2);
        index.steeringPairs.back().filedUntil[index.steerer[slot] % 2] = -1;
    }
    std::ranges::for_each(alarmsOf(index), &Alarms::add);
    rouse(state, slot);
}

/// Empties the lists but keeps their memory.
void enrolAll(State& state) {
    Index& index = state.index;
    std::ranges::for_each(alarmsOf(index), &Alarms::clear);
    for (const std::uint32_t place : index.spots) {
        releaseTower(index, place);
    }
    index.fastest = 0;
    index.mostCorners = 0;
    index.surprises.addAnywhere();
    index.steering.clear();
    index.steeringPairs.clear();
    index.wayward.clear();
    index.auraGivers.clear();
    index.wereHeld.clear();
    index.steerersGone.clear();
    index.slotOfId.clear();
    index.living = state.monsters.id.size();
    index.firstId =
        index.living > 0 ? static_cast<std::uint32_t>(state.monsters.id.front()) : state.monstersSpawned + 1;
    index.radar.reset(state.level->map.width, state.level->map.height, std::min(index.radar.size(), index.living));
    for (Slot slot = 0; slot < index.living; ++slot) {
        enrol(state, slot);
        state.afflictions.forEachActing(state.monsters.id[slot], [&](const Affliction&) {
            index.ailing.set(slot);
            index.wasting.set(slot);
        });
    }
    index.recount.clear();
    std::ranges::fill(index.miscounted, 0);
    std::ranges::fill(index.incoming, 0);
    for (const Shot& shot : state.inFlight) {
        if (const Slot slot = slotOf(state, shot.target); slot != noSlot) {
            recountShotsAt(state, slot);
        }
    }
}

Slot addMonster(State& state, MonsterKindId kindId, PathId path, double healthScale, Tick firstTick) {
    Monsters& monsters = state.monsters;
    const MonsterKind& kind = state.rules()[kindId];
    const auto slot = static_cast<Slot>(monsters.id.size());
    forEachColumn(state, [&](auto& column) {
        keepRoom(column, state.index.living);
        column.emplace_back();
    });
    monsters.id[slot] = idAt<MonsterId>(++state.monstersSpawned);
    monsters.kind[slot] = kindId;
    monsters.path[slot] = path;
    monsters.health[slot] = monsters.fullHealth[slot] = kind.health * healthScale;
    monsters.pace[slot] = kind.speed;
    monsters.since[slot] = state.tick;
    monsters.status[slot].bornAt = keepsTime(kind) ? firstTick : 0;
    ++state.index.living;
    return slot;
}

Slot admit(State& state, Slot slot) {
    enrol(state, slot);
    if (!steers(state, slot) && (isOnField(state, slot) ? tilesLeft(state, slot) <= slack
                                                        : pathOf(state, slot).endsAt(state.monsters.base[slot]))) {
        state.index.leaking.push_back(slot);
    }
    return slot;
}

/// The arc length of a walker, or of the nearest point on the leg that one who steers is flying.
double placeOnPath(const State& state, Slot slot) {
    const Path& path = pathOf(state, slot);
    if (!steers(state, slot)) {
        return std::min(distanceOf(state, slot), path.length());
    }
    const std::uint32_t token = waypointOf(state, slot);
    const Vec2 from = path.tokens()[token - 1];
    return path.lengthTo(token - 1) +
           distance(from, nearestOnSegment(from, path.tokens()[token], motionOf(state, slot).position));
}

} // namespace

Vec2 positionBefore(const State& state, Slot slot, double lag) {
    const Monsters& monsters = state.monsters;
    if (steers(state, slot)) {
        const auto [position, velocity] = motionOf(state, slot);
        return position - velocity * (lag / ticksPerSecond);
    }
    const double distance = distanceOf(state, slot) - lag * covered(1, monsters.pace[slot]);
    const double drawn = std::max(distance, monsters.base[slot]);
    return isOnField(state, slot) ? drawnOnField(state, slot, drawn) : pathOf(state, slot).poseAt(drawn).position;
}

std::uint32_t waypointOf(const State& state, Slot slot) {
    if (isOnField(state, slot)) {
        return waypointOnField(state, slot);
    }
    const Path& path = pathOf(state, slot);
    return steers(state, slot)
               ? std::min(state.monsters.waypoint[slot], static_cast<std::uint32_t>(path.tokens().size() - 1))
               : path.waypointAt(distanceOf(state, slot));
}

double workOutTilesLeft(const State& state, Slot slot) {
    if (isOnField(state, slot)) {
        return tilesLeftOnField(state, slot);
    }
    const Path& path = pathOf(state, slot);
    if (!steers(state, slot)) {
        return std::max(path.length() - distanceOf(state, slot), 0.0);
    }
    const std::uint32_t token = waypointOf(state, slot);
    return distance(motionOf(state, slot).position, path.tokens()[token]) + (path.length() - path.lengthTo(token));
}

double ailmentOf(const State& state, MonsterId monster, Ailment ailment) {
    double strongest = 0;
    state.afflictions.forEachActing(
        monster, [&](const Affliction& laid) { strongest = laid.ailment == ailment ? laid.amount : strongest; });
    return strongest;
}

bool isImmune(const MonsterKind& kind, Hindrance hindrance) {
    bool immune = false;
    forEachEffect(kind.effects, [&](const Resists auto& ability) { immune = immune || ability.resists(hindrance); });
    return immune;
}

Slot spawnMonster(State& state, MonsterKindId kind, PathId path, double healthScale) {
    const Slot slot = addMonster(state, kind, path, healthScale, state.tick);
    if (steers(state, slot)) {
        state.monsters.position[slot] = pathOf(state, slot).tokens().front();
        state.monsters.waypoint[slot] = 1;
    }
    if (isOnField(state, slot)) {
        setOut(state, slot);
    }
    return admit(state, slot);
}

Slot spawnYoung(State& state, MonsterKindId kind, Slot parent, int birthOrder) {
    // Walkers are born in a row, so that they can be seen and counted.
    constexpr double spacing = 0.25;
    Monsters& monsters = state.monsters;
    const Slot slot = addMonster(state, kind, monsters.path[parent],
                                 monsters.fullHealth[parent] / kindOf(state, parent).health, state.tick + 1);
    monsters.status[slot].unpaid = monsters.status[parent].unpaid;
    monsters.status[slot].bountyScale = monsters.status[parent].bountyScale;
    if (isOnField(state, slot) || isOnField(state, parent)) {
        setDownYoung(state, slot, parent, spacing * birthOrder);
    } else if (steers(state, slot)) {
        monsters.position[slot] = positionOf(state, parent);
        monsters.waypoint[slot] = waypointOf(state, parent);
    } else {
        monsters.base[slot] = std::max(placeOnPath(state, parent) - spacing * birthOrder, 0.0);
    }
    return admit(state, slot);
}

void changeKind(State& state, Slot slot, MonsterKindId kind) {
    Monsters& monsters = state.monsters;
    const double growth = state.rules()[kind].health / kindOf(state, slot).health;
    monsters.kind[slot] = kind;
    monsters.health[slot] *= growth;
    monsters.fullHealth[slot] *= growth;
    monsters.firing[slot] = 0;
    monsters.status[slot].bornAt = state.tick + 1;
    monsters.status[slot].strikesAt = 0;
    const MonsterKind& form = state.rules()[kind];
    if (!form.weapon && !form.channels) {
        monsters.nerve[slot] = {}; // Nothing could pin it now.
    }
    shedAfflictions(state, slot);
    recountShotsAt(state, slot);
    // One at rest faces its goal as of its last move, whatever its new kind makes for.
    const Vec2 heading = poseOf(state, slot).heading;
    rouse(state, slot);
    disturb(state, slot);
    state.index.course[slot].direction = heading;
    state.index.steerersMoved = true;
}

void removeMonster(State& state, Slot slot) {
    Index& index = state.index;
    const MonsterId id = state.monsters.id[slot];
    const Pose last = poseOf(state, slot);
    index.course[slot] = {last.position, last.heading, tilesLeft(state, slot)};
    index.radar.remove(slot);
    leaveFlock(state, slot);
    disturb(state, slot);
    if (index.presence[slot] == Presence::Steering) {
        index.steerersGone.push_back(slot);
    }
    index.departed.push_back(id);
    index.presence[slot] = Presence::Gone;
    index.slotOfId[indexOf(id) - index.firstId] = noSlot;
    if (--index.living == 0) {
        index.fastest = 0; // So that lookouts last longer among the slow who come next.
    }
    if (state.marked == id) {
        state.marked = MonsterId::None;
    }
}

void compact(State& state) {
    tidy(state);
    forEachColumn(state, [&](auto& column) {
        std::size_t kept = 0;
        for (Slot slot = 0; slot < column.size(); ++slot) {
            if (isAlive(state, slot)) {
                column[kept++] = column[slot];
            }
        }
        column.resize(kept);
    });
    enrolAll(state);
}

void reindexMonsters(State& state) {
    const std::size_t count = state.monsters.id.size();
    forEachColumn(state, [&](auto& column) { column.resize(count); });
    enrolAll(state);
    reindexAfflictions(state);
}

Event eventAbout(const State& state, EventType type, Slot slot, double value) {
    return {.tick = state.tick,
            .type = type,
            .monster = state.monsters.id[slot],
            .monsterKind = state.monsters.kind[slot],
            .at = positionOf(state, slot),
            .value = value};
}

} // namespace waymark::sim
