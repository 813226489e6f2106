// Reading a level, at one size and at ten times its tiles, tokens and towers.
#include "bench.hpp"

namespace waymark::bench {
namespace {

void loading(benchmark::State& timer, Crowd crowd) {
    const std::string text = levelText(crowd);
    for ([[maybe_unused]] auto iteration : timer) {
        benchmark::DoNotOptimize(levelOfText(text));
    }
    timer.counters["file_kB"] = static_cast<double>(text.size()) / 1e3;
}

BENCHMARK_CAPTURE(loading, 1x, Crowd{.towers = 500, .mix = Mix::Winding, .size = 128})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loading, 10x, Crowd{.towers = 5'000, .mix = Mix::Winding, .size = 404})
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waymark::bench
