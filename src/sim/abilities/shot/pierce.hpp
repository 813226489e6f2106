#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Ignores the share `amount` of armour.
struct Pierce {
    double amount = 1;

    static constexpr std::string_view type = "pierce";
    static constexpr AbilityLine line{"shield", "Pierces armour", "{amount%}"};

    static void list(auto&& field) { field("amount", &Pierce::amount, ranges::share, "The share of armour ignored."); }

    void adjust(Hit& hit) const { hit.armour *= 1 - amount; }
};

} // namespace waymark::sim
