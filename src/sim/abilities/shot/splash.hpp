#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Also strikes all within `radius` of the target, for a share that falls from 1 at the centre to `edge` at the rim.
struct Splash {
    double radius = 1;
    double edge = 0.5;

    static constexpr std::string_view type = "splash";
    static constexpr AbilityLine line{"meteor", "Splash", "{radius:tiles}"};

    static void list(auto&& field) {
        field("radius", &Splash::radius, ranges::reach, "Tiles round the target that are struck too.");
        field("edge", &Splash::edge, ranges::share, "The share of the damage at the rim.");
    }

    void onLanding(Impact& impact) const {
        impact.reportBurst(EventType::Blast, radius);
        strikeAround(impact);
    }

    void strikeAround(Impact& impact) const {
        for (const Slot slot : impact.near(impact.point(), radius)) {
            if (slot != impact.target()) {
                const double away = distance(impact.point(), impact.monster(slot).pose().position);
                impact.strike(slot, 1 - (1 - edge) * (away > 0 ? std::min(away / radius, 1.0) : 0));
            }
        }
    }
};

} // namespace waymark::sim
