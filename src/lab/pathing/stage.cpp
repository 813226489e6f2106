#include "lab/pathing/stage.hpp"

#include "lab/pathing/ruler.hpp"
#include "lab/whereabouts.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/trace.hpp"
#include "sim/model/roster.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <limits>

namespace waymark::lab {
namespace {

using namespace sim;

constexpr auto firstMonster = MonsterId{1};

State stagedGame(const sim::Level& level, MonsterKindId kindId, const Trip& trip) {
    sim::Level stage =
        aloneOn({.map = level.map, .paths = {Path("", trip.course.tokens)}, .rules = level.rules}, kindId, {});
    for (MonsterKind& kind : stage.rules.monsters) {
        kind.lives = 0; // No leak may end the game while another is still on its way.
    }
    MonsterKind& kind = stage.rules.monsters[indexOf(kindId)];
    kind.speed = trip.course.speed;
    kind.movement = trip.course.steers ? Movement::Steer : Movement::Walk;
    kind.acceleration = trip.course.acceleration;
    kind.friction = trip.course.friction;
    if (trip.quarry) {
        kind.hunts = trip.quarry->radius;
        stage.hero.emplace().health = std::numeric_limits<double>::max(); // He does no damage, and never falls.
    }
    State state = newGame(std::make_shared<const sim::Level>(std::move(stage)));
    if (trip.quarry) {
        heroOf(state)->position = trip.quarry->at;
    }
    return state;
}

void stepOnce(State& state) {
    Events events;
    step(state, events);
}

Sample sampleOf(const State& state, MonsterId id) {
    const Slot slot = lastSlotOf(state, id);
    if (slot == noSlot) {
        constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();
        return {.position = {nowhere, nowhere}, .out = true};
    }
    const Pose pose = poseOf(state, slot);
    return {pose.position, degreesOf(pose.heading), waypointOf(state, slot), !isAlive(state, slot)};
}

/// Starts with the tick that `state` has just run.
Feed feedOf(State state, MonsterId id, std::vector<Slowing> slows = {}) {
    return [state = std::move(state), id, slows = std::move(slows)]() mutable {
        const Sample sample = sampleOf(state, id);
        for (const Slowing& slow : slows) {
            if (slow.after == state.tick && !sample.out) {
                afflict(state, slotOf(state, id), Ailment::Slow, slow.amount, toSeconds(slow.ticks));
            }
        }
        stepOnce(state);
        return sample;
    };
}

/// The arc length at which a parent dies: for one that steers, that of the nearest point on its leg.
double placeOfDeath(const Course& course, const Sample& last, Tick death) {
    const Ruler ruler(course.tokens);
    if (!course.steers) {
        return std::min(toSeconds(death) * course.speed, ruler.length());
    }
    const Vec2 from = course.tokens[last.waypoint - 1];
    return ruler.lengthTo(last.waypoint - 1) +
           gapBetween(from, nearestBetween(from, course.tokens[last.waypoint], last.position));
}

} // namespace

std::vector<Pairing> pairingsOf(const sim::Level& level) {
    std::vector<MonsterKindId> kinds = monstersOf(level);
    std::ranges::sort(kinds, {}, [&](MonsterKindId id) { return std::string_view(level.rules[id].name); });
    std::vector<Pairing> pairings;
    for (std::size_t path = 0; path < level.paths.size(); ++path) {
        for (const MonsterKindId id : kinds) {
            if (level.rules[id].flying || !level.paths[path].air()) {
                pairings.push_back({idAt<PathId>(path), id});
            }
        }
    }
    return pairings;
}

Course courseOf(const MonsterKind& kind, const Path& path) {
    Course course{.tokens = {path.tokens().begin(), path.tokens().end()}, .speed = kind.speed};
    if (kind.movement == Movement::Steer) {
        course.steers = true;
        course.acceleration = kind.acceleration;
        course.friction = kind.friction;
    }
    return course;
}

Trip slowedTrip(Course course, Tick out) {
    // A weak slow outlasts a strong one, and within that lies one that would stop the monster if it could.
    const Tick start = out / 4;
    return {.course = std::move(course), .slows = {{start, 120, 0.5}, {start + 30, 15, 1}, {start + 60, 120, 0.1}}};
}

Trip huntingTrip(Course course, double radius) {
    // It flies the first leg dead straight, so it is sure to come by there. Its circling magnifies the last bit of
    // his place, so that comes from Path, which unlike Ruler gives the same bits everywhere.
    const Segment leg = Path("", course.tokens).segments().front();
    const Vec2 aside{-leg.direction.y, leg.direction.x};
    const Vec2 at = leg.from + leg.direction * (leg.length / 2) + aside * std::min(radius / 2, 1.0);
    return {.course = std::move(course), .quarry = HuntedHero{at, radius}};
}

Feed stagedFeed(const sim::Level& level, MonsterKindId kind, const Trip& trip) {
    State state = stagedGame(level, kind, trip);
    stepOnce(state);
    return feedOf(std::move(state), firstMonster, trip.slows);
}

std::vector<Young> stagedYoung(const sim::Level& level, Pairing parent, Tick death) {
    constexpr double spacing = 0.25; // Between the walkers of one litter.
    const MonsterKind& kind = level.rules[parent.monster];
    if (findEffect<Split>(kind.effects) == nullptr) {
        return {};
    }
    const Course course = courseOf(kind, level[parent.path]);
    State state = stagedGame(level, parent.monster, {course});
    for (Tick tick = 0; tick < death; ++tick) {
        stepOnce(state);
    }
    afflict(state, slotOf(state, firstMonster), Ailment::Poison, 2 * kind.health * ticksPerSecond, 1);
    stepOnce(state);
    const Sample last = sampleOf(state, firstMonster);
    const double place = placeOfDeath(course, last, death);

    std::vector<Young> young;
    int born = 0;
    for (const Effect& effect : kind.effects) {
        if (const auto* split = std::get_if<Split>(&effect)) {
            born += split->count;
            const auto id = idAt<MonsterId>(indexOf(firstMonster) + born);
            State own = state;
            forEachMonster(own, [&](Slot slot) {
                if (own.monsters.id[slot] != id) {
                    removeMonster(own, slot);
                }
            });
            const Birth birth{death, std::max(place - spacing * (born - 1), 0.0), last.position, last.waypoint};
            young.push_back({split->into,
                             {.course = courseOf(level.rules[split->into], level[parent.path]), .birth = birth},
                             feedOf(std::move(own), id)});
        }
    }
    return young;
}

} // namespace waymark::lab
