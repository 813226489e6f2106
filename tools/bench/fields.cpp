// An open field of 128 x 128 tiles with 10,000 walkers: a tick, and a build that sends them all another way.
#include "bench.hpp"
#include "sim/commands.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/step.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace waymark::bench {
namespace {

constexpr int fieldSide = 128;

/// Twenty spawns face twenty exits across 500 towers, as the lanes of the other crowds do.
std::string fieldText() {
    std::vector<std::string> rows(fieldSide, std::string(fieldSide, '.'));
    std::vector<std::string> towers;
    for (int lane = 0; lane < 20; ++lane) {
        const int y = 4 + 6 * lane;
        rows[y].front() = 'S';
        rows[y].back() = 'E';
        for (int tower = 0; tower < 25; ++tower) {
            towers.push_back(fmt::format(R"({{"tower": "gun", "at": [{}, {}]}})", 3 + 5 * tower, y + tower % 4 - 1));
        }
    }
    return fmt::format(
        R"({{"routing": "open", "gold": 1000000000, "lives": 1000000000, "map": ["{}"], "placed": [{}], "allow": ["gun"],
        "towers": {{"gun": {{"cost": 1, "range": 3, "damage": 1, "reload": 1}}}}, "monsters": {{"walker": {{"health": 1e9, "speed": 1.7}}}},
        "waves": [{{"monster": "walker", "count": 30000, "interval": 0.0078}}]}})",
        fmt::join(rows, R"(", ")"), fmt::join(towers, ","));
}

/// Each wall is tried in turn on a copy, and only those that go up are counted.
void buildOnAField(benchmark::State& timer) {
    sim::State state = sim::newGame(levelOfText(fieldText()));
    sim::Events events;
    while (state.tick < 5000) {
        events.clear();
        sim::step(state, events);
    }
    int attempt = 0;
    for ([[maybe_unused]] auto iteration : timer) {
        for (bool built = false; !built; ++attempt) {
            sim::State copy = state;
            const sim::Build build{state.level->allow.front(), {1 + attempt * 37 % 126, 1 + attempt * 11 % 126}};
            const double start = cpuSeconds();
            built = !sim::apply(copy, build, events);
            if (built) {
                timer.SetIterationTime(cpuSeconds() - start);
            }
        }
    }
    timer.counters["monsters"] = static_cast<double>(sim::monsterCount(state));
}

BENCHMARK(buildOnAField)->Name("field/build")->UseManualTime()->Iterations(200)->Unit(benchmark::kMicrosecond);

} // namespace

std::shared_ptr<const sim::Level> crowdedField() {
    return levelOfText(fieldText());
}

} // namespace waymark::bench
