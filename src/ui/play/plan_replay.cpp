#include "ui/play/plan_replay.hpp"
#include "json/translate.hpp"

namespace waymark::ui {

platform::Loaded<io::GameFile> replayOfPlan(const std::string& path, std::optional<std::uint64_t> seed) {
    constexpr std::string_view ending = ".plan.json";
    if (!path.ends_with(ending)) {
        return {{},
                {platform::fileError(path, tr("this is a plan, and its level is found by name: call it NAME.plan.json, "
                                              "beside the level NAME.json"))}};
    }
    const std::string levelPath = io::levelOfPlan(path).value_or(path.substr(0, path.size() - ending.size()) + ".json");
    if (!platform::fileExists(levelPath)) {
        return {{}, {platform::fileError(path, tr("this is a plan, and its level {} is not there", levelPath))}};
    }
    io::LevelFile level = io::loadLevel(levelPath);
    if (!level) {
        return {{}, std::move(level.diagnostics)};
    }
    platform::Loaded<io::Plan> plan = io::loadPlan(path, *level.level);
    if (!plan) {
        return {{}, std::move(plan.diagnostics)};
    }
    plan->setup.seed = seed.value_or(plan->setup.seed);
    return {io::GameFile{.level = std::move(level),
                         .setup = plan->setup,
                         .orders = std::move(plan->orders),
                         .result = {.ticks = io::defaultTickLimit}},
            {}};
}

} // namespace waymark::ui
