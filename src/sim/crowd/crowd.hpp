// Reading the monsters of a game, and adding and removing them.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

#include <algorithm>
#include <utility>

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

/// As slotOf, but it also finds a monster that died or leaked on the tick just run.
inline Slot lastSlotOf(const State& state, MonsterId id) {
    if (const Slot slot = slotOf(state, id); slot != noSlot) {
        return slot;
    }
    const std::vector<MonsterId>& ids = state.monsters.id;
    const auto found = std::ranges::lower_bound(ids, id);
    return found != ids.end() && *found == id ? static_cast<Slot>(found - ids.begin()) : noSlot;
}

/// Calls visit(slot) for each living monster, oldest first.
void forEachMonster(const State& state, auto&& visit) {
    for (Slot slot = 0; slot < state.monsters.id.size(); ++slot) {
        if (isAlive(state, slot)) {
            visit(slot);
        }
    }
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

struct Motion {
    Vec2 position;
    Vec2 velocity;
};

/// Monsters::position and velocity, up to date.
inline Motion motionOf(const State& state, Slot slot) {
    const Index& index = state.index;
    if (const std::size_t place = index.steerer[slot];
        index.presence[slot] == Presence::Steering && index.steering[place].plain) {
        const SteeringPair& pair = index.steeringPairs[place / 2];
        return {pair.position[place % 2], pair.velocity[place % 2]};
    }
    return {state.monsters.position[slot], state.monsters.velocity[slot]};
}

/// Once a monster has died or leaked, its slot still gives its last place and pose.
inline Vec2 positionOf(const State& state, Slot slot) {
    return state.index.presence[slot] == Presence::Steering ? motionOf(state, slot).position
                                                            : positionOn(state.index.course[slot], state.tick);
}

inline Pose poseOf(const State& state, Slot slot) {
    const Trajectory& course = state.index.course[slot];
    if (state.index.presence[slot] == Presence::Steering) {
        const auto [position, velocity] = motionOf(state, slot);
        return {position, unitOr(velocity, course.direction)};
    }
    return {positionOn(course, state.tick), course.direction};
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
    return state.index.presence[slot] == Presence::Steering ? workOutTilesLeft(state, slot)
                                                            : course.whole - alongOf(course, state.tick);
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
inline void lowerReliance(Index& index, Slot slot, Reliance most) {
    index.anyLetDown |= index.reliance[slot] > most;
    index.reliance[slot] = std::min(index.reliance[slot], most);
}
/// For when it is no longer where, or as easy to see as, its course has it: all who count on that must look again.
inline void disturb(State& state, Slot slot) {
    state.index.aiming.hasten(slot);
    lowerReliance(state.index, slot, Reliance::Nothing);
}
/// For when its threat may have changed at a stroke.
inline void reappraise(State& state, Slot slot) {
    lowerReliance(state.index, slot, Reliance::Course);
}
inline void setFiring(State& state, Slot slot, bool firing) {
    if ((state.monsters.firing[slot] != 0) != firing) {
        state.monsters.firing[slot] = firing ? 1 : 0;
        reappraise(state, slot);
    }
}
/// False only if the shots in flight will not kill it. Good while towers fire.
inline bool mayBeDoomed(const State& state, Slot slot) {
    return state.index.incoming[slot] >= state.monsters.health[slot];
}
/// For when it has a new pace.
inline void notePace(State& state, Slot slot) {
    if (state.monsters.pace[slot] > state.index.fastest) {
        state.index.fastest = state.monsters.pace[slot];
        state.index.surprises.addAnywhere();
    }
}
/// For when the shots on their way to it, or what they would do to it, have changed.
inline void recountShotsAt(State& state, Slot slot) {
    if (state.index.miscounted[slot] == 0) {
        state.index.miscounted[slot] = 1;
        state.index.recount.push_back(slot);
    }
}
/// Whatever takes health from a monster ends here.
inline void lowerHealth(State& state, Slot slot, double left) {
    state.monsters.health[slot] = left;
    state.index.acting.hasten(slot);
    if (state.index.reliance[slot] == Reliance::Threat && mayBeDoomed(state, slot)) {
        recountShotsAt(state, slot); // Which tells whether those still in flight are enough.
    }
}
void reindexMonsters(State& state);

Event eventAbout(const State& state, EventType type, Slot slot, double value = 0);

} // namespace waymark::sim
