// The slowest seek in a game's history, and the memory that the history takes.
#include "bench.hpp"
#include "lab/history.hpp"

#include <malloc.h>

#include <algorithm>

namespace waymark::bench {
namespace {

/// A map of a campaign level's size, but busier than any of them, and with every mechanic.
constexpr Crowd busy{.monsters = 300, .towers = 60, .mix = Mix::Every, .size = 24};

/// Asked of the allocator, since History's own count is part of what is being checked.
double heapMegabytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / bytesPerMegabyte;
}

void rewindAfterMinutes(benchmark::State& timer) {
    const sim::Tick length = sim::toTicks(60.0 * static_cast<double>(timer.range()));
    sim::Level level = *levelOfText(levelText(busy));
    for (sim::Group& group : level.waves.front().groups) {
        group.count = static_cast<int>(sim::toSeconds(length) / group.interval) + 1;
    }
    sim::Match match(sim::newGame(std::make_shared<const sim::Level>(std::move(level))));
    const double heapBefore = heapMegabytes();
    lab::History history(match.state());
    double mostHeap = 0;
    while (match.state().tick < length) {
        match.runTo(match.state().tick + 1);
        const std::size_t bytes = history.bytes();
        history.note(match.state());
        if (history.bytes() != bytes) {
            mostHeap = std::max(mostHeap, heapMegabytes() - heapBefore);
        }
    }
    double worst = 0;
    std::uint64_t draw = 0;
    for ([[maybe_unused]] auto iteration : timer) {
        // Snapshots fall on multiples of a span, so the tick before such a multiple is the farthest from one.
        const sim::Tick span = sim::toTicks(2) << (draw++ % 8);
        const sim::Tick tick = std::max<sim::Tick>(length / span * span - 1, 0);
        const double start = cpuSeconds();
        sim::Tick reached = history.seek(tick, {}).state().tick;
        benchmark::DoNotOptimize(reached);
        worst = std::max(worst, cpuSeconds() - start);
    }
    timer.counters["worst_ms"] = worst * 1e3;
    timer.counters["history_MB"] = mostHeap;
}

BENCHMARK(rewindAfterMinutes)->Arg(12)->Arg(120)->Iterations(32)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waymark::bench
