// What the benchmarks share. Each subject has a file of its own, and registers itself.
#pragma once

#include "sim/model/level.hpp"

#include <benchmark/benchmark.h>

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace waymark::bench {

inline constexpr double bytesPerMegabyte = 1e6;

/// CPU time of this thread, which other programs on the machine disturb less than the clock.
double cpuSeconds();
/// Calls of operator new so far.
std::size_t allocations();
/// The most that the process has had resident so far.
double peakMegabytes();

/// The CPU time of one tick of the plain loop in textbook.cpp, measured now.
double textbookSeconds();

/// Ends the program with the level's errors, if it has any.
std::shared_ptr<const sim::Level> levelOfText(std::string text);
std::shared_ptr<const sim::Level> levelOfFile(const std::string& path);

enum class Mix : std::uint8_t {
    Plain,    ///< Straight lanes, and one kind of walker and of tower.
    Winding,  ///< A token every 3 tiles, and three speeds on each lane.
    Every,    ///< Armed, flying, healing, slowed and splashed, with rock and brush.
    Frontier, ///< Likewise under the frontier rules, with wind-ups, pinning, shields, drums, soldiers and fire.
};

/// Lanes across a square map with towers between them. From tick 5,000 to 11,000 so many monsters are always on it.
struct Crowd {
    int monsters = 10'000;
    int towers = 500;
    Mix mix = Mix::Plain;
    int size = 128;
};

std::string levelText(const Crowd& crowd);

/// As many as the usual crowd, on an open field.
std::shared_ptr<const sim::Level> crowdedField();

/// Adds a benchmark of ticks 5,000 to 11,000 of a level file.
void addCrowdFile(const std::string& name, const std::string& path);
/// Adds a benchmark of a level's whole plan, if it has one.
bool addPlannedFile(const std::string& name, const std::string& path);
/// Adds a benchmark for each level in levels/ that has a plan.
void addCampaign();

} // namespace waymark::bench
