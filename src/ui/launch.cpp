#include "ui/launch.hpp"

#include "io/game/game_file.hpp"
#include "io/pack/pack.hpp"
#include "platform/folders.hpp"
#include "platform/language.hpp"
#include "sim/crowd/crowd.hpp"
#include "ui/play/plan_replay.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

/// The search for the busiest moment gives up after half an hour of play.
constexpr sim::Tick searchTicks = sim::Tick{30} * 60 * sim::ticksPerSecond;

BusiestMoment findBusiest(sim::Match match, sim::Tick span) {
    BusiestMoment moment;
    sim::Events events;
    while (match.state().outcome == sim::Outcome::Running && match.state().tick < searchTicks) {
        events.clear();
        match.advance(events);
        if (const std::size_t monsters = sim::monsterCount(match.state()); monsters > moment.monsters) {
            moment = {match.state().tick - span / 2, monsters};
        }
    }
    moment.tick = std::max<sim::Tick>(0, std::min(moment.tick, match.state().tick - span - 1));
    return moment;
}

} // namespace

void setFolders(Options& options, const std::string& dataFolder) {
    options.assetFolder = dataFolder + "/assets";
    options.levelFolder = dataFolder + "/levels";
    options.userFolder = platform::userDataFolder();
    options.exchangeFolder = platform::downloadFolder();
    options.systemLanguages = platform::systemLanguages();
}

Diagnostics errorsIn(const Options& options) {
    if (options.file.empty() || (options.edit && !platform::fileExists(options.file))) {
        return {};
    }
    if (io::isPack(options.file)) {
        return io::loadPack(options.file).diagnostics;
    }
    if (!options.edit && io::kindOfFile(options.file) == io::FileKind::Plan) {
        return replayOfPlan(options.file, options.seed).diagnostics;
    }
    return io::isReplayOrSave(options.file) ? io::loadGame(options.file).diagnostics
                                            : io::loadLevel(options.file).diagnostics;
}

BusiestMoment saveBusiestMoment(const Options& options, int seconds, const std::string& savePath) {
    if (io::isReplayOrSave(options.file)) {
        return {.errors = {platform::fileError(options.file, "the benchmark takes a level, not a replay or a save")}};
    }
    const io::LevelFile level = io::loadLevel(options.file);
    if (!level) {
        return {.errors = level.diagnostics};
    }
    platform::Loaded<io::Plan> plan{io::Plan{}};
    if (const std::string path = platform::siblingOf(options.file, "plan"); platform::fileExists(path)) {
        plan = io::loadPlan(path, *level.level);
    }
    if (!plan) {
        return {.errors = plan.diagnostics};
    }
    plan->setup.seed = options.seed.value_or(plan->setup.seed);
    sim::Match match = io::startPlan(level.level, *plan);
    BusiestMoment moment = findBusiest(match, sim::toTicks(seconds));
    match.runTo(moment.tick);
    if (const platform::Failure failure = io::writeGame(savePath, io::saveOf(level, match))) {
        moment.errors = {*failure};
    }
    return moment;
}

} // namespace waymark::ui
