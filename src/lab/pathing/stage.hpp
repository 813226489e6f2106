// Puts one monster on a level with nothing else, and feeds what the real `step` does with it.
#pragma once

#include "lab/pathing/trip.hpp"
#include "sim/model/level.hpp"

namespace waymark::lab {

struct Pairing {
    sim::PathId path{};
    sim::MonsterKindId monster{};
};

/// Each path with each kind that could take it, of those in the waves and their young; in order of path and name.
std::vector<Pairing> pairingsOf(const sim::Level& level);

Course courseOf(const sim::MonsterKind& kind, const sim::Path& path);

/// Three slows that overlap, from a quarter of the way into a trip that ends on the tick `out`.
Trip slowedTrip(Course course, sim::Tick out);
/// With a hero beside the first leg.
Trip huntingTrip(Course course, double radius);

/// A monster of this kind, but with the trip's course, slows and quarry.
Feed stagedFeed(const sim::Level& level, sim::MonsterKindId kind, const Trip& trip);

struct Young {
    sim::MonsterKindId kind{};
    Trip trip;
    Feed feed;
};

/// Kills a monster on a tick, from 1, and follows the last born of each of its splits.
std::vector<Young> stagedYoung(const sim::Level& level, Pairing parent, sim::Tick death);

} // namespace waymark::lab
