// `courses` and `verify`.
#include "commands.hpp"
#include "lab/movers/courses.hpp"
#include "lab/movers/foreign.hpp"
#include "trips.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::cli {
namespace {

struct SuiteArguments {
    bool plain = false;
    std::optional<double> rate;
    std::optional<std::uint64_t> random;
    std::optional<std::uint64_t> seed;

    void declare(Arguments& arguments) {
        arguments.flag("--plain", plain, "Only the walkers with no slows");
        arguments.real("--ticks-per-second", rate, "The engine's rate (default 60); at any other, steering is left out",
                       1, 1000);
        arguments.number("--random", random, "How many random courses (default 20)", 0, 10'000);
        arguments.number("--seed", seed, "What those are made from (default 1)");
    }

    PathingOptions options() const {
        const PathingOptions usual;
        return {.ticksPerSecond = rate.value_or(usual.ticksPerSecond),
                .steering = !plain,
                .slows = !plain,
                .randomCourses = static_cast<int>(random.value_or(usual.randomCourses)),
                .seed = seed.value_or(usual.seed)};
    }
};

struct VerifyArguments {
    std::string trace;
    SuiteArguments suite;
    bool whole = false;
    std::optional<std::string> level;
    std::optional<std::string> path;
    std::optional<std::string> monster;
    std::optional<double> tolerance;
    std::optional<std::string> timeColumn;
    std::optional<double> tileSize;
    std::vector<std::vector<double>> origin;
    bool yUp = false;
    bool radians = false;
    Reporter reporter;
};

Status verifyTrip(VerifyArguments& given, const lab::Trace& trace, const PathingOptions& options) {
    const io::LevelFile file = io::loadLevel(*given.level);
    if (!file) {
        return fail(file.diagnostics);
    }
    const auto pairing = pairingNamed(file, given.monster, given.path);
    if (!pairing) {
        return fail(pairing.diagnostics);
    }
    if (const sim::MonsterKind& kind = file.level->rules[pairing->monster];
        file.level->routing == sim::Routing::Open && kind.movement == sim::Movement::Steer && !kind.flying) {
        return misuse("--monster",
                      "on an open field one that steers follows tiles, and has no tokens to be checked against");
    }
    given.reporter.add(lab::verifyTrace(trace, file, *pairing, options));
    return given.reporter.finish();
}

Status verify(VerifyArguments& given) {
    if (!given.level && (given.path || given.monster)) {
        return misuse(given.path ? "--path" : "--monster", "it needs --level");
    }
    if (given.whole && given.suite.plain) {
        return misuse("--all", "give it or --plain, not both");
    }
    const auto text = platform::readFile(given.trace, platform::gameByteLimit);
    const auto trace = text ? lab::parseTrace(*text, given.trace, given.timeColumn)
                            : platform::Loaded<lab::Trace>{{}, text.diagnostics};
    if (!trace) {
        return fail(trace.diagnostics);
    }
    if (const platform::Failure refusal = given.reporter.begin()) {
        return fail({*refusal});
    }
    PathingOptions options = given.suite.options();
    options.tolerance = given.tolerance;
    options.tileSize = given.tileSize.value_or(1);
    options.origin = given.origin.empty() ? Vec2{} : Vec2{given.origin.back()[0], given.origin.back()[1]};
    options.yUp = given.yUp;
    options.radians = given.radians;
    if (given.level) {
        return verifyTrip(given, *trace, options);
    }
    std::vector<Course> courses = lab::suiteOf(options);
    const bool plain = !given.whole && std::ranges::all_of(courses, [&](const Course& course) {
        return lab::isPlain(course) || !trace->courses.contains(course.name);
    });
    std::erase_if(courses, [&](const Course& course) { return plain && !lab::isPlain(course); });
    for (lab::LevelReport& report : lab::verifyTrace(*trace, courses, options)) {
        given.reporter.add(std::move(report));
    }
    return given.reporter.finish(
        plain && !given.suite.plain ? ", of the plain courses: the trace has no other, and --all asks for them" : "");
}

} // namespace

Action coursesCommand(Arguments& arguments) {
    const auto given = std::make_shared<SuiteArguments>();
    given->declare(arguments);
    return [given] {
        const PathingOptions options = given->options();
        fmt::print("{}", lab::coursesText(lab::suiteOf(options), options.ticksPerSecond));
        return Status::Done;
    };
}

Action verifyCommand(Arguments& arguments) {
    const auto given = std::make_shared<VerifyArguments>();
    arguments.required("TRACE", given->trace,
                       "CSV with the columns course, tick, x and y, and perhaps heading and waypoint");
    given->suite.declare(arguments);
    arguments.flag("--all", given->whole, "Ask for the whole suite, even of a trace that has only plain courses");
    arguments.option("--level", given->level, "Check one trip in this level, in place of the suite");
    arguments.option("--path", given->path, "That trip's path; by default, the first");
    arguments.option("--monster", given->monster, "Its monster; by default, the first to come");
    arguments.real("--tolerance", given->tolerance, "In tiles; by default 0.001, and what float can have lost by then",
                   1e-12, 100);
    arguments.option("--time-column", given->timeColumn, "The column that holds seconds, in place of tick");
    arguments.real("--tile-size", given->tileSize, "A tile's side in the trace's units (default 1)", 1e-6, 1e6);
    arguments.tuples("--origin", given->origin, "Where the trace has the centre of the tile 0,0", "X,Y");
    arguments.flag("--y-up", given->yUp, "The trace's y grows upward, and its headings turn the other way");
    arguments.flag("--radians", given->radians, "Its headings are in radians");
    given->reporter.declare(arguments);
    return [given] { return verify(*given); };
}

} // namespace waymark::cli
