// `solve` and `balance`.
#include "commands.hpp"
#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"
#include "io/overwrite.hpp"
#include "io/tables.hpp"
#include "lab/balance/balance.hpp"
#include "platform/process.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

namespace waymark::cli {
namespace {

constexpr std::uint64_t largestBudget = 1'000'000'000'000;

struct SearchArguments {
    std::string level;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> budget;
    std::optional<std::uint64_t> threads;
    std::optional<std::string> difficulty;
    std::string plan;
    std::optional<std::uint64_t> seeds;
    std::optional<std::string> html;
};

void declareSearch(Arguments& arguments, SearchArguments& search) {
    arguments.required("LEVEL", search.level, "The level");
    arguments.number("--seed", search.seed, "The seed that the plan is for (default 1)");
    constexpr auto& difficulties = io::spellings<sim::Difficulty>;
    arguments.choice("--difficulty", search.difficulty, "How much health the monsters have (default normal)",
                     {difficulties.begin(), difficulties.end()});
    arguments.number("--budget", search.budget,
                     fmt::format("How many ticks to simulate (default {})", lab::defaultBudget), 1000, largestBudget);
    arguments.number("--threads", search.threads,
                     "How many threads to use (default one a core); the result is the same", 1, 1024);
}

lab::SolveOptions optionsOf(const SearchArguments& search) {
    lab::SolveOptions options{.setup = {.seed = search.seed.value_or(1)},
                              .budget = static_cast<lab::Effort>(search.budget.value_or(lab::defaultBudget)),
                              .threads = static_cast<unsigned>(search.threads.value_or(0))};
    if (search.difficulty) {
        options.setup.difficulty = *io::speltBy<sim::Difficulty>(*search.difficulty);
    }
    options.onProgress = [](const lab::SolveProgress& progress) {
        platform::showProgress(fmt::format("Searching, {:.0f}%: {}", 100 * progress.share,
                                           progress.lives > 0
                                               ? "the best plan keeps " + json::counted(progress.lives, "life", "lives")
                                               : "no win yet"));
    };
    return options;
}

Status solve(const SearchArguments& search) {
    const io::LevelFile level = io::loadLevel(search.level);
    if (!level) {
        return fail(level.diagnostics);
    }
    if (const platform::Failure failure = io::mayOverwrite(search.plan, io::FileKind::Plan)) {
        return fail({*failure});
    }
    lab::SolveOptions options = optionsOf(search);
    options.stop = &platform::catchStopRequests();
    const lab::Solution solution = lab::solve(level.level, options);
    platform::showProgress("");
    for (const std::string& line : lab::summaryOf(solution).lines()) {
        fmt::print("{}\n", json::printable(line));
    }
    if (solution.searchEnd == lab::SearchEnd::BeyondBudget) {
        fmt::print("Give a larger --budget than {} to search it.\n", options.budget);
    }
    if (!solution.won() && platform::holdsData(search.plan) && !platform::isStream(search.plan)) {
        fmt::print("{} is left as it was.\n", json::printable(search.plan));
        return Status::Failed;
    }
    io::Plan plan{.setup = options.setup, .orders = solution.orders};
    // Even a losing plan expects a win, or `test` would pass a level that nobody has won.
    plan.expect = {.outcome = sim::Outcome::Won};
    if (solution.won()) {
        plan.expect.lives = solution.end.lives;
    }
    if (const platform::Failure failure = platform::writeFile(search.plan, io::planText(plan, *level.level))) {
        return fail({*failure});
    }
    return solution.won() ? Status::Done : Status::Failed;
}

Status balance(const SearchArguments& search) {
    const io::LevelFile level = io::loadLevel(search.level);
    if (!level) {
        return fail(level.diagnostics);
    }
    if (const platform::Failure failure =
            search.html ? io::mayOverwrite(*search.html, io::FileKind::Other) : std::nullopt) {
        return fail({*failure});
    }
    lab::BalanceOptions options{.solve = optionsOf(search), .onStage = [](const std::string& stage) {
                                    platform::showProgress("Balance: " + stage);
                                }};
    options.seeds = static_cast<int>(search.seeds.value_or(options.seeds));
    if (const std::string stored = platform::siblingOf(search.level, "plan"); platform::fileExists(stored)) {
        const auto plan = io::loadPlan(stored, *level.level);
        if (!plan) {
            return fail(plan.diagnostics);
        }
        options.storedPlan = plan->orders;
    }
    const lab::BalanceReport report = lab::balance(level.level, options);
    platform::showProgress("");
    fmt::print("{}", lab::jsonOf(report));
    const platform::Failure failure =
        search.html ? platform::writeFile(*search.html, lab::pageOf(report)) : std::nullopt;
    return failure ? fail({*failure}) : Status::Done;
}

} // namespace

Action solveCommand(Arguments& arguments) {
    const auto search = std::make_shared<SearchArguments>();
    declareSearch(arguments, *search);
    arguments.required("-o,--output", search->plan, "The plan to write");
    return [search] { return solve(*search); };
}

Action balanceCommand(Arguments& arguments) {
    const auto search = std::make_shared<SearchArguments>();
    declareSearch(arguments, *search);
    arguments.number("--seeds", search->seeds, "How many games each player plays (default 50)", 1, 100'000);
    arguments.option("--html", search->html, "Write the report as a page too");
    return [search] { return balance(*search); };
}

} // namespace waymark::cli
