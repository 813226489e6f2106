// Locks. A turret that faces its target, and can turn faster than the target can go round it, faces it on every tick
// that follows. Its aim is then a formula of the tick, and is worked out only when something reads it.
#pragma once

#include "sim/combat/vigil.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/flock.hpp"

namespace waymark::sim {

inline Vec2 bearingTo(const Tower& tower, Vec2 position) {
    return unitOr(position - centreOf(tower.at), tower.aim);
}

inline Vec2 aimByLock(const State& state, const Tower& tower, const Lock& lock, Slot slot) {
    return bearingTo(tower, lock.steers ? positionOf(state, slot) : positionOn(lock.course, state.tick));
}

/// Where a tower's turret points.
inline Vec2 aimOf(const State& state, const Tower& tower) {
    const auto place = static_cast<std::size_t>(&tower - state.towers.data());
    const Slot slot = state.index.untidy ? state.index.lockedOn[place] : noSlot;
    return slot != noSlot ? aimByLock(state, tower, state.index.towers[place].lock, slot) : tower.aim;
}

// The rest is for the simulation's own steps.

/// Gives a tower the aim that it had after the last tick, for which its lock held.
inline void recallAim(const State& state, Tower& tower, const Lock& lock, Slot slot) {
    tower.aim = bearingTo(tower, !lock.steers           ? positionOn(lock.course, state.tick - 1)
                                 : isAlive(state, slot) ? positionLastTick(state, slot)
                                                        : positionOf(state, slot));
}

/// For a tower that sees and faces its target. The lock may hold for this tick alone.
inline void lockOn(State& state, std::size_t place, Slot slot) {
    Index& index = state.index;
    TowerCache& cache = index.towers[place];
    // Any nearer, one tick's movement could swing the bearing by more than the turret turns.
    const double leastRange = (covered(1, state.monsters.pace[slot]) + hair) / cache.turnChord + hair;
    cache.lock = {state.tick + ticksInSight(state, slot, state.towers[place], cache.range, leastRange) - 1,
                  index.presence[slot] == Presence::Steering, index.course[slot]};
    index.lockedOn[place] = slot;
    index.followed[slot] = 1;
}

/// For a tower whose aim is up to date.
inline void unlock(Index& index, std::size_t place) {
    index.towers[place].lock.until = longAgo;
    index.lockedOn[place] = noSlot;
}

/// Ends any lock, and has the tower look at everything afresh on the next tick.
inline void wakeTower(Index& index, std::size_t place) {
    index.towers[place].lock.until = longAgo;
    index.firing.set(static_cast<std::uint32_t>(place));
}

/// Both, for a tidy game whose slots or places are changing.
inline void releaseTower(Index& index, std::size_t place) {
    unlock(index, place);
    wakeTower(index, place);
}

} // namespace waymark::sim
