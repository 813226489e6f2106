// `generate`.
#include "commands.hpp"
#include "io/overwrite.hpp"
#include "io/pack/pack.hpp"
#include "io/tables.hpp"
#include "lab/generator/generator.hpp"
#include "platform/clock.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <memory>

namespace waymark::cli {
namespace {

struct GenerateArguments {
    std::string level;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> code;
    std::optional<std::string> daily;
    std::optional<std::string> size;
    std::optional<std::string> region;
    std::optional<std::string> routing;
    std::optional<std::string> length;
    std::optional<std::string> difficulty;
    std::optional<std::uint64_t> budget;
    std::optional<std::uint64_t> threads;
    bool untuned = false;
    bool force = false;
};

std::optional<std::chrono::year_month_day> dateIn(std::string_view text) {
    if (text == "today") {
        return platform::today();
    }
    if (text.size() != 10 || text[4] != '-' || text[7] != '-') {
        return std::nullopt;
    }
    const auto part = [&](std::size_t start, std::size_t size) {
        return static_cast<int>(json::wholeNumberIn<unsigned>(text.substr(start, size)).value_or(0));
    };
    const std::chrono::year_month_day date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    return date.ok() && part(0, 4) > 0 ? std::optional(date) : std::nullopt;
}

template <class Option>
void takeOption(Option& option, const std::optional<std::string>& given, const auto& names) {
    if (given) {
        option = static_cast<Option>(std::ranges::find(names, *given) - names.begin());
    }
}

/// Nothing, once it has said why, if the arguments give none.
std::optional<lab::Recipe> recipeFrom(const GenerateArguments& given) {
    const auto refuse = [](std::string_view option, std::string_view problem) {
        misuse(option, problem);
        return std::optional<lab::Recipe>();
    };
    if (std::ranges::count(std::array{given.seed.has_value(), given.code.has_value(), given.daily.has_value()}, true) !=
        1) {
        return refuse("--seed", "give exactly one of --seed, --code and --daily");
    }
    if (given.seed) {
        lab::Recipe recipe = lab::recipeOf(*given.seed);
        takeOption(recipe.size, given.size, lab::mapSizeNames);
        takeOption(recipe.region, given.region, io::spellings<sim::Region>);
        takeOption(recipe.routing, given.routing, io::spellings<sim::Routing>);
        takeOption(recipe.length, given.length, lab::lengthNames);
        takeOption(recipe.grade, given.difficulty, lab::gradeNames);
        return recipe;
    }
    if (given.size || given.region || given.routing || given.length || given.difficulty) {
        return refuse(given.code ? "--code" : "--daily",
                      "it sets the size, region, routing, length and difficulty itself; to choose them, use --seed");
    }
    if (given.code) {
        const lab::ReadCode read = lab::readCode(*given.code);
        return read.recipe ? read.recipe : refuse("--code", read.problem);
    }
    const std::optional<std::chrono::year_month_day> date = dateIn(*given.daily);
    return date ? lab::dailyRecipe(*date) : refuse("--daily", "give today, or a date such as 2027-01-31");
}

platform::Failure mayGenerateInto(const std::string& path, io::FileKind kind, bool force) {
    if (platform::isStream(path)) {
        return platform::fileError(path, "give the name of a file, since its plan goes beside it");
    }
    if (!force && platform::holdsData(path)) {
        return platform::fileError(path, "not overwritten; choose another name, or give --force");
    }
    return io::mayOverwrite(path, kind);
}

platform::Failure mayGenerate(const GenerateArguments& given) {
    if (const std::optional<std::string> pack = io::packOf(given.level)) {
        return platform::fileError(given.level, *pack + " lists it, and could change its rules; choose another name");
    }
    const platform::Failure failure = mayGenerateInto(given.level, io::FileKind::Level, given.force);
    return failure || given.untuned
               ? failure
               : mayGenerateInto(platform::siblingOf(given.level, "plan"), io::FileKind::Plan, given.force);
}

void describeGenerated(const lab::Tuning& tuning, const std::string& code) {
    const sim::Level& level = *tuning.level;
    fmt::print("{}. {}\n", level.name, level.description);
    fmt::print("{}\n", code.empty() ? "It has no code, since --budget changes the level." : "Code: " + code);
    fmt::print("Headroom: {:.2f}\n", tuning.headroom);
    fmt::print("Par is {} of {} lives, for {} gold. Doing nothing loses.\n", level.par.lives, level.lives,
               level.par.gold);
    fmt::print("With its orders late, the plan wins on {} of {} seeds that its search never saw.\n", tuning.trials.wins,
               tuning.trials.games);
}

Status generateTuned(const GenerateArguments& given, const lab::Recipe& recipe) {
    const lab::Labour labour{
        .budget = static_cast<lab::Effort>(given.budget.value_or(lab::tuningBudget)),
        .threads = static_cast<unsigned>(given.threads.value_or(0)),
        .stop = &platform::catchStopRequests(),
        .onProgress = [](double share) { platform::showProgress(fmt::format("Tuning, {:.0f}%", 100 * share)); }};
    const lab::Generated made = lab::generate(recipe, labour);
    platform::showProgress("");
    if (made.text.empty()) {
        return fail({platform::fileError(given.level, "not written, since " + made.tuning.problem)});
    }
    const std::string plan = platform::siblingOf(given.level, "plan");
    // Something may have been put there during the search.
    platform::Failure failure = mayGenerate(given);
    failure = failure ? failure : platform::writeFile(given.level, made.text);
    failure = failure ? failure : platform::writeFile(plan, made.plan);
    if (failure) {
        return fail({*failure});
    }
    describeGenerated(made.tuning, io::parseLevel(made.text, given.level).level->code);
    fmt::print("Wrote {} and {}.\n", json::printable(given.level), json::printable(plan));
    return Status::Done;
}

Status generateLevel(const GenerateArguments& given) {
    const std::optional<lab::Recipe> recipe = recipeFrom(given);
    if (!recipe) {
        return Status::BadUsage;
    }
    if (const platform::Failure failure = mayGenerate(given)) {
        return fail({*failure});
    }
    if (!given.untuned) {
        return generateTuned(given, *recipe);
    }
    if (const platform::Failure failure = platform::writeFile(given.level, lab::outlineOf(*recipe))) {
        return fail({*failure});
    }
    fmt::print("Wrote {}, which is not tuned, and has no plan.\n", json::printable(given.level));
    return Status::Done;
}

} // namespace

Action generateCommand(Arguments& arguments) {
    const auto given = std::make_shared<GenerateArguments>();
    const auto choice = [&](const std::string& name, std::optional<std::string>& target, const std::string& help,
                            const auto& names) { arguments.choice(name, target, help, {names.begin(), names.end()}); };
    arguments.required("-o,--output", given->level, "The level to write; its plan goes beside it");
    arguments.number("--seed", given->seed, "What the level is drawn from");
    arguments.option("--code", given->code, "Make the level that a skirmish code stands for");
    arguments.option("--daily", given->daily, "Make the Daily level of a date: today, or such as 2027-01-31");
    choice("--size", given->size, "The map's size (default by the seed)", lab::mapSizeNames);
    choice("--region", given->region, "The look of the terrain (default by the seed)", io::spellings<sim::Region>);
    choice("--routing", given->routing, "Roads, or an open field (default by the seed)", io::spellings<sim::Routing>);
    choice("--length", given->length, "5, 8 or 11 waves (default medium)", lab::lengthNames);
    choice("--difficulty", given->difficulty, "The headroom to tune it to (default fair)", lab::gradeNames);
    arguments.number("--budget", given->budget,
                     fmt::format("How many ticks to simulate (default {}); any other gives no code", lab::tuningBudget),
                     1000, mostTicks);
    arguments.number("--threads", given->threads,
                     "How many threads to use (default one a core); the result is the same", 1, 1024);
    arguments.flag("--untuned", given->untuned, "Write the map and the waves at once, with no tuning and no plan");
    arguments.flag("--force", given->force, "Replace a level and a plan that are there");
    return [given] { return generateLevel(*given); };
}

} // namespace waymark::cli
