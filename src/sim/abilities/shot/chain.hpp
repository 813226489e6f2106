#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Leaps up to `jumps` times to the nearest monster within `radius` not yet struck, keeping `keep` of its damage.
struct Chain {
    int jumps = 2;
    double radius = 1.5;
    double keep = 0.7;

    static constexpr std::string_view type = "chain";
    static constexpr AbilityLine line{"speed", "Leaps", "{jumps}, keeping {keep%}"};

    static void list(auto&& field) {
        field("jumps", &Chain::jumps, Range{1, 100}, "The most leaps.");
        field("radius", &Chain::radius, ranges::reach, "The longest leap, in tiles.");
        field("keep", &Chain::keep, ranges::share, "The share of the damage kept at each leap.");
    }

    void afterLanding(Impact& impact) const {
        double share = 1;
        Slot last = impact.target();
        for (int jump = 0; jump < jumps && last != noSlot; ++jump) {
            const Vec2 from = impact.monster(last).pose().position;
            last = nextFrom(impact, from);
            if (last != noSlot) {
                share *= keep;
                impact.reportLeap(from, last);
                impact.strike(last, share);
            }
        }
    }

    Slot nextFrom(const Impact& impact, Vec2 from) const {
        Slot next = noSlot;
        double nearest = 0;
        for (const Slot slot : impact.near(from, radius)) {
            const MonsterView monster = impact.monster(slot);
            const double away = distance(from, monster.pose().position);
            if ((next == noSlot || away < nearest) && monster.health() > 0 && impact.sees(slot) &&
                !impact.hasStruck(slot)) {
                next = slot;
                nearest = away;
            }
        }
        return next;
    }
};

} // namespace waymark::sim
