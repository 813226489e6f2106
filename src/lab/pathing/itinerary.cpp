#include "lab/pathing/itinerary.hpp"

#include "sim/model/roster.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace waymark::lab {
namespace {

using namespace sim;

/// One that steers flies the first leg dead straight, so it is sure to come by there. Its circling magnifies the last
/// bit of the place, so that comes from Path, which unlike Ruler gives the same bits everywhere.
Vec2 besideFirstLeg(const Course& course, double gap) {
    const Segment leg = Path("", course.tokens).segments().front();
    return leg.from + leg.direction * (leg.length / 2) + Vec2{-leg.direction.y, leg.direction.x} * gap;
}

bool listsImmunity(const MonsterKind& kind, Hindrance hindrance) {
    return std::ranges::any_of(kind.effects, [&](const Effect& effect) {
        return std::holds_alternative<Immune>(effect) && std::get<Immune>(effect).to == hindrance;
    });
}

/// 0 if the level has no drummer.
double loudestDrum(const sim::Level& level) {
    double loudest = 0;
    for (const MonsterKindId kind : monstersOf(level)) {
        if (const auto* drum = findEffect<Drum>(level.rules[kind].effects)) {
            loudest = std::max(loudest, drum->amount);
        }
    }
    return loudest;
}

/// 0 if the level has no soldier.
double longestHold(const sim::Level& level) {
    double longest = 0;
    for (const TowerKindId kind : towersOf(level)) {
        if (const auto* garrison = findEffect<Garrison>(level.rules[kind].effects)) {
            longest = std::max(longest, level.rules[garrison->unit].hold);
        }
    }
    return longest;
}

} // namespace

std::vector<Pairing> pairingsOf(const sim::Level& level) {
    std::vector<MonsterKindId> kinds = monstersOf(level);
    std::ranges::sort(kinds, {}, [&](MonsterKindId id) { return std::string_view(level.rules[id].name); });
    std::vector<Pairing> pairings;
    for (std::size_t path = 0; path < level.paths.size(); ++path) {
        for (const MonsterKindId id : kinds) {
            const bool air = level.paths[path].air();
            if (level.routing == Routing::Open ? level.rules[id].flying == air : level.rules[id].flying || !air) {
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

Habits habitsOf(const MonsterKind& kind) {
    Habits habits;
    if (const auto* blink = findEffect<Blink>(kind.effects)) {
        habits.blink = {blink->tiles, blink->every, blink->limit};
    }
    if (const auto* burrow = findEffect<Burrow>(kind.effects)) {
        habits.burrow = {burrow->every, burrow->duration};
    }
    if (kind.weapon && kind.weapon->windUp > 0) {
        habits.windUp = {kind.weapon->range, kind.weapon->reload, kind.weapon->windUp};
    }
    if (const auto* sap = findEffect<Sap>(kind.effects)) {
        habits.saps = sap->range;
    }
    return habits;
}

Trip plainTrip(const sim::Level& level, Pairing pairing) {
    const MonsterKind& kind = level.rules[pairing.monster];
    return {courseOf(kind, level[pairing.path]), habitsOf(kind)};
}

Trip slowedTrip(Trip plain, Tick out) {
    // A weak slow outlasts a strong one, and within that lies one that would stop the monster if it could.
    const Tick start = out / 4;
    plain.slows = {{start, 120, 0.5}, {start + 30, 15, 1}, {start + 60, 120, 0.1}};
    return plain;
}

Trip huntingTrip(Trip plain, double radius) {
    plain.quarry = {besideFirstLeg(plain.course, std::min(radius / 2, 1.0)), radius};
    return plain;
}

Trip towerTrip(Trip plain) {
    const Habits& habits = plain.habits;
    const double reach = habits.windUp ? habits.windUp->range : habits.saps;
    const Tile tile = tileOf(besideFirstLeg(plain.course, std::min(reach / 2, 2.0)));
    plain.tower = {std::max(tile.x, 0), std::max(tile.y, 0)};
    return plain;
}

Trip heldTrip(Trip plain, double seconds) {
    plain.hold = {besideFirstLeg(plain.course, 0), seconds};
    return plain;
}

Troubles troublesOf(const sim::Level& level) {
    return {loudestDrum(level), longestHold(level)};
}

std::vector<NamedTrip> troubledTrips(const sim::Level& level, Troubles troubles, Pairing pairing, Tick out) {
    const MonsterKind& kind = level.rules[pairing.monster];
    const Trip plain = plainTrip(level, pairing);
    std::vector<NamedTrip> trips;
    const auto add = [&](std::string_view name, Trip trip, Hindrance hindrance) -> Trip& {
        trip.immune = listsImmunity(kind, hindrance);
        return trips.emplace_back(NamedTrip{name, std::move(trip)}).trip;
    };
    add("slowed", slowedTrip(plain, out), Hindrance::Slow);
    if (troubles.drum > 0) {
        add("drummed", slowedTrip(plain, out), Hindrance::Slow).drum = {out / 4, out / 4 + 240, troubles.drum};
    }
    if (const HitTable& hit = level.rules.hit; hit.pinned > 0 && (kind.weapon || kind.channels)) {
        add("pinned", plain, Hindrance::Pin).pin = {out / 4, hit.pinned, hit.recover, hit.pinnedPace};
    }
    if (troubles.hold > 0) {
        Trip& held = add("held", heldTrip(plain, troubles.hold), Hindrance::Hold);
        held.immune = held.immune || kind.flying || (plain.course.steers && plain.habits.saps == 0);
    }
    if (const auto* phase = findEffect<Phase>(kind.effects)) {
        const Trip next = plainTrip(level, {pairing.path, phase->into});
        trips.push_back({"changing", plain});
        trips.back().trip.change = {out / 4, phase->into, next.course, next.habits};
    }
    return trips;
}

} // namespace waymark::lab
