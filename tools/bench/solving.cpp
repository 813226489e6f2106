// The solver on a 20 x 12 level of 15 waves, with its default budget and every core, and the time of a hint.
#include "bench.hpp"
#include "lab/advice/hint.hpp"
#include "lab/balance/worth.hpp"

#include <fmt/format.h>

#include <array>

namespace waymark::bench {
namespace {

std::shared_ptr<const sim::Level> fifteenWaves() {
    struct WaveKind {
        const char* monster;
        int count;
    };
    constexpr std::array<WaveKind, 7> companies{
        {{"grunt", 8}, {"runner", 8}, {"mite", 20}, {"brute", 3}, {"bat", 8}, {"gunner", 5}, {"slime", 4}}};
    std::string waves;
    for (std::size_t wave = 0; wave < 15; ++wave) {
        waves += R"({"groups": [)";
        for (const WaveKind& company : {companies[wave % companies.size()], companies[wave / 2 % companies.size()]}) {
            const double size = 0.5 + 0.1 * static_cast<double>(wave);
            const auto count = static_cast<int>(company.count * size);
            waves += fmt::format(R"({{"monster": "{}", "count": {}, "interval": {}, "health_scale": {}}},)",
                                 company.monster, count, 12.0 / count, 1 + 0.1 * static_cast<double>(wave));
        }
        waves += "]},";
    }
    return levelOfText(R"({"gold": 300, "map": [
        "....................", "S######.............", "......#.....^.......", "......#...######....",
        "..^...#...#....#....", "......#...#....%....", "...####...#....%....", "...#......#....#....",
        "...#......#..~.#....", "...###%%###.~~.####E", "....................", "...................."],
        "waves": [)" + waves +
                       "]}");
}

void solveFifteenWaves(benchmark::State& run) {
    const auto level = fifteenWaves();
    for ([[maybe_unused]] const auto iteration : run) {
        const lab::Solution solution = lab::solve(level);
        run.counters["lives"] = solution.end.lives;
        run.counters["fresh_wins"] = solution.fresh.winRate();
        run.counters["ticks"] = static_cast<double>(solution.effort);
    }
    run.counters["peak_MB"] = peakMegabytes();
}

/// With a few seeds, to show how steady it is.
void headroomOfFifteenWaves(benchmark::State& run) {
    const auto level = fifteenWaves();
    for ([[maybe_unused]] const auto iteration : run) {
        const lab::WorthReport report = lab::worthOf(level, {}, {.choices = {}, .repeats = 4});
        run.counters["headroom"] = report.headroom.mean();
        run.counters["scatter"] = report.scatter.value_or(0);
    }
}

void hintAtTheStart(benchmark::State& run) {
    const sim::State state = sim::newGame(fifteenWaves());
    for ([[maybe_unused]] const auto iteration : run) {
        benchmark::DoNotOptimize(lab::suggest(state, false));
    }
}

BENCHMARK(solveFifteenWaves)
    ->Name("solve/15-waves")
    ->Iterations(1)
    ->Unit(benchmark::kSecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime();
BENCHMARK(headroomOfFifteenWaves)
    ->Name("solve/4-headrooms")
    ->Iterations(1)
    ->Unit(benchmark::kSecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime();
BENCHMARK(hintAtTheStart)->Name("solve/hint")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace waymark::bench
