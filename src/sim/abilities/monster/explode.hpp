#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Hurts the towers and units within `radius` when it dies.
struct Explode {
    double damage = 60;
    double radius = 1.5;

    static constexpr std::string_view type = "explode";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"bomb", "Bursts on death", "{damage} within {radius}"};

    static void list(auto&& field) {
        field("damage", &Explode::damage, ranges::amount, "Health taken from each tower and unit.");
        field("radius", &Explode::radius, ranges::reach, "How far it reaches, in tiles.");
    }

    void onDeath(const MonsterHandle& self) const { self.explode(damage, radius); }
};

} // namespace waymark::sim
