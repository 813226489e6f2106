#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Towers reload the share `amount` faster.
struct Haste {
    double amount = 0.2;

    static constexpr std::string_view type = "haste";
    static constexpr AbilityLine line{"fast", "Hastens", "{amount%}"};

    static void list(auto&& field) {
        field("amount", &Haste::amount, Range{0, 10}, "How much faster towers in range reload.");
    }

    void give(Support& support) const { Support::raise(support.haste, amount); }
};

} // namespace waymark::sim
