#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// The other monsters within `radius` are spared the share `amount` of the composure that a shot would cost.
struct Embolden {
    double amount = 0.8;
    double radius = 2.5;

    static constexpr std::string_view type = "embolden";
    static constexpr int format = 2;
    static constexpr bool channelled = true;
    static constexpr AbilityLine line{"flag", "Steadies others", "{amount%} within {radius}"};

    static void list(auto&& field) {
        field("amount", &Embolden::amount, ranges::share,
              "The share of lost composure that other monsters are spared.");
        field("radius", &Embolden::radius, ranges::reach, "How far it reaches, in tiles.");
    }

    static void receive(const MonsterHandle& other, double offered) { other.afflict(Ailment::Embolden, offered, 1); }
};

} // namespace waymark::sim
