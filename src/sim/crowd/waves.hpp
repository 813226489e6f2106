// When waves start and what they spawn.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

/// Wave `number`, from 0, or null past the last. In endless mode the last few come round again.
const Wave* waveAt(const State& state, std::int64_t number);
inline const Wave* nextWave(const State& state) {
    return waveAt(state, state.schedule.started);
}

/// What difficulty and endless mode multiply that wave's health by.
double healthFactor(const State& state, std::int64_t number);

inline bool isSpawning(const State& state) {
    return !state.schedule.spawned.empty();
}

/// The ticks of waiting that a call would skip now. There must be a next wave.
Tick ticksToNextWave(const State& state);

// The rest is for the simulation's own steps.

void startWave(State& state, Tick tick, Events& events);
/// False only if no wave starts on this tick, and no monster is due.
inline bool maySpawn(const State& state) {
    const auto& spawns = state.index.spawns;
    return isSpawning(state) ? spawns.empty() || spawns.front().first <= state.tick
                             : state.schedule.nextAt.value_or(never) <= state.tick;
}
void spawnDue(State& state, Events& events);
/// Starts the clock of a wave that waited for a clear map.
void noteClearMap(State& state);

} // namespace waymark::sim
