// What the author last chose in drafting and tuning.
#pragma once

#include "lab/generator/recipe.hpp"

#include <cstdint>

namespace waymark::ui {

struct AssistChoices {
    std::uint64_t seed = 1;
    lab::Length length = lab::Length::Medium;
    lab::Grade grade = lab::Grade::Fair;
    bool evenOut = false;
};

} // namespace waymark::ui
