#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Takes `damage` health a second, as poison does and beside it, and sets fire to brush.
struct Burn {
    double damage = 5;
    double duration = 3;

    static constexpr std::string_view type = "burn";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"fire", "Burns", "{damage}/s for {duration} s"};

    static void list(auto&& field) {
        field("damage", &Burn::damage, ranges::amount, "Health taken each second, through any armour.");
        field("duration", &Burn::duration, ranges::seconds, "Seconds that it lasts.");
    }

    void onStrike(const Impact& impact, Slot slot) const { impact.afflict(slot, Ailment::Burn, damage, duration); }

    static void onLanding(const Impact& impact) { impact.lightBrush(impact.point()); }
};

} // namespace waymark::sim
