#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Takes the share `amount` off the chance of each shot at it.
struct Evade {
    double amount = 0.3;

    static constexpr std::string_view type = "evade";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"speed", "Dodges", "{amount%}"};

    static void list(auto&& field) {
        field("amount", &Evade::amount, ranges::share, "The share of the chance to hit it that is lost.");
    }

    double dodging() const { return 1 - amount; }
};

} // namespace waymark::sim
