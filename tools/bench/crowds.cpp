// The cost of a tick with a steady crowd on the map.
#include "bench.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <utility>

namespace waymark::bench {
namespace {

constexpr sim::Tick firstTick = 5'000;
constexpr sim::Tick timedTicks = 6'000;

void timeTicks(benchmark::State& timer, std::shared_ptr<const sim::Level> level) {
    sim::State state = sim::newGame(std::move(level));
    sim::Events events;
    const auto tick = [&] {
        events.clear();
        sim::step(state, events);
    };
    for (sim::Tick count = 0; count <= firstTick; ++count) {
        tick();
    }
    const double textbookBefore = textbookSeconds();
    const std::size_t allocatedBefore = allocations();
    const double start = cpuSeconds();
    for ([[maybe_unused]] auto iteration : timer) {
        tick();
    }
    const double seconds = (cpuSeconds() - start) / timedTicks;
    const auto allocated = static_cast<double>(allocations() - allocatedBefore);
    if (state.outcome != sim::Outcome::Running) {
        timer.SkipWithError("the game ends before tick 11,000");
        return;
    }
    const double textbook = std::min(textbookBefore, textbookSeconds());
    timer.counters["x_textbook"] = textbook / seconds;
    timer.counters["textbook_ms"] = textbook * 1e3;
    timer.counters["monsters"] = static_cast<double>(sim::monsterCount(state));
    timer.counters["allocations"] = allocated;
    timer.counters["peak_MB"] = peakMegabytes();
}

void crowd(benchmark::State& timer, Crowd made) {
    timeTicks(timer, levelOfText(levelText(made)));
}

void field(benchmark::State& timer) {
    timeTicks(timer, crowdedField());
}

// The library's versions name the argument's type differently.
constexpr auto steadyTicks = [](auto* added) { added->Iterations(timedTicks)->Unit(benchmark::kMicrosecond); };

// Smallest first, since the peak of memory is the whole process's.
BENCHMARK_CAPTURE(crowd, 30_every_mechanic, Crowd{30, 16, Mix::Every, 20})->Apply(steadyTicks);
BENCHMARK_CAPTURE(crowd, 1k, Crowd{.monsters = 1'000, .towers = 100})->Apply(steadyTicks);
BENCHMARK_CAPTURE(crowd, 10k, Crowd{})->Apply(steadyTicks);
BENCHMARK_CAPTURE(crowd, 10k_winding, Crowd{.mix = Mix::Winding})->Apply(steadyTicks);
BENCHMARK_CAPTURE(crowd, 10k_every_mechanic, Crowd{.mix = Mix::Every})->Apply(steadyTicks);
BENCHMARK_CAPTURE(crowd, 10k_frontier, Crowd{.mix = Mix::Frontier})->Apply(steadyTicks);
BENCHMARK(field)->Name("crowd/10k_open_field")->Apply(steadyTicks);
BENCHMARK_CAPTURE(crowd, 100k, Crowd{.monsters = 100'000, .towers = 2'000})->Apply(steadyTicks);

} // namespace

void addCrowdFile(const std::string& name, const std::string& path) {
    benchmark::RegisterBenchmark(name.c_str(), timeTicks, levelOfFile(path))->Apply(steadyTicks);
}

} // namespace waymark::bench
