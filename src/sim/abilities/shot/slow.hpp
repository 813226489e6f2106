#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Takes away the share `amount` of speed for `duration` seconds.
struct Slow {
    double amount = 0.3;
    double duration = 2;

    static constexpr std::string_view type = "slow";
    static constexpr AbilityLine line{"freeze", "Slows", "{amount%} for {duration} s"};

    static void list(auto&& field) {
        field("amount", &Slow::amount, Range{0, 0.9}, "The share of speed taken away.");
        field("duration", &Slow::duration, ranges::seconds, "Seconds that it lasts.");
    }

    void onStrike(const Impact& impact, Slot slot) const { impact.afflict(slot, Ailment::Slow, amount, duration); }
};

} // namespace waymark::sim
