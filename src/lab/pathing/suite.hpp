// `waymark-cli test`: finds levels, and checks each against the invariants, its baseline and its plan.
#pragma once

#include "io/level/level_file.hpp"
#include "lab/pathing/reports.hpp"

namespace waymark::lab {

enum class Baselines : std::uint8_t { Compare, Update };

LevelReport testLevel(const io::LevelFile& file, Baselines baselines);

/// One report for each level, one for each baseline or plan with no level, and one if no levels are found.
/// Calls `done`, if given, as each is finished.
std::vector<LevelReport> testLevels(const std::vector<std::string>& paths, Baselines baselines,
                                    const std::function<void(const LevelReport&)>& done = {});

/// A file name for a failure's picture, safe whatever the level calls things. `taken` keeps names from recurring.
std::string pictureName(const PathingFailure& failure, std::vector<std::string>& taken);

} // namespace waymark::lab
