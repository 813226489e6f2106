// Which trips the monsters of a level are sent on.
#pragma once

#include "lab/pathing/trip.hpp"
#include "sim/model/level.hpp"

#include <string_view>
#include <vector>

namespace waymark::lab {

struct Pairing {
    sim::PathId path{};
    sim::MonsterKindId monster{};
};

/// Each path with each kind that could take it, of those in the waves and their young; in order of path and name.
std::vector<Pairing> pairingsOf(const sim::Level& level);

Course courseOf(const sim::MonsterKind& kind, const sim::Path& path);
Habits habitsOf(const sim::MonsterKind& kind);
Trip plainTrip(const sim::Level& level, Pairing pairing);

/// Three slows that overlap, from a quarter of the way into a trip that ends on the tick `out`.
Trip slowedTrip(Trip plain, sim::Tick out);
/// With a hero beside the first leg.
Trip huntingTrip(Trip plain, double radius);
/// With a tower beside the first leg, for one that heeds towers.
Trip towerTrip(Trip plain);
/// With a soldier on the first leg.
Trip heldTrip(Trip plain, double seconds);

struct NamedTrip {
    std::string_view name;
    Trip trip;
};

/// The worst that a level's other kinds can do to a trip; 0 where it has no such kind. Finding it reads them all.
struct Troubles {
    double drum = 0;
    double hold = 0;
};
Troubles troublesOf(const sim::Level& level);

/// The trips on which something is done to a monster whose plain trip ends on `out`: all that this level can do to it.
std::vector<NamedTrip> troubledTrips(const sim::Level& level, Troubles troubles, Pairing pairing, sim::Tick out);

} // namespace waymark::lab
