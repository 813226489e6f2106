#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// The monster takes the share `amount` more from every shot.
struct Expose {
    double amount = 0.25;
    double duration = 3;

    static constexpr std::string_view type = "expose";
    static constexpr AbilityLine line{"target", "Exposes", "+{amount%} for {duration} s"};

    static void list(auto&& field) {
        field("amount", &Expose::amount, Range{0, 10}, "The extra share of damage from every shot.");
        field("duration", &Expose::duration, ranges::seconds, "Seconds that it lasts.");
    }

    void onStrike(const Impact& impact, Slot slot) const { impact.afflict(slot, Ailment::Expose, amount, duration); }
};

} // namespace waymark::sim
