#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Steers at the nearest working tower within `range`, and blows itself up there. It must steer, and can be held.
struct Sap {
    double range = 3;
    double damage = 100;
    double radius = 1.1;

    static constexpr std::string_view type = "sap";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"bomb", "Blows up towers", "{damage}, from {range:tiles} off"};

    static void list(auto&& field) {
        field("range", &Sap::range, ranges::reach, "How far off it notices a tower.");
        field("damage", &Sap::damage, ranges::amount, "Health taken from each tower and unit.");
        field("radius", &Sap::radius, Range{0.6, 64}, "How far the blast reaches, in tiles.");
    }

    std::optional<Vec2> lure(const MonsterView& self) const { return self.nearestTower(range); }

    void onTick(const MonsterHandle& self) const {
        constexpr double touching = 0.5;
        if (self.nearestTower(touching)) {
            self.explode(damage, radius);
            self.perish();
        }
    }
};

} // namespace waymark::sim
