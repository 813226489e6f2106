// Each shipped level, played from start to end by its plan: the work that the solver does thousands of times.
#include "bench.hpp"
#include "io/game/plan_file.hpp"

namespace waymark::bench {
namespace {

void playPlan(benchmark::State& timer, const std::string& path) {
    const std::shared_ptr<const sim::Level> level = levelOfFile(path);
    const platform::Loaded<io::Plan> plan = io::loadPlan(platform::siblingOf(path, "plan"), *level);
    if (!plan) {
        timer.SkipWithError("its plan does not load");
        return;
    }
    double ticks = 0;
    for ([[maybe_unused]] auto iteration : timer) {
        sim::Match match = io::startPlan(level, *plan);
        match.runTo(io::defaultTickLimit);
        ticks = static_cast<double>(match.state().tick + 1);
    }
    timer.counters["ticks"] = ticks;
    timer.counters["ticks_per_s"] = benchmark::Counter(ticks, benchmark::Counter::kIsIterationInvariantRate);
}

} // namespace

bool addPlannedFile(const std::string& name, const std::string& path) {
    if (!platform::fileExists(platform::siblingOf(path, "plan"))) {
        return false;
    }
    benchmark::RegisterBenchmark(name.c_str(), playPlan, path)->Unit(benchmark::kMillisecond);
    return true;
}

void addCampaign() {
    const std::string folder = WAYMARK_SOURCE_DIR "/levels";
    for (const std::string& path : platform::jsonFilesBelow(folder).value.value_or(std::vector<std::string>{})) {
        addPlannedFile("campaign" + path.substr(folder.size()), path);
    }
}

} // namespace waymark::bench
