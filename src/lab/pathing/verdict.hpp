// What the checks of a walker and of one that steers have in common.
#pragma once

#include "lab/pathing/conduct.hpp"
#include "lab/pathing/ruler.hpp"

#include <span>

namespace waymark::lab {

struct Violation {
    std::string_view fault;
    std::string what;
};

using MaybeViolation = std::optional<Violation>;

/// A sample beside what it should have been.
struct Exhibit {
    Observation seen;
    Vec2 expected;
    double heading = 0;
    bool steady = true; ///< False where rounding leaves the heading in doubt, as on a token.
};

/// The first wrong sample, and those after it. A fault is named only if they bear it out.
using Evidence = std::span<const Exhibit>;

/// The most that `float` can have lost in so many steps, at a distance from the origin.
double driftOf(const Precision& precision, double steps, double scale);

Violation notFinite(const Observation& seen, bool onToken);
Violation tooFast(double moved, double stride);
Violation wrongWaypoint(std::size_t expected, std::size_t actual);
Violation wrongExit(bool out);
Violation wrongQuadrant();

/// For one that is out of place on a tick when it should blink or stand still.
MaybeViolation nameMisconduct(const Conduct& conduct, sim::Tick tick);

/// For one that keeps to whole numbers, or never moves from where it was.
MaybeViolation nameStiffness(Evidence evidence, Vec2 before, std::span<const Vec2> tokens, double tolerance);

/// For one that is in place and faces the wrong way.
Violation nameHeading(Evidence evidence, double tolerance);

} // namespace waymark::lab
