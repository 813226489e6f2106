#include "sim/crowd/waves.hpp"

#include "sim/crowd/crowd.hpp"

#include <algorithm>
#include <array>

namespace waymark::sim {
namespace {

constexpr std::array<double, 3> healthByDifficulty{0.75, 1, 1.25};

constexpr std::int64_t endlessCycle = 4; // How many of the last waves come round again.
constexpr double endlessGrowth = 1.15;   // Of health, with each wave past the last.
constexpr double endlessCeiling = 1e9;
constexpr double endlessLeastDelay = 10; // Without a gap, a level of instant waves would never finish a tick.

std::int64_t wavesIn(const State& state) {
    return static_cast<std::int64_t>(state.level->waves.size());
}

Tick delayOfNext(const State& state) {
    const Wave& wave = *nextWave(state);
    const bool repeated = state.schedule.started >= wavesIn(state);
    const Tick delay = toTicks(repeated ? std::max(wave.delay, endlessLeastDelay) : wave.delay);
    return wave.whenClear ? std::max<Tick>(delay, 1) : delay;
}

/// Spawns what is due of the present wave, and says when its next monster is, if any is left.
std::optional<Tick> spawnGroups(State& state, Events& events) {
    Schedule& schedule = state.schedule;
    const Wave& wave = *waveAt(state, schedule.started - 1);
    const double factor = healthFactor(state, schedule.started - 1);
    std::optional<Tick> next;
    for (std::size_t place = 0; place < wave.groups.size(); ++place) {
        const Group& group = wave.groups[place];
        for (int& k = schedule.spawned[place]; k < group.count; ++k) {
            if (const Tick due = schedule.startedAt + group.spawnOffset(k); due > state.tick) {
                next = std::min(next.value_or(due), due);
                break;
            }
            const PathId path = group.paths[k % group.paths.size()];
            const Slot slot = spawnMonster(state, group.monster, path, group.healthScale * factor);
            events.push_back(eventAbout(state, EventType::Spawn, slot));
        }
    }
    return next;
}

} // namespace

const Wave* waveAt(const State& state, std::int64_t number) {
    const std::int64_t count = wavesIn(state);
    if (number < count) {
        return &state.level->waves[number];
    }
    const std::int64_t cycle = std::min(count, endlessCycle);
    return state.setup.endless ? &state.level->waves[count - cycle + (number - count) % cycle] : nullptr;
}

double healthFactor(const State& state, std::int64_t number) {
    double factor = healthByDifficulty[indexOf(state.setup.difficulty)] * state.setup.health;
    for (std::int64_t wave = wavesIn(state); wave <= number && factor < endlessCeiling; ++wave) {
        factor *= endlessGrowth;
    }
    return factor;
}

Tick ticksToNextWave(const State& state) {
    return state.schedule.nextAt ? std::max<Tick>(*state.schedule.nextAt - (state.tick + 1), 0) : delayOfNext(state);
}

void startWave(State& state, Tick tick, Events& events) {
    Schedule& schedule = state.schedule;
    schedule.spawned.assign(nextWave(state)->groups.size(), 0);
    schedule.startedAt = tick;
    schedule.nextAt.reset();
    ++schedule.started;
    state.index.nextSpawn = tick;
    events.push_back({.tick = tick, .type = EventType::Wave, .value = static_cast<double>(schedule.started)});
}

void spawnDue(State& state, Events& events) {
    Schedule& schedule = state.schedule;
    // A wave with no delay starts on the very tick of the last spawn before it.
    while (isSpawning(state) ? state.tick >= state.index.nextSpawn
                             : schedule.nextAt && *schedule.nextAt <= state.tick) {
        if (!isSpawning(state)) {
            startWave(state, state.tick, events);
        }
        if (const std::optional<Tick> next = spawnGroups(state, events)) {
            state.index.nextSpawn = *next;
            return;
        }
        schedule.spawned.clear();
        if (const Wave* wave = nextWave(state); wave != nullptr && !wave->whenClear) {
            schedule.nextAt = state.tick + delayOfNext(state);
        }
    }
}

void noteClearMap(State& state) {
    if (!isSpawning(state) && !state.schedule.nextAt && nextWave(state) != nullptr) {
        state.schedule.nextAt = state.tick + delayOfNext(state);
    }
}

} // namespace waymark::sim
