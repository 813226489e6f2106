#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Once a second, gives `amount` health to the other monsters within `radius`.
struct Heal {
    double amount = 10;
    double radius = 1.5;

    static constexpr std::string_view type = "heal";
    static constexpr bool channelled = true;
    static constexpr AbilityLine line{"plus", "Heals", "{amount}/s within {radius}"};

    static void list(auto&& field) {
        field("amount", &Heal::amount, ranges::amount, "Health given once a second to other monsters.");
        field("radius", &Heal::radius, ranges::reach, "How far it reaches, in tiles.");
    }

    static void receive(const MonsterHandle& other, double offered) {
        if (other.health() < other.fullHealth()) {
            other.report(EventType::Heal, other.heal(offered));
        }
    }
};

} // namespace waymark::sim
