// Locks. While a turret is sure to see its target it just turns toward it, so its aim is worked out only when something
// reads it. It can turn faster than the target can go round it, so once it faces the target it goes on doing so.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// Where a tower's turret points.
Vec2 aimOf(const State& state, const Tower& tower);

// The rest is for the simulation's own steps.

/// For a tower that sees its target, and has not yet turned on this tick. The lock may hold for this tick alone.
void lockOn(State& state, std::size_t place, Slot slot);

/// Gives a locked tower the aim that it has after this tick or the last, which must be later than Lock::turnedTo.
/// Returns the bearing of its target then.
Vec2 turnTo(State& state, std::size_t place, Tick tick);

/// The same, for one that may have that aim already.
inline void recallAim(State& state, std::size_t place, Tick tick) {
    if (state.index.towers[place].lock.turnedTo != tick) {
        turnTo(state, place, tick);
    }
}

/// Ends each lock on a monster that has been disturbed, and each tenure of one that has been reappraised.
void wakeTowersLetDown(State& state);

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
