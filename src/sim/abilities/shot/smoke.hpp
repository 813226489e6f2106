#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Leaves a cloud where it lands, which gives cover to whoever is in it.
struct Smoke {
    double radius = 1.5;
    double duration = 8;

    static constexpr std::string_view type = "smoke";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"smoke", "Smoke", "{radius:tiles} for {duration} s"};

    static void list(auto&& field) {
        field("radius", &Smoke::radius, ranges::reach, "How far it reaches, in tiles.");
        field("duration", &Smoke::duration, ranges::seconds, "Seconds that it lasts.");
    }

    void onLanding(const Impact& impact) const { impact.laySmoke(radius, duration); }
};

} // namespace waymark::sim
