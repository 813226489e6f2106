// What holds of a monster, a tower or a unit just now. The badges on the field and the lines by its panel are both this
// list.
#pragma once

#include "sim/model/state.hpp"
#include "ui/draw_list.hpp"

#include <string_view>
#include <vector>

namespace waymark::ui {

struct Condition {
    std::string_view icon;
    std::string_view label;
    std::string_view effect{}; ///< In it, {} stands for `amount`, and {%} for that as a percentage.
    double amount = 0;
    bool badge = false; ///< It is worn on the field. The others are drawn in some way of their own, or are lasting.
    Colour tint{};
};

using Conditions = std::vector<Condition>;

// Each appends, the most pressing first.

void listConditions(const sim::State& state, sim::Slot monster, bool held, Conditions& conditions);
void listConditions(const sim::State& state, const sim::Tower& tower, Conditions& conditions);
void listConditions(const sim::State& state, const sim::Unit& unit, Conditions& conditions);

/// How near a shooter is to being pinned, from 0 to 1; always 0 where the rules pin nobody.
double suppressionOf(const sim::State& state, const sim::Nerve& nerve);

} // namespace waymark::ui
