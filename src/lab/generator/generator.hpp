// Whole levels from a recipe. docs/generator.md describes them.
#pragma once

#include "io/level/level_file.hpp"
#include "lab/generator/recipe.hpp"
#include "lab/generator/tuning.hpp"

#include <string>

namespace waymark::lab {

/// The text of the level before it is tuned, which takes no search: all but its health, its par and its code.
std::string outlineOf(const Recipe& recipe);

struct Generated {
    std::string text{}; ///< Empty if the tuning failed or was stopped.
    std::string plan{};
    Tuning tuning{};
};

/// With any budget but the usual one it is another level than its code stands for, so it is given none.
Generated generate(const Recipe& recipe, const Labour& labour = {});

/// A level's text with the health and the par of a tuning of it, and with no code.
std::string withTuning(std::string_view text, const Tuning& tuning);

} // namespace waymark::lab
