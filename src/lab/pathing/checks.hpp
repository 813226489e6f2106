// The pathing checks of one level.
#pragma once

#include "io/level/level_file.hpp"
#include "lab/pathing/baseline.hpp"
#include "lab/pathing/reports.hpp"

namespace waymark::lab {

/// Holds the simulation to the invariants, on every trip. Gives the baseline of what it saw.
Baseline checkInvariants(const io::LevelFile& file, LevelReport& report);

/// Adds a failure for each trip that differs, or that only one side has.
void compareBaselines(const io::LevelFile& file, const Baseline& approved, const Baseline& present,
                      LevelReport& report);

/// Holds a mover to the invariants on each course of a level.
PathingFailures checkMover(const io::LevelFile& file, const Mover& mover);
PathingFailures checkMover(const Course& course, const Mover& mover);

/// A failure that is about a whole file.
PathingFailure fileFailure(std::string_view fault, std::string_view file, std::string_view what);
PathingFailure fileFailure(std::string_view fault, std::string_view file, const Diagnostics& errors);

} // namespace waymark::lab
