// How a fight is decided, in a few words for each rule, with a level's own coefficients.
#pragma once

#include "sim/model/level.hpp"
#include "ui/kit/gui.hpp"

#include <vector>

namespace waymark::ui {

/// Only the rules that the level has a use for, with those of a firefight first. A level with no waves has them all.
std::vector<Fact> ruleNotesOf(const sim::Level& level);

} // namespace waymark::ui
