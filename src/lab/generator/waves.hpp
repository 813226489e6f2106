// Waves for any map and any rules. A monster's part in them follows from its numbers, and not from its name.
#pragma once

#include "io/edit/level_sketch.hpp"
#include "lab/generator/dice.hpp"

#include <string>
#include <vector>

namespace waymark::lab {

/// Of those monsters that the level has and can fight, for its paths and its gold; its own waves count for nothing.
/// Their health is not tuned. None if no monster is left.
std::vector<io::WaveSketch> draftWaves(const sim::Level& level, const std::vector<std::string>& monsters, int count,
                                       Dice& dice);

/// Monsters that go together: the level's own kinds, and then those of an idea, or else a few of each role.
std::vector<std::string> castFor(const sim::Level& level, Dice& dice);

} // namespace waymark::lab
