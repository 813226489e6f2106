// `run`, `resume` and `replay`.
#include "commands.hpp"
#include "io/game/event_log.hpp"
#include "io/game/game_file.hpp"
#include "io/overwrite.hpp"
#include "io/tables.hpp"
#include "platform/clock.hpp"
#include "platform/process.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <set>

namespace waymark::cli {
namespace {

struct PlayOptions {
    std::string file;
    std::optional<std::string> plan;
    std::optional<std::uint64_t> seed;
    std::optional<double> health;
    std::optional<std::uint64_t> ticks;
    std::optional<std::string> events;
    std::optional<std::string> record;
    std::optional<std::string> save;
};

void declareOutputs(Arguments& arguments, PlayOptions& options) {
    arguments.number("--ticks", options.ticks, "Stop after this tick, counted from the game's start (default 1000000)",
                     0, mostTicks);
    arguments.option("--events", options.events, "Write what happens to this file, as JSON Lines");
    arguments.option("--record", options.record, "Write a replay to this file");
    arguments.option("--save", options.save, "Write a save of the last tick to this file");
}

void note(const std::string& file, std::string_view message) {
    fmt::print(stderr, "{}: {}\n", json::printable(file), message);
}

void printResult(const std::string& file, const sim::Match& match, const io::Result& result) {
    for (const sim::Refused& refused : match.refused()) {
        note(file, io::refusalText(refused, *match.state().level));
    }
    fmt::print("{}\n", io::resultText(result));
}

platform::Failure mayWriteOutputs(const PlayOptions& options) {
    std::set<std::string> files;
    for (const auto& [path, kind] : {std::pair(options.events, io::FileKind::Other),
                                     {options.record, io::FileKind::Replay},
                                     {options.save, io::FileKind::Save}}) {
        if (platform::Failure refusal = path ? io::mayOverwrite(*path, kind) : std::nullopt) {
            return refusal;
        }
        if (path && !platform::isStream(*path) && !files.insert(platform::truePath(*path)).second) {
            return platform::fileError(*path, "two outputs would go to this one file; give each its own");
        }
    }
    return std::nullopt;
}

/// Tells how far a long game has got, and whether it has been asked to stop.
class LongWork {
public:
    explicit LongWork(std::string file) : file_(std::move(file)) {}

    bool stopped() const { return stop_; }

    /// Call between ticks. It looks at the clock only now and then, since a tick may take less time than that.
    bool mayGoOn(sim::Tick tick, sim::Tick last) {
        if (tick % 64 == 0 && watch_.seconds() >= nextReport_) {
            const std::string text = fmt::format("at tick {} of {}; Ctrl-C stops it", tick, last);
            const bool inPlace = platform::errorsGoToTerminal();
            if (inPlace) {
                platform::showProgress(file_ + ": " + text);
            } else {
                note(file_, text);
            }
            nextReport_ = inPlace ? watch_.seconds() + 0.2 : 2 * watch_.seconds();
            shown_ = true;
        }
        return !stopped();
    }

    /// Says so if it was stopped.
    Status finish(const sim::State& state) const {
        if (shown_) {
            platform::showProgress("");
        }
        return stopped() ? fail({platform::fileError(file_, fmt::format("stopped at tick {}", state.tick))})
                         : Status::Done;
    }

private:
    std::string file_;
    const std::atomic<bool>& stop_ = platform::catchStopRequests();
    platform::Stopwatch watch_;
    double nextReport_ = platform::errorsGoToTerminal() ? 0.5 : 5;
    bool shown_ = false;
};

/// A game played from the command line, and the files made of it.
struct Playthrough {
    const PlayOptions& options;
    const io::LevelFile& level;
    sim::Match match;
    std::vector<io::Checkpoint> checkpoints{};
    std::int64_t refusedBefore = 0; ///< In the game that a save came from.
    LongWork work{options.file};

    io::Result result() const {
        io::Result result = io::resultOf(match);
        *result.refused += refusedBefore;
        return result;
    }

    Status play() {
        const auto lastTick = static_cast<sim::Tick>(options.ticks.value_or(io::defaultTickLimit));
        std::vector<sim::Order> given(match.done().begin(), match.done().end());
        std::vector<sim::Order> planned(match.pending().begin(), match.pending().end());
        for (sim::Order& order : planned) {
            order.tick = std::max(order.tick, match.state().tick + 1); // One that was waiting as the game was saved.
        }
        std::string log;
        sim::Events events;
        while (match.state().tick < lastTick && match.state().outcome == sim::Outcome::Running &&
               work.mayGoOn(match.state().tick, lastTick)) {
            events.clear();
            match.advance(events);
            if (options.events) {
                io::appendEventLines(log, events, *match.state().level);
            }
            if (options.record || options.save) {
                io::noteCheckpoint(checkpoints, match.state());
            }
        }
        const Status ending = work.finish(match.state());
        std::ranges::copy_if(planned, std::back_inserter(given),
                             [&](const sim::Order& order) { return order.tick <= match.state().tick; });
        Diagnostics failures;
        for (const platform::Failure& failure :
             {options.events ? platform::writeFile(*options.events, log) : std::nullopt,
              options.record ? writeReplay(given) : std::nullopt, options.save ? writeSave() : std::nullopt}) {
            if (failure) {
                failures.push_back(*failure);
            }
        }
        // Last, so that it ends the output when that takes the events too.
        printResult(options.plan.value_or(options.file), match, result());
        return failures.empty() ? ending : fail(failures);
    }

    /// It keeps the refused orders too, so that `replay` prints just what `run` did.
    platform::Failure writeReplay(const std::vector<sim::Order>& given) const {
        io::GameFile replay = io::replayOf(level, match, checkpoints);
        replay.orders = given;
        replay.result = io::resultOf(match);
        return io::writeGame(*options.record, replay);
    }

    platform::Failure writeSave() const {
        io::GameFile save = io::saveOf(level, match, checkpoints);
        save.result = result();
        return io::writeGame(*options.save, save);
    }
};

Status run(const PlayOptions& options) {
    const io::LevelFile level = io::loadLevel(options.file);
    if (!level) {
        return fail(level.diagnostics);
    }
    auto plan = options.plan ? io::loadPlan(*options.plan, *level.level) : platform::Loaded<io::Plan>{io::Plan{}, {}};
    if (!plan) {
        return fail(plan.diagnostics);
    }
    if (const platform::Failure refusal = mayWriteOutputs(options)) {
        return fail({*refusal});
    }
    // What a plan expects holds only for the game that it was made for.
    const bool ownGame = options.seed.value_or(plan->setup.seed) == plan->setup.seed &&
                         options.health.value_or(plan->setup.health) == plan->setup.health;
    plan->setup.health = options.health.value_or(plan->setup.health);
    plan->setup.seed = options.seed.value_or(plan->setup.seed);
    Playthrough game{options, level, io::startPlan(level.level, *plan)};
    Status status = game.play();
    const bool cutShort = (options.ticks || game.work.stopped()) && game.match.state().outcome == sim::Outcome::Running;
    if (ownGame && !cutShort) {
        for (const std::string& mismatch : io::mismatches(plan->expect, game.result())) {
            status = fail({platform::fileError(*options.plan, mismatch)});
        }
    }
    return status;
}

Status resume(const PlayOptions& options) {
    const auto save = io::loadGame(options.file);
    if (!save) {
        return fail(save.diagnostics);
    }
    if (!save->snapshot) {
        return fail(
            {platform::fileError(options.file, "this is a replay, not a save; play it with `waymark-cli replay`")});
    }
    if (const platform::Failure refusal = mayWriteOutputs(options)) {
        return fail({*refusal});
    }
    // Hashes from another version would fail any replay that this game is recorded in.
    const bool sameVersion = save->simulation == sim::simulationVersion;
    return Playthrough{options, save->level, io::resumeSave(*save),
                       sameVersion ? save->checkpoints : std::vector<io::Checkpoint>{},
                       save->result.refused.value_or(0)}
        .play();
}

Status replay(const std::string& path) {
    const auto game = io::loadGame(path);
    if (!game) {
        return fail(game.diagnostics);
    }
    sim::Match match = io::startReplay(*game);
    LongWork work(path);
    const auto tick = io::playBack(*game, match, [&](sim::Tick now) { return work.mayGoOn(now, *game->result.ticks); });
    if (work.finish(match.state()) != Status::Done) {
        return Status::Failed;
    }
    if (tick) {
        return fail({platform::fileError(path, fmt::format("the hash differs at tick {}: the file was changed, or the "
                                                           "simulation no longer plays it as it did",
                                                           *tick))});
    }
    const io::Result result = io::resultOf(match);
    printResult(path, match, result);
    io::Result recorded = game->result;
    recorded.hash.reset();
    recorded.refused.reset();
    if (game->simulation != sim::simulationVersion) {
        const std::string_view before = io::spellingOf(*recorded.outcome);
        note(path,
             fmt::format("made by version {} of the simulation, and this is {}, so no hashes were compared; {}",
                         game->simulation, sim::simulationVersion,
                         recorded.outcome == result.outcome ? fmt::format("the outcome is the same ({})", before)
                                                            : fmt::format("the outcome changed from {} to {}", before,
                                                                          io::spellingOf(*result.outcome))));
        return Status::Done;
    }
    Status status = Status::Done;
    for (const std::string& mismatch : io::mismatches(recorded, result)) {
        status = fail({platform::fileError(path, mismatch)});
    }
    return status;
}

} // namespace

Action runCommand(Arguments& arguments) {
    const auto options = std::make_shared<PlayOptions>();
    arguments.required("LEVEL", options->file, "The level");
    arguments.option("--plan", options->plan, "The commands to play, and what to expect of them");
    arguments.number("--seed", options->seed, "The seed; by default the plan's, or else 1");
    arguments.real("--health", options->health, "Multiplies the monsters' health; by default the plan's, or else 1",
                   0.01, 100);
    declareOutputs(arguments, *options);
    return [options] { return run(*options); };
}

Action resumeCommand(Arguments& arguments) {
    const auto options = std::make_shared<PlayOptions>();
    arguments.required("SAVE", options->file, "The save");
    declareOutputs(arguments, *options);
    return [options] { return resume(*options); };
}

Action replayCommand(Arguments& arguments) {
    const auto path = std::make_shared<std::string>();
    arguments.required("FILE", *path, "The replay, or a save");
    return [path] { return replay(*path); };
}

} // namespace waymark::cli
