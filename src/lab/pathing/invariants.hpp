// What must hold of any monster's motion, worked out from the rules and not from the simulation's code.
#pragma once

#include "lab/pathing/trip.hpp"

namespace waymark::lab {

struct Inspection {
    std::optional<Breach> breach;
    std::optional<sim::Tick> out; ///< The tick of its exit, if it got that far.
    Trail trail;                  ///< Goes on past a breach, to show what came of it.
};

/// Follows a feed to its exit, to its end, or to `longestTrip`.
Inspection inspect(const Trip& trip, const Feed& feed);

/// The tick by which one that steers must be out.
double steeringDeadline(const Trip& trip);

/// Why no level could hold a course, or nothing if one could.
std::optional<std::string_view> flawIn(const Course& course, double tickRate = 60);

} // namespace waymark::lab
