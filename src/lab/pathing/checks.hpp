// The pathing checks of one level.
#pragma once

#include "io/level/level_file.hpp"
#include "lab/pathing/baseline.hpp"
#include "lab/pathing/invariants.hpp"
#include "lab/pathing/itinerary.hpp"
#include "lab/pathing/reports.hpp"

namespace waymark::lab {

/// Whose trip it is. With no level, `path` is the name of a course.
struct Traveller {
    std::string level{};
    std::string path{};
    std::string monster{};
    std::string state{}; ///< "slowed", for one; empty for a plain trip.

    std::string title() const;
    PathingFailure failure(std::string_view fault, std::string_view what) const;
    /// For a trip that is still under way at `longestTrip`.
    PathingFailure cutShort() const;
};

Traveller subjectOf(const io::LevelFile& file, Pairing pairing, std::string state = {});

void addFailure(PathingFailures& failures, const Traveller& subject, const Breach& breach, const sim::Map& map,
                Routes routes);

/// Follows a feed, and adds any breach to the failures.
Inspection inspectInto(PathingFailures& failures, const Traveller& subject, const sim::Map& map, const Trip& trip,
                       const Feed& feed);

/// Holds the simulation to the invariants, on every trip. Gives the baseline of what it saw.
Baseline checkInvariants(const io::LevelFile& file, LevelReport& report);

/// Adds a failure for each trip that differs, or that only one side has.
void compareBaselines(const io::LevelFile& file, const Baseline& approved, const Baseline& present,
                      LevelReport& report);

/// A failure that is about a whole file.
PathingFailure fileFailure(std::string_view fault, std::string_view file, std::string_view what);
PathingFailure fileFailure(std::string_view fault, std::string_view file, const Diagnostics& errors);

} // namespace waymark::lab
