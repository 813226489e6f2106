// `solve` and `balance`.
#include "commands.hpp"
#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"
#include "io/overwrite.hpp"
#include "io/pack/bundle.hpp"
#include "io/tables.hpp"
#include "lab/balance/curve.hpp"
#include "platform/process.hpp"
#include "sim/terms/terms.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace waymark::cli {
namespace {

constexpr std::uint64_t largestBudget = 1'000'000'000'000;

struct SearchArguments {
    std::string level;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> budget;
    std::optional<std::uint64_t> threads;
    std::optional<std::string> difficulty;
    std::optional<std::string> challenge;
    std::optional<double> health;
    std::optional<std::vector<std::string>> without;
    bool headroom = false;
    std::optional<std::string> plan;
    std::optional<std::string> from;
    std::optional<std::vector<std::string>> worth;
    std::optional<std::uint64_t> repeats;
    std::optional<std::uint64_t> seeds;
    std::optional<std::string> html;
};

void declareSearch(Arguments& arguments, SearchArguments& search) {
    arguments.required("LEVEL", search.level, "The level");
    arguments.number("--seed", search.seed, "The seed that the plan is for (default 1)");
    constexpr auto& difficulties = io::spellings<sim::Difficulty>;
    arguments.choice("--difficulty", search.difficulty, "How much health the monsters have (default normal)",
                     {difficulties.begin(), difficulties.end()});
    arguments.option("--challenge", search.challenge, "Play by the terms of one of the level's challenges");
    arguments.real("--health", search.health, "Multiplies the monsters' health (default 1)", lab::leastHealth,
                   lab::mostHealth);
    arguments.names("--without", search.without,
                    "Forbid the solver any of threat, retargeting, rapid, aimed, spread, units, spells or a tower");
    arguments.number("--budget", search.budget,
                     fmt::format("How many ticks to simulate (default {})", lab::defaultBudget), 1000, largestBudget);
    arguments.number("--threads", search.threads,
                     "How many threads to use (default one a core); the result is the same", 1, 1024);
}

/// Nothing, once it has said why, if a name is wrong.
std::optional<lab::SolveOptions> optionsOf(const SearchArguments& search, const sim::Level& level) {
    lab::SolveOptions options{.setup = {.seed = search.seed.value_or(1), .health = search.health.value_or(1)},
                              .budget = static_cast<lab::Effort>(search.budget.value_or(lab::defaultBudget)),
                              .threads = static_cast<unsigned>(search.threads.value_or(0))};
    for (const std::string& name : search.without.value_or(std::vector<std::string>{})) {
        if (const std::optional<std::string> problem = lab::forbid(options.without, level, name)) {
            misuse("--without", *problem);
            return std::nullopt;
        }
    }
    if (const auto problem = io::chooseChallenge(options.setup, level, search.challenge.value_or(""))) {
        misuse("--challenge", *problem);
        return std::nullopt;
    }
    if (search.difficulty) {
        options.setup.difficulty = *io::speltBy<sim::Difficulty>(*search.difficulty);
    }
    options.onProgress = [](const lab::SolveProgress& progress) {
        platform::showProgress(
            fmt::format("Searching, {:.0f}%: {}", 100 * progress.share,
                        progress.lives > 0 ? "the best plan keeps " + json::counted(progress.lives, "life", "lives")
                                           : fmt::format("near a win at {:.2f} times the health", progress.health)));
    };
    return options;
}

lab::Solution solveAtHeadroom(const std::shared_ptr<const sim::Level>& level, const lab::SolveOptions& options) {
    lab::Headroom headroom = lab::headroomOf(level, options);
    platform::showProgress("");
    if (headroom.solution.searchEnd != lab::SearchEnd::BeyondBudget) {
        fmt::print("Headroom: {:.2f}\n", headroom.health);
    }
    return std::move(headroom.solution);
}

/// What the plan does in the level as it is, which has its hero even if the search had none.
io::Plan planOf(const lab::Solution& solution, const std::shared_ptr<const sim::Level>& level) {
    // Even a losing plan expects a win, or `test` would pass a level that nobody has won.
    io::Plan plan{.setup = solution.end.setup, .expect = {}, .orders = solution.orders};
    plan.expect.outcome = sim::Outcome::Won;
    if (solution.won()) {
        sim::Match match = io::startPlan(level, plan);
        match.runTo(io::defaultTickLimit);
        if (match.state().outcome == sim::Outcome::Won) {
            plan.expect.lives = match.state().lives;
        }
        if (level->hero && !solution.end.level->hero) {
            fmt::print("That is with no hero. With the hero left at the post, it keeps {}.\n",
                       json::counted(match.state().lives, "life", "lives"));
        }
    }
    return plan;
}

/// A challenge's plan has a file of its own, named by those of its letters that any system takes.
std::string planNameOf(const sim::Setup& setup) {
    std::string name = setup.challenge;
    std::ranges::replace_if(
        name, [](char letter) { return std::isalnum(static_cast<unsigned char>(letter)) == 0; }, '-');
    return name.empty() ? "plan" : name + ".plan";
}

Status solve(const SearchArguments& search) {
    if (search.headroom && search.health) {
        return misuse("--headroom", "it finds the health itself, so it takes no --health");
    }
    if (search.from && search.without) {
        return misuse("--from", "its plan may use what --without forbids, so give only one of them");
    }
    const io::LevelFile level = io::loadLevel(search.level);
    if (!level) {
        return fail(level.diagnostics);
    }
    std::optional<lab::SolveOptions> options = optionsOf(search, *level.level);
    if (!options) {
        return Status::BadUsage;
    }
    if (search.from) {
        const auto known = io::loadPlan(*search.from, *level.level);
        if (!known) {
            return fail(known.diagnostics);
        }
        if (known->setup.challenge != options->setup.challenge && search.challenge) {
            return misuse("--from", "its plan is not one for that challenge");
        }
        options->from = known->orders;
        options->setup.challenge = known->setup.challenge;
        options->setup.seed = search.seed.value_or(known->setup.seed);
        options->setup.health = search.health.value_or(known->setup.health);
        options->setup.difficulty = search.difficulty ? options->setup.difficulty : known->setup.difficulty;
    }
    const std::string path = search.plan.value_or(platform::siblingOf(search.level, planNameOf(options->setup)));
    if (const platform::Failure failure = io::mayOverwrite(path, io::FileKind::Plan)) {
        return fail({*failure});
    }
    options->stop = &platform::catchStopRequests();
    const lab::Solution solution =
        search.headroom ? solveAtHeadroom(level.level, *options) : lab::solve(level.level, *options);
    platform::showProgress("");
    for (const std::string& line : lab::summaryOf(solution).lines()) {
        fmt::print("{}\n", json::printable(line));
    }
    if (solution.searchEnd == lab::SearchEnd::BeyondBudget) {
        fmt::print("Give a larger --budget than {} to search it.\n", options->budget);
    }
    const Status status = solution.won() ? Status::Done : Status::Failed;
    // A plan for other terms than the level's own is an experiment, which must not cost the author the stored plan.
    const bool experiment = !search.plan && (search.headroom || options->setup.health != 1 || search.without);
    if ((!solution.won() || experiment) && platform::holdsData(path) && !platform::isStream(path)) {
        fmt::print("{} is left as it was.{}\n", json::printable(path),
                   solution.won() ? " Give -o to keep this plan." : "");
        return status;
    }
    if (const platform::Failure failure =
            platform::writeFile(path, io::planText(planOf(solution, level.level), *level.level))) {
        return fail({*failure});
    }
    if (!search.plan) {
        fmt::print("Wrote {}.\n", json::printable(path));
    }
    return status;
}

/// Nothing, once it has said why, if a name is wrong.
std::optional<lab::WorthOptions> worthOptionsOf(const SearchArguments& search, const std::vector<std::string>& names,
                                                const sim::Level& level, const lab::Without& already) {
    lab::WorthOptions worth{.choices = names.empty() ? lab::choicesOf(level) : std::vector<std::string>{}};
    worth.repeats = static_cast<int>(search.repeats.value_or(worth.repeats));
    for (const std::string& name : names) {
        lab::Without without = already;
        if (const std::optional<std::string> problem = lab::forbid(without, level, name)) {
            misuse("--worth", *problem);
            return std::nullopt;
        }
        if (std::ranges::find(worth.choices, json::folded(name)) == worth.choices.end()) {
            worth.choices.push_back(json::folded(name));
        }
    }
    return worth;
}

/// Says why if it cannot.
Status measure(const SearchArguments& search, const std::string& path, bool inPack, lab::BalanceReport& report) {
    const io::LevelFile level = io::loadLevel(path);
    if (!level) {
        return fail(level.diagnostics);
    }
    const std::optional<lab::SolveOptions> solving = optionsOf(search, *level.level);
    if (!solving) {
        return Status::BadUsage;
    }
    lab::BalanceOptions options{.solve = *solving, .onStage = [&](const std::string& stage) {
                                    platform::showProgress(platform::stemOf(path) + ": " + stage);
                                }};
    options.seeds = static_cast<int>(search.seeds.value_or(options.seeds));
    if (search.worth) {
        options.alone = search.worth->empty();
        options.worth = worthOptionsOf(search, *search.worth, *level.level, solving->without);
        if (!options.worth) {
            return Status::BadUsage;
        }
    } else if (inPack) {
        options.alone = false;
        options.worth = lab::WorthOptions{{}, static_cast<int>(search.repeats.value_or(2))};
    }
    if (const std::string stored = platform::siblingOf(path, planNameOf(solving->setup));
        platform::fileExists(stored)) {
        const auto plan = io::loadPlan(stored, *level.level);
        if (!plan) {
            return fail(plan.diagnostics);
        }
        options.storedPlan = plan->orders;
    }
    report = lab::balance(sim::levelFor(level.level, solving->setup), options);
    platform::showProgress("");
    return Status::Done;
}

Status publish(const auto& report, const SearchArguments& search) {
    fmt::print("{}", lab::jsonOf(report));
    const platform::Failure failure =
        search.html ? platform::writeFile(*search.html, lab::pageOf(report)) : std::nullopt;
    return failure ? fail({*failure}) : Status::Done;
}

Status balancePack(const SearchArguments& search) {
    const platform::Loaded<io::Pack> pack = io::loadPack(search.level);
    if (const Diagnostics errors = pack ? io::bundleOf(*pack).diagnostics : pack.diagnostics; !errors.empty()) {
        return fail(errors);
    }
    lab::Curve curve{pack->name};
    for (const std::string& key : pack->levels) {
        if (const Status status =
                measure(search, pack->pathOf(key), true, curve.points.emplace_back(lab::CurvePoint{key, {}}).report);
            status != Status::Done) {
            return status;
        }
    }
    return publish(curve, search);
}

Status balance(const SearchArguments& search) {
    const bool ofPack = io::isPack(search.level) || platform::isFolder(search.level);
    if (search.repeats && !search.worth && !ofPack) {
        return misuse("--repeats", "it needs --worth");
    }
    if (const platform::Failure failure =
            search.html ? io::mayOverwrite(*search.html, io::FileKind::Other) : std::nullopt) {
        return fail({*failure});
    }
    if (ofPack) {
        return balancePack(search);
    }
    lab::BalanceReport report;
    const Status status = measure(search, search.level, false, report);
    return status == Status::Done ? publish(report, search) : status;
}

} // namespace

Action solveCommand(Arguments& arguments) {
    const auto search = std::make_shared<SearchArguments>();
    declareSearch(arguments, *search);
    arguments.flag("--headroom", search->headroom, "Find the most health at which it wins, and the plan for that");
    arguments.option("--from", search->from,
                     "Start from this plan, with its seed, difficulty and health, and do no worse");
    arguments.option("-o,--output", search->plan, "The plan to write (default NAME.plan.json beside the level)");
    return [search] { return solve(*search); };
}

Action balanceCommand(Arguments& arguments) {
    const auto search = std::make_shared<SearchArguments>();
    declareSearch(arguments, *search);
    arguments.number("--seeds", search->seeds, "How many games each player plays (default 50)", 1, 100'000);
    arguments.names("--worth", search->worth, "Measure the headroom, and what each choice adds to it, or only these",
                    true);
    arguments.number("--repeats", search->repeats, "How many searches each headroom is the mean of (default 3)", 1,
                     1000);
    arguments.option("--html", search->html, "Write the report as a page too");
    return [search] { return balance(*search); };
}

} // namespace waymark::cli
