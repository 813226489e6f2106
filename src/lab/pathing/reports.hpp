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
};

/// One test case for each level.
std::string junitText(std::span<const LevelReport> reports);

struct Routes {
    std::span<const Vec2> expected;
    std::span<const Vec2> actual;
};

/// Both routes over the map, with the breach marked.
std::string svgText(const sim::Map& map, Routes routes, const Breach& breach, std::string_view title);

} // namespace waymark::lab
