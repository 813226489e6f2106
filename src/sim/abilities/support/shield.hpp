#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Stops the share `amount` of incoming damage.
struct Shield {
    double amount = 0.3;

    static constexpr std::string_view type = "shield";
    static constexpr AbilityLine line{"shield", "Shields", "{amount%}"};

    static void list(auto&& field) {
        field("amount", &Shield::amount, ranges::share, "The share of damage to towers in range that is stopped.");
    }

    void give(Support& support) const { Support::raise(support.shield, amount); }
};

} // namespace waymark::sim
