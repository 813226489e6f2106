// What a run of the pathing tests found, and the XML that shows it: JUnit for a CI server, SVG for a person.
#pragma once

#include "lab/pathing/trip.hpp"
#include "sim/model/map.hpp"

#include <span>

namespace waymark::lab {

struct LevelReport {
    std::string file;
    PathingFailures failures{};
    std::vector<std::string> notes{}; ///< Worth saying, but no failure.
    std::size_t trips = 0;
    bool planRun = false;
    bool baselineWritten = false;
    PathingFailures cutShort{};         ///< Trips that took too long to follow to their end.
    std::vector<std::string> changes{}; ///< What the baseline that was written has otherwise than the last.
    double seconds = 0;
    std::vector<std::string> pictures{}; ///< Beside the failures, once they are written; empty for one that has none.
};

/// One test case for each level.
std::string junitText(std::span<const LevelReport> reports);

/// The same for a program to read.
std::string jsonText(std::span<const LevelReport> reports);

/// Every picture holds this, so that those of an earlier run can be told from anyone else's.
inline constexpr std::string_view pictureMark = "waymark-failure";

struct Routes {
    std::span<const Vec2> expected;
    std::span<const Vec2> actual;
};

/// Both routes over the map, with the breach marked.
std::string svgText(const sim::Map& map, Routes routes, const Breach& breach, std::string_view title);

} // namespace waymark::lab
