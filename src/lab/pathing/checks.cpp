#include "lab/pathing/checks.hpp"

#include "io/level/straying.hpp"
#include "lab/pathing/field_trips.hpp"
#include "lab/pathing/ruler.hpp"
#include "lab/pathing/stage.hpp"
#include "json/text.hpp"

#include <fmt/format.h>
#include <map>
#include <tuple>

namespace waymark::lab {
namespace {

using sim::Tick;

/// One moved token can fail thousands of trips on a large level, and the first pictures tell the story.
constexpr std::size_t picturesALevel = 50;

std::string stateOf(const RecordedTrip& trip) {
    if (trip.byTower) {
        return "by a tower";
    }
    return trip.hunts > 0 ? "hunting" : "";
}

Traveller travellerOf(const io::LevelFile& file, const RecordedTrip& trip) {
    return {file.name, trip.path, trip.monster, stateOf(trip)};
}

Trip tripOf(const RecordedTrip& record) {
    const Trip plain{record.course, record.habits};
    if (record.byTower) {
        return towerTrip(plain);
    }
    return record.hunts > 0 ? huntingTrip(plain, record.hunts) : plain;
}

/// Where it is at each quarter of its time. Its exit, too, since one that steers may leave from anywhere near the
/// token.
std::vector<BaselinePoint> marksOf(const Feed& feed, Tick last, bool steers) {
    std::vector<BaselinePoint> marks;
    for (Tick tick = 0; tick <= last; ++tick) {
        const Vec2 position = feed()->position;
        if (tick == last / 4 || tick == last / 2 || tick == last * 3 / 4 || (steers && tick == last)) {
            marks.push_back({tick, position});
        }
    }
    return marks;
}

/// The rules let one that steers through anything beside a road, but no author means that.
void checkGround(const sim::Level& level, Pairing pairing, Tick out, const Traveller& subject,
                 PathingFailures& failures) {
    const sim::Path& path = level[pairing.path];
    const Feed feed = stagedFeed(level, pairing.monster, plainTrip(level, pairing));
    Trail trail;
    std::optional<Breach> breach;
    std::map<std::string_view, Tick> ticks;
    for (Tick tick = 0; tick <= out; ++tick) {
        const Vec2 position = feed()->position;
        trail.add(position);
        if (const std::string_view place = io::forbiddenGround(level.map, path, position); !place.empty()) {
            ++ticks[place];
            breach =
                breach.value_or(Breach{"off-road", "", tick, path.nearestTo(position, {0, path.length()}), position});
        }
    }
    if (breach) {
        for (const auto& [place, count] : ticks) {
            breach->what += fmt::format("{} {} for {}", breach->what.empty() ? "it skids" : ", and", place,
                                        json::counted(count, "tick"));
        }
        addFailure(failures, subject, *breach, level.map, {path.tokens(), trail.points()});
    }
}

/// What in the level accounts for a difference.
std::string causeOf(const RecordedTrip& approved, const RecordedTrip& present) {
    const Course& was = approved.course;
    const Course& is = present.course;
    std::vector<std::string> changes;
    const auto [old, fresh] = std::ranges::mismatch(was.tokens, is.tokens);
    if (old != was.tokens.end() && fresh != is.tokens.end()) {
        changes.push_back(
            fmt::format("token {} was {} and is {}", old - was.tokens.begin(), pointText(*old), pointText(*fresh)));
    } else if (was.tokens.size() != is.tokens.size()) {
        changes.push_back(fmt::format("the path had {} tokens and has {}", was.tokens.size(), is.tokens.size()));
    }
    const auto note = [&](std::string_view name, const auto& before, const auto& now) {
        if (before != now) {
            changes.push_back(fmt::format("{} was {} and is {}", name, before, now));
        }
    };
    const auto movementOf = [](const Course& course) { return std::string_view(course.steers ? "steer" : "walk"); };
    note("speed", was.speed, is.speed);
    note("movement", movementOf(was), movementOf(is));
    if (was.steers && is.steers) {
        note("acceleration", was.acceleration, is.acceleration);
        note("friction", was.friction, is.friction);
    }
    note("hunts", approved.hunts, present.hunts);
    const auto had = habitsInWords(approved.habits);
    const auto has = habitsInWords(present.habits);
    const auto orNone = [](const HabitWords& habit) { return habit.value.empty() ? "none" : habit.value; };
    for (std::size_t habit = 0; habit < had.size(); ++habit) {
        note(had[habit].key, orNone(had[habit]), orNone(has[habit]));
    }
    return changes.empty() ? "the course is the same, so the simulation or the baseline has changed"
                           : json::joined(changes, "; ");
}

/// Runs the approved course beside the present one, which finds the very tick at which they part.
void compareTrips(const io::LevelFile& file, const RecordedTrip& approved, const RecordedTrip& present,
                  PathingFailures& failures) {
    const sim::Level& level = *file.level;
    const auto kind = *sim::findNamed<sim::MonsterKindId>(level.rules.monsters, present.monster);
    const Feed expectedFeed = stagedFeed(level, kind, tripOf(approved));
    const Feed actualFeed = stagedFeed(level, kind, tripOf(present));
    const auto exitText = [](std::optional<Tick> out) { return out ? std::to_string(*out) : "none"; };
    Trail expectedTrail;
    Trail actualTrail;
    std::optional<Breach> breach;
    auto mark = approved.marks.begin();
    const Tick last = std::max(approved.out.value_or(longestTrip), present.out.value_or(longestTrip));
    for (Tick tick = 0; tick <= last; ++tick) {
        // A feed that is out gives its last sample again.
        Vec2 expected = expectedFeed()->position;
        const Vec2 actual = actualFeed()->position;
        if (mark != approved.marks.end() && mark->tick == tick) {
            expected = (mark++)->position;
        }
        expectedTrail.add(expected);
        actualTrail.add(actual);
        const bool apart = gapBetween(expected, actual) > positionTolerance;
        if (!breach && (apart || (approved.out == tick) != (present.out == tick))) {
            const std::string lead = apart ? "" : "only one of them is out here; ";
            breach = {"differs", lead + causeOf(approved, present), tick, expected, actual};
        }
    }
    if (breach) {
        if (approved.out != present.out) {
            breach->what +=
                fmt::format("; its exit tick was {} and is {}", exitText(approved.out), exitText(present.out));
        }
        addFailure(failures, travellerOf(file, present), *breach, level.map,
                   {expectedTrail.points(), actualTrail.points()});
    }
}

} // namespace

std::string Traveller::title() const {
    if (level.empty()) {
        return path.empty() ? "course" : "course " + json::cited(path);
    }
    return fmt::format("{}: path {}, monster {}{}", json::printable(level), json::cited(path), json::cited(monster),
                       state.empty() ? "" : " (" + state + ")");
}

PathingFailure Traveller::failure(std::string_view fault, std::string_view what) const {
    return {.fault = std::string(fault),
            .level = level,
            .path = path,
            .monster = monster,
            .message = fmt::format("{}: {}: {}", title(), fault, what)};
}

PathingFailure Traveller::cutShort() const {
    return failure("cut-short", fmt::format("checked only as far as tick {}", longestTrip));
}

Traveller subjectOf(const io::LevelFile& file, Pairing pairing, std::string state) {
    return {file.name, (*file.level)[pairing.path].name(), file.level->rules[pairing.monster].name, std::move(state)};
}

void addFailure(PathingFailures& failures, const Traveller& subject, const Breach& breach, const sim::Map& map,
                Routes routes) {
    PathingFailure failure =
        subject.failure(breach.fault, fmt::format("tick {}: expected {}, actual {}: {}", breach.tick,
                                                  pointText(breach.expected), pointText(breach.actual), breach.what));
    failure.tick = breach.tick;
    failure.expected = breach.expected;
    failure.actual = breach.actual;
    if (failures.size() < picturesALevel) {
        failure.svg = svgText(map, routes, breach, subject.title());
    }
    failures.push_back(std::move(failure));
}

Inspection inspectInto(PathingFailures& failures, const Traveller& subject, const sim::Map& map, const Trip& trip,
                       const Feed& feed) {
    Inspection inspection = inspect(trip, feed);
    if (inspection.breach) {
        addFailure(failures, subject, *inspection.breach, map, {trip.course.tokens, inspection.trail.points()});
    }
    return inspection;
}

Baseline checkInvariants(const io::LevelFile& file, LevelReport& report) {
    const sim::Level& level = *file.level;
    const Troubles troubles = troublesOf(level);
    Baseline baseline{.traffic = trafficOf(level)};
    for (const Pairing pairing : pairingsOf(level)) {
        const sim::MonsterKind& kind = level.rules[pairing.monster];
        const Trip alone = plainTrip(level, pairing);
        const Traveller subject = subjectOf(file, pairing);
        const auto follow = [&](const Traveller& who, const Trip& trip, const Feed& feed) {
            ++report.trips;
            return inspectInto(report.failures, who, level.map, trip, feed);
        };
        const auto record = [&](bool byTower, double hunts) {
            RecordedTrip& recorded = baseline.trips.emplace_back(
                RecordedTrip{subject.path, subject.monster, alone.course, alone.habits, byTower, hunts});
            const Trip trip = tripOf(recorded);
            Inspection inspection = follow(travellerOf(file, recorded), trip, stagedFeed(level, pairing.monster, trip));
            recorded.out = inspection.out;
            recorded.marks = marksOf(stagedFeed(level, pairing.monster, trip), inspection.out.value_or(longestTrip),
                                     alone.course.steers);
            return inspection;
        };

        const Inspection plain = record(false, 0);
        if (plain.breach) {
            continue; // The other trips would only repeat it.
        }
        if (!plain.out) {
            report.cutShort.push_back(subject.cutShort());
        }
        const Tick out = plain.out.value_or(longestTrip);
        if (level.routing == sim::Routing::Open) {
            checkField(file, pairing, report);
        } else if (alone.course.steers && !kind.flying) {
            checkGround(level, pairing, out, subject, report.failures);
        }
        for (const auto& [name, trip] : troubledTrips(level, troubles, pairing, out)) {
            follow(subjectOf(file, pairing, std::string(name)), trip, stagedFeed(level, pairing.monster, trip));
        }
        if (kind.hunts > 0) {
            record(false, kind.hunts);
        }
        if (alone.habits.heedsTowers()) {
            record(true, 0);
        }
        const auto followAll = [&](const std::vector<Young>& litter, const std::string& origin) {
            for (const Young& young : litter) {
                follow(subjectOf(file, {pairing.path, young.kind}, origin), young.trip, young.feed);
            }
        };
        followAll(stagedYoung(level, pairing, std::max<Tick>(out / 2, 1)), "young of " + json::cited(kind.name));
        followAll(stagedSummons(level, pairing, out), "summoned by " + json::cited(kind.name));
    }
    return baseline;
}

void compareBaselines(const io::LevelFile& file, const Baseline& approved, const Baseline& present,
                      LevelReport& report) {
    const auto keyOf = [](const RecordedTrip& trip) {
        return std::tuple(json::folded(trip.path), json::folded(trip.monster), stateOf(trip));
    };
    std::multimap<std::tuple<std::string, std::string, std::string>, const RecordedTrip*> unmatched;
    for (const RecordedTrip& trip : approved.trips) {
        unmatched.emplace(keyOf(trip), &trip);
    }
    for (const RecordedTrip& trip : present.trips) {
        if (const auto match = unmatched.extract(keyOf(trip))) {
            compareTrips(file, *match.mapped(), trip, report.failures);
        } else {
            report.failures.push_back(travellerOf(file, trip).failure("new-trip", "the baseline has no such trip"));
        }
    }
    for (const auto& [key, trip] : unmatched) {
        report.failures.push_back(travellerOf(file, *trip).failure("lost-trip", "only the baseline has this trip"));
    }
    for (const std::string& change :
         approved.traffic ? changesOf(*approved.traffic, *present.traffic) : std::vector<std::string>{}) {
        report.failures.push_back(fileFailure("differs", file.name, change));
    }
}

PathingFailure fileFailure(std::string_view fault, std::string_view file, std::string_view what) {
    return {.fault = std::string(fault),
            .level = std::string(file),
            .message = json::printable(fmt::format("{}: {}: {}", file, fault, what))};
}

PathingFailure fileFailure(std::string_view fault, std::string_view file, const Diagnostics& errors) {
    std::string text = toText(errors);
    text.pop_back();
    return {.fault = std::string(fault), .level = std::string(file), .message = std::move(text)};
}

} // namespace waymark::lab
