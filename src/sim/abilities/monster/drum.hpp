#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// The other monsters within `radius` move the share `amount` faster.
struct Drum {
    double amount = 0.4;
    double radius = 2;

    static constexpr std::string_view type = "drum";
    static constexpr int format = 2;
    static constexpr bool channelled = true;
    static constexpr AbilityLine line{"drum", "Hastens others", "{amount%} within {radius}"};

    static void list(auto&& field) {
        field("amount", &Drum::amount, ranges::share, "How much faster other monsters move.");
        field("radius", &Drum::radius, ranges::reach, "How far it reaches, in tiles.");
    }

    static void receive(const MonsterHandle& other, double offered) { other.afflict(Ailment::Hasten, offered, 1); }
};

} // namespace waymark::sim
