// Holds another engine's movement to the invariants: a mover in C++, or a trace from anywhere.
#pragma once

#include "io/level/level_file.hpp"
#include "lab/movers/trace_file.hpp"
#include "lab/pathing/itinerary.hpp"
#include "lab/pathing/reports.hpp"

namespace waymark::lab {

/// On each course of a level; on one; and on the built-in suite.
PathingFailures checkMover(const io::LevelFile& file, const Mover& mover, const PathingOptions& options);
PathingFailures checkMover(const Course& course, const Mover& mover, const PathingOptions& options);
PathingFailures checkMover(const Mover& mover, const PathingOptions& options);

/// One report for each course, and one for each name in the trace that is no course's.
std::vector<LevelReport> verifyTrace(const Trace& trace, const std::vector<Course>& courses,
                                     const PathingOptions& options);

/// A trace of one monster alone on one path.
LevelReport verifyTrace(const Trace& trace, const io::LevelFile& file, Pairing pairing, const PathingOptions& options);

} // namespace waymark::lab
