#include "sim/crowd/waves.hpp"

#include "sim/crowd/crowd.hpp"

#include <algorithm>
#include <array>
#include <functional>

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

/// Spawns what is due of the present wave, group by group, and says whether any monster of it is left.
bool spawnGroups(State& state, Events& events) {
    Schedule& schedule = state.schedule;
    auto& spawns = state.index.spawns;
    const Wave& wave = *waveAt(state, schedule.started - 1);
    const double factor = healthFactor(state, schedule.started - 1);
    const auto dueAt = [&](std::size_t place) {
        return schedule.startedAt + wave.groups[place].spawnOffset(schedule.spawned[place]);
    };
    const auto queue = [&](std::size_t place) {
        if (schedule.spawned[place] < wave.groups[place].count) {
            spawns.emplace_back(std::max(dueAt(place), state.tick), place);
            std::ranges::push_heap(spawns, std::greater{});
        }
    };
    if (spawns.empty()) {
        for (std::size_t place = 0; place < wave.groups.size(); ++place) {
            queue(place);
        }
    }
    while (!spawns.empty() && spawns.front().first <= state.tick) {
        std::ranges::pop_heap(spawns, std::greater{});
        const std::size_t place = spawns.back().second;
        spawns.pop_back();
        const Group& group = wave.groups[place];
        for (int& k = schedule.spawned[place]; k < group.count && dueAt(place) <= state.tick; ++k) {
            const Slot slot =
                spawnMonster(state, group.monster, group.paths[k % group.paths.size()], group.healthScale * factor);
            state.monsters.status[slot].bountyScale = group.bountyScale;
            events.push_back(eventAbout(state, EventType::Spawn, slot));
        }
        queue(place);
    }
    return !spawns.empty();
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
    state.gold += nextWave(state)->gold;
    schedule.startedAt = tick;
    schedule.nextAt.reset();
    ++schedule.started;
    events.push_back({.tick = tick, .type = EventType::Wave, .value = static_cast<double>(schedule.started)});
}

void spawnDue(State& state, Events& events) {
    Schedule& schedule = state.schedule;
    // A wave with no delay starts on the very tick of the last spawn before it.
    while (maySpawn(state)) {
        if (!isSpawning(state)) {
            startWave(state, state.tick, events);
        }
        if (spawnGroups(state, events)) {
            return;
        }
        schedule.spawned.clear();
        if (const Wave* wave = nextWave(state); wave != nullptr && !wave->whenClear && !state.setup.sandbox) {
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
