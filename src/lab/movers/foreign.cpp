#include "lab/movers/foreign.hpp"

#include "lab/movers/courses.hpp"
#include "lab/pathing/checks.hpp"
#include "lab/pathing/ruler.hpp"
#include "platform/clock.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numbers>
#include <utility>

namespace waymark::lab {
namespace {

std::optional<std::string_view> flawInOptions(const PathingOptions& options) {
    const auto isPositive = [](double value) { return value > 0 && std::isfinite(value); };
    if (!isPositive(options.tolerance.value_or(1)) || !isPositive(options.tileSize) ||
        !std::isfinite(options.origin.x + options.origin.y)) {
        return "the tolerance and the size of a tile must be above 0, and the origin finite";
    }
    if (std::isnan(options.ticksPerSecond) || options.ticksPerSecond < 1 || options.ticksPerSecond > 1000) {
        return "there must be from 1 to 1000 ticks a second";
    }
    return std::nullopt;
}

Trip underOptions(Trip trip, const PathingOptions& options) {
    trip.tickRate = options.ticksPerSecond;
    // Three decimals are out by 0.0007 at the most, in tiles or in radians.
    trip.precision = {.tiles = options.tolerance.value_or(0.001), .degrees = 0.1, .drifts = !options.tolerance};
    return trip;
}

Trip tripOn(const Course& course, const PathingOptions& options) {
    Trip trip{.course = course, .slows = course.slows, .quarry = course.quarry};
    if (course.reroute) {
        trip.course.tokens = course.reroute->tokens;
    }
    if (course.start > 0) {
        const Ruler ruler(trip.course.tokens);
        trip.birth = {0, course.start, ruler.pointAt(course.start), ruler.legAt(course.start)};
    }
    return underOptions(std::move(trip), options);
}

/// From the mover's units to the game's.
Observation converted(Observation seen, const PathingOptions& options) {
    const double down = options.yUp ? -1 : 1;
    const Vec2 tiles = (seen.position - options.origin) / options.tileSize;
    seen.position = {tiles.x, down * tiles.y};
    if (seen.heading) {
        *seen.heading *= down * (options.radians ? 180 / std::numbers::pi : 1);
    }
    seen.heading = options.heading ? seen.heading : std::nullopt;
    seen.waypoint = options.waypoint ? seen.waypoint : std::nullopt;
    return seen;
}

void follow(PathingFailures& failures, const Traveller& who, const sim::Map& map, const Course& course,
            const Mover& mover, const PathingOptions& options) {
    const std::optional<std::string_view> badOptions = flawInOptions(options);
    if (const auto flaw = badOptions ? badOptions : lab::flawIn(course, options.ticksPerSecond)) {
        failures.push_back(who.failure("bad-course", *flaw));
        return;
    }
    if (course.steers && options.ticksPerSecond != sim::ticksPerSecond) {
        failures.push_back(who.failure("bad-course", "steering is defined at 60 ticks a second alone"));
        return;
    }
    const Feed feed = [&, handed = course, tick = sim::Tick{0}]() mutable {
        if (course.reroute && tick == course.reroute->after + 1) {
            handed.tokens = course.reroute->tokens;
        }
        const Sample sample = mover(handed, tick++);
        return converted({sample.position, sample.heading, sample.waypoint, sample.out}, options);
    };
    if (const Inspection inspection = inspectInto(failures, who, map, tripOn(course, options), feed);
        !inspection.breach && !inspection.out) {
        failures.push_back(who.cutShort());
    }
}

/// Rows that are far apart could hide anything between them.
std::optional<std::string> gapIn(const Trace& trace, std::span<const Observation> rows, double tickRate) {
    const double widest = trace.timed ? std::max(0.25 * tickRate, 1.0) : 1;
    double last = 0;
    for (const Observation& row : rows) {
        if (*row.time - last > widest + 0.1) {
            return trace.timed
                       ? fmt::format("it has no row from {:.4g} to {:.4g} s", last / tickRate, *row.time / tickRate)
                       : fmt::format("it has no row for tick {}", last + 1);
        }
        last = *row.time;
    }
    return std::nullopt;
}

LevelReport verifyRows(const Trace& trace, std::vector<Observation> rows, const Traveller& who, const sim::Map& map,
                       Trip trip, const PathingOptions& options) {
    const platform::Stopwatch watch;
    LevelReport report{.file = who.level.empty() ? trace.file + ": " + who.path : trace.file, .trips = 1};
    for (Observation& row : rows) {
        row = converted(row, options);
        *row.time *= trace.timed ? trip.tickRate : 1;
    }
    trip.precision.seconds = trace.timed ? 0.0005 : 0;
    if (rows.empty()) {
        report.failures.push_back(who.failure("missing", "the trace has no row for it"));
    } else if (const std::optional<std::string> gap = gapIn(trace, rows, trip.tickRate)) {
        report.failures.push_back(who.failure("missing", *gap));
    } else {
        const Feed feed = [&, next = rows.begin()]() mutable {
            return next != rows.end() ? std::optional(*next++) : std::nullopt;
        };
        if (const Inspection inspection = inspectInto(report.failures, who, map, trip, feed);
            !inspection.breach && !inspection.out) {
            report.failures.push_back(who.cutShort());
        }
    }
    report.seconds = watch.seconds();
    return report;
}

} // namespace

PathingFailures checkMover(const io::LevelFile& file, const Mover& mover, const PathingOptions& options) {
    const sim::Level& level = *file.level;
    PathingFailures failures;
    for (const Pairing pairing : pairingsOf(level)) {
        const sim::MonsterKind& kind = level.rules[pairing.monster];
        const Course course = courseOf(kind, level[pairing.path]);
        if (course.steers && !options.steering) {
            continue;
        }
        const auto put = [&](const Course& through, std::string state) {
            follow(failures, subjectOf(file, pairing, std::move(state)), level.map, through, mover, options);
        };
        const std::size_t earlier = failures.size();
        put(course, "");
        if (failures.size() > earlier) {
            continue; // The other trips would only repeat it.
        }
        const double length = level[pairing.path].length();
        Course troubled = course;
        if (options.slows) {
            troubled.slows = slowedTrip({course}, std::llround(length / course.speed * options.ticksPerSecond)).slows;
            put(std::exchange(troubled, course), "slowed");
        }
        if (options.splits) {
            troubled.start = length / 2;
            put(std::exchange(troubled, course), "young");
        }
        if (options.pursuit && kind.hunts > 0) {
            troubled.quarry = huntingTrip({course}, kind.hunts).quarry;
            put(std::exchange(troubled, course), "hunting");
        }
        if (const Vec2 corner = course.tokens[Ruler(course.tokens).legAt(0)]; options.reroutes && !course.steers) {
            // It is sent back from its first corner.
            troubled.reroute = {0, {course.tokens.begin(), std::ranges::find(course.tokens, corner) + 1}};
            troubled.reroute->tokens.push_back(course.tokens.front());
            put(troubled, "rerouted");
        }
    }
    return failures;
}

PathingFailures checkMover(const Course& course, const Mover& mover, const PathingOptions& options) {
    PathingFailures failures;
    follow(failures, {.path = course.name}, {}, course, mover, options);
    return failures;
}

PathingFailures checkMover(const Mover& mover, const PathingOptions& options) {
    if (const auto flaw = flawInOptions(options)) {
        return {Traveller{}.failure("bad-course", *flaw)};
    }
    PathingFailures failures;
    for (const Course& course : suiteOf(options)) {
        const PathingFailures found = checkMover(course, mover, options);
        if (found.empty() || !isRandom(course)) {
            failures.insert(failures.end(), found.begin(), found.end());
            continue;
        }
        const Course smallest =
            shrunk(course, [&](const Course& each) { return !checkMover(each, mover, options).empty(); });
        // A mover that does not start afresh at tick 0 may not fail a second time.
        const PathingFailures again = checkMover(smallest, mover, options);
        failures.push_back((again.empty() ? found : again).front());
        failures.back().message += "; the course is " + (again.empty() ? course : smallest).inWords();
        break;
    }
    return failures;
}

std::vector<LevelReport> verifyTrace(const Trace& trace, const std::vector<Course>& courses,
                                     const PathingOptions& options) {
    std::vector<LevelReport> reports;
    std::vector<std::string_view> names;
    for (const Course& course : courses) {
        const auto rows = trace.courses.find(course.name);
        reports.push_back(verifyRows(trace, rows != trace.courses.end() ? rows->second : std::vector<Observation>{},
                                     {.path = course.name}, {}, tripOn(course, options), options));
        names.push_back(course.name);
    }
    for (const auto& [name, rows] : trace.courses) {
        if (std::ranges::find(names, name) == names.end()) {
            const std::string advice = name.empty() ? "give it a course column, or --level for one trip"
                                                    : "give verify the options that courses had";
            reports.push_back(
                {trace.file + ": " + name,
                 {Traveller{.path = name}.failure("no-course", "the suite has no such course; " + advice)}});
        }
    }
    return reports;
}

LevelReport verifyTrace(const Trace& trace, const io::LevelFile& file, Pairing pairing, const PathingOptions& options) {
    const Traveller who = subjectOf(file, pairing);
    if (trace.courses.size() > 1) {
        return {trace.file,
                {who.failure("no-course",
                             fmt::format("the trace holds {} courses, and this is one trip", trace.courses.size()))}};
    }
    const Trip trip = underOptions(plainTrip(*file.level, pairing), options);
    if ((trip.course.steers || trip.habits.blink) && options.ticksPerSecond != sim::ticksPerSecond) {
        return {trace.file, {who.failure("bad-course", "steering and blinks are defined at 60 ticks a second alone")}};
    }
    return verifyRows(trace, trace.courses.empty() ? std::vector<Observation>{} : trace.courses.begin()->second, who,
                      file.level->map, trip, options);
}

} // namespace waymark::lab
