#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Builds a barrier of up to `amount` round each other monster within `radius`, by a quarter each second.
struct Ward {
    double amount = 40;
    double radius = 2;

    static constexpr std::string_view type = "ward";
    static constexpr int format = 2;
    static constexpr bool channelled = true;
    static constexpr AbilityLine line{"barrier", "Wards others", "{amount} within {radius}"};

    static void list(auto&& field) {
        field("amount", &Ward::amount, ranges::amount, "The largest barrier that it builds round other monsters.");
        field("radius", &Ward::radius, ranges::reach, "How far it reaches, in tiles.");
    }

    static void receive(const MonsterHandle& other, double offered) {
        other.setBarrier(std::max(other.barrier(), std::min(other.barrier() + offered / 4, offered)));
    }
};

} // namespace waymark::sim
