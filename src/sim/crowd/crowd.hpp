// Reading the monsters of a game, and adding and removing them.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

#include <span>

namespace waymark::sim {

inline bool isAlive(const State& state, Slot slot) {
    return state.index.presence[slot] != Presence::Gone;
}
inline std::size_t monsterCount(const State& state) {
    return state.index.living;
}
inline const MonsterKind& kindOf(const State& state, Slot slot) {
    return state.rules()[state.monsters.kind[slot]];
}
inline const Path& pathOf(const State& state, Slot slot) {
    return (*state.level)[state.monsters.path[slot]];
}

inline Gold scaledBounty(const MonsterKind& kind, double scale) {
    return static_cast<Gold>(std::floor(static_cast<double>(kind.bounty) * scale + 0.5 + slack));
}
/// What killing it would pay.
inline Gold bountyOf(const State& state, Slot slot) {
    const MonsterStatus& status = state.monsters.status[slot];
    return status.unpaid ? 0 : scaledBounty(kindOf(state, slot), status.bountyScale);
}

/// The slot of a living monster, or noSlot.
inline Slot slotOf(const State& state, MonsterId id) {
    const std::uint32_t offset = static_cast<std::uint32_t>(id) - state.index.firstId;
    return offset < state.index.slotOfId.size() ? state.index.slotOfId[offset] : noSlot;
}

/// Calls visit(slot) for each living monster, oldest first.
void forEachMonster(const State& state, auto&& visit) {
    for (Slot slot = 0; slot < state.monsters.id.size(); ++slot) {
        if (isAlive(state, slot)) {
            visit(slot);
        }
    }
}

/// The same, but it may leave out plain walkers, with no weapon and no ability that acts.
void forEachUnqueued(const State& state, auto&& visit) {
    forEachMonster(state, [&](Slot slot) {
        if (state.index.presence[slot] != Presence::Queued) {
            visit(slot);
        }
    });
}

inline Whereabouts whereaboutsOf(const State& state, Slot slot) {
    return state.index.whereabouts[slot];
}

/// Whether a column of Monsters is a later format's, and at its default for every living monster. See About.
template <class Value>
bool isUnusedColumn(const State& state, const std::vector<Value>& column, About about) {
    bool unused = about.format > 1;
    if constexpr (std::equality_comparable<Value>) {
        for (Slot slot = 0; unused && slot < column.size(); ++slot) {
            unused = column[slot] == Value{} || !isAlive(state, slot);
        }
    }
    return unused;
}

/// How far a pace carries in so many ticks. Every walker's place comes from this one product, so none drifts.
constexpr double covered(Tick ticks, double pace) {
    return static_cast<double>(ticks) * pace / ticksPerSecond;
}

/// A walker's arc length.
inline double distanceOf(const State& state, Slot slot) {
    const Monsters& monsters = state.monsters;
    return monsters.base[slot] + covered(state.tick - monsters.since[slot], monsters.pace[slot]);
}

inline double alongOf(const Trajectory& course, Tick now) {
    return course.base + covered(now - course.since, course.pace);
}

inline Vec2 positionOn(const Trajectory& course, Tick now) {
    return course.from + course.direction * (alongOf(course, now) - course.start);
}

Pose poseInLane(const State& state, Slot slot);

/// Once a monster has died or leaked, its slot still gives its last place and pose.
inline Vec2 positionOf(const State& state, Slot slot) {
    return state.index.presence[slot] == Presence::Queued ? poseInLane(state, slot).position
                                                          : positionOn(state.index.course[slot], state.tick);
}

inline Pose poseOf(const State& state, Slot slot) {
    if (state.index.presence[slot] == Presence::Queued) {
        return poseInLane(state, slot);
    }
    const Trajectory& course = state.index.course[slot];
    const bool steers = state.index.presence[slot] == Presence::Steering;
    return {positionOn(course, state.tick),
            steers ? unitOr(state.monsters.velocity[slot], course.direction) : course.direction};
}

/// Where a monster is drawn `lag` ticks (0 to 1) before the present one. Never feed this back into the game.
Vec2 positionBefore(const State& state, Slot slot, double lag);

/// The index of the token that it makes for; at the exit, the last.
std::uint32_t waypointOf(const State& state, Slot slot);

/// Tiles of path left; for one that steers, straight to its next token and then along the path.
double workOutTilesLeft(const State& state, Slot slot);
/// The same, from the index where it can be.
inline double tilesLeft(const State& state, Slot slot) {
    const Trajectory& course = state.index.course[slot];
    const Presence presence = state.index.presence[slot];
    return presence == Presence::Walking || presence == Presence::Gone ? course.whole - alongOf(course, state.tick)
                                                                       : workOutTilesLeft(state, slot);
}

/// A monster's own among a game's afflictions. Which half holds them cannot be predicted, so the search has no branch.
auto afflictionsOf(auto& all, MonsterId monster) {
    auto first = all.begin();
    for (auto count = std::ssize(all); count > 1; count -= count / 2) {
        first += first[count / 2].monster < monster ? count / 2 : 0;
    }
    first += first != all.end() && first->monster < monster ? 1 : 0;
    auto last = first;
    while (last != all.end() && last->monster == monster) {
        ++last;
    }
    return std::span(first, last);
}

/// Whether the next of a game's afflictions is a stronger one of the same ailment, on the same monster.
inline bool isOutdone(const std::vector<Affliction>& all, std::size_t place) {
    return place + 1 < all.size() && all[place + 1].monster == all[place].monster &&
           all[place + 1].ailment == all[place].ailment;
}

/// The strongest such ailment on a monster, or 0.
double ailmentOf(const State& state, MonsterId monster, Ailment ailment);

/// Whether it could leave its way to run at a tower.
inline bool mayCharge(const MonsterKind& kind) {
    return kind.movement == Movement::Steer && !kind.effects.empty();
}

bool isImmune(const MonsterKind& kind, Hindrance hindrance);

// The rest is for the simulation's own steps, and for tests that stage a scene.

/// The gone stay in a list until it is compacted, so it is given room for them while the crowd is still growing.
void keepRoom(auto& list, std::size_t living) {
    if (const std::size_t room = 2 * living + 64; list.capacity() < room) {
        list.reserve(2 * room);
    }
}

/// Adds a monster at the start of a path.
Slot spawnMonster(State& state, MonsterKindId kind, PathId path, double healthScale);
/// Adds the young of a monster, where that one stands.
Slot spawnYoung(State& state, MonsterKindId kind, Slot parent, int birthOrder);
/// Changes its kind to one that moves alike.
void changeKind(State& state, Slot slot, MonsterKindId kind);
void removeMonster(State& state, Slot slot);
/// Lays an ailment on a monster for the `duration` seconds after this tick, unless it is immune.
void afflict(State& state, Slot slot, Ailment ailment, double amount, double duration, TowerId tower = TowerId::None);
/// As afflict, for many in a row: until `settleAfflictions`, only exposure tells.
void afflictSoon(State& state, Slot slot, Ailment ailment, double amount, double duration,
                 TowerId tower = TowerId::None);
void settleAfflictions(State& state);
void reindexMonsters(State& state);

Event eventAbout(const State& state, EventType type, Slot slot, double value = 0);

} // namespace waymark::sim
