#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Takes `damage` health a second, through any armour.
struct Poison {
    double damage = 5;
    double duration = 3;

    static constexpr std::string_view type = "poison";
    static constexpr AbilityLine line{"skull", "Poison", "{damage}/s for {duration} s"};

    static void list(auto&& field) {
        field("damage", &Poison::damage, ranges::amount, "Health taken each second, through any armour.");
        field("duration", &Poison::duration, ranges::seconds, "Seconds that it lasts.");
    }

    void onStrike(const Impact& impact, Slot slot) const { impact.afflict(slot, Ailment::Poison, damage, duration); }
};

} // namespace waymark::sim
