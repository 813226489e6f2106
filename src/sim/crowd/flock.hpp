// Moving all the monsters that steer.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

void steerAll(State& state);

/// Makes Monsters the truth about one that steers again, until its next move: for when anything about it is to change.
void leaveFlock(State& state, Slot slot);

/// Where one that steers was as this tick began, unless it was born on it.
inline Vec2 positionLastTick(const State& state, Slot slot) {
    const std::size_t place = state.index.steerer[slot];
    return state.index.steeringPairs[place / 2].before[place % 2];
}

} // namespace waymark::sim
