// `review`.
#include "commands.hpp"
#include "io/game/game_file.hpp"
#include "io/overwrite.hpp"
#include "lab/coach/review.hpp"
#include "platform/process.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <atomic>
#include <memory>
#include <optional>
#include <string>

namespace waymark::cli {
namespace {

struct ReviewArguments {
    std::string replay;
    std::optional<std::string> plan;
    std::optional<std::uint64_t> budget;
    std::optional<std::uint64_t> threads;
};

Status writeMendedPlan(const std::string& path, const lab::Played& game, const lab::Review& review) {
    if (!review.mend && !review.rescue) {
        return fail({platform::fileError(path, game.end.outcome == sim::Outcome::Lost
                                                   ? "not written, since no win was found"
                                                   : "not written, since only a lost game has a mended plan")});
    }
    io::Plan plan{
        .setup = game.end.setup, .expect = {}, .orders = review.mend ? review.mend->orders : review.rescue->orders};
    plan.expect.outcome = sim::Outcome::Won;
    plan.expect.lives = static_cast<int>(review.mend ? review.mend->lives : review.rescue->lives);
    const platform::Failure failure = platform::writeFile(path, io::planText(plan, game.level()));
    return failure ? fail({*failure}) : Status::Done;
}

Status reviewReplay(const ReviewArguments& arguments) {
    const auto file = io::loadGame(arguments.replay);
    if (!file) {
        return fail(file.diagnostics);
    }
    if (const platform::Failure refusal =
            arguments.plan ? io::mayOverwrite(*arguments.plan, io::FileKind::Plan) : std::nullopt) {
        return fail({*refusal});
    }
    const std::atomic<bool>& stop = platform::catchStopRequests();
    sim::Match match = io::startReplay(*file);
    const std::optional<sim::Tick> differsAt = io::playBack(*file, match, [&](sim::Tick) { return !stop; });
    const lab::Played game(match);
    const std::optional<lab::Account> account = stop ? std::nullopt : lab::accountOf(game, &stop);
    if (!account) {
        return fail({platform::fileError(arguments.replay, "stopped")});
    }
    if (differsAt) {
        return fail({platform::fileError(arguments.replay,
                                         fmt::format("the hash differs at tick {}: the file was changed, or the "
                                                     "simulation no longer plays it as it did",
                                                     *differsAt))});
    }
    const lab::Review review =
        lab::reviewOf(game, *account,
                      {static_cast<lab::Effort>(arguments.budget.value_or(lab::defaultReviewBudget)),
                       static_cast<unsigned>(arguments.threads.value_or(0)), &stop,
                       [](double share) { platform::showProgress(fmt::format("Reviewing, {:.0f}%", 100 * share)); }});
    platform::showProgress("");
    fmt::print("{}", lab::jsonOf(game, *account, review));
    if (review.finding == lab::Conclusion::Stopped) {
        return fail({platform::fileError(arguments.replay, "stopped")});
    }
    return arguments.plan ? writeMendedPlan(*arguments.plan, game, review) : Status::Done;
}

} // namespace

Action reviewCommand(Arguments& arguments) {
    constexpr std::uint64_t most = 1'000'000'000'000;
    const auto given = std::make_shared<ReviewArguments>();
    arguments.required("REPLAY", given->replay, "The replay, or a save");
    arguments.option("-o,--output", given->plan, "Write the plan that wins a lost game to this file");
    arguments.number("--budget", given->budget,
                     fmt::format("How many ticks to simulate (default {})", lab::defaultReviewBudget), 1000, most);
    arguments.number("--threads", given->threads,
                     "How many threads to use (default one a core); the result is the same", 1, 1024);
    return [given] { return reviewReplay(*given); };
}

} // namespace waymark::cli
