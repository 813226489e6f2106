// Fills in the line that each ability gives of itself.
#pragma once

#include "sim/model/rules.hpp"
#include "ui/kit/gui.hpp"

namespace waymark::ui {

/// Without `rules`, the kinds that it names are left vague.
Fact factOf(const sim::Effect& effect, const sim::Rules* rules);

} // namespace waymark::ui
