#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// The other monsters within `radius` are in cover.
struct Shelter {
    double radius = 1.5;

    static constexpr std::string_view type = "shelter";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"shield", "Gives cover", "within {radius}"};

    static void list(auto&& field) {
        field("radius", &Shelter::radius, ranges::reach, "How far it reaches, in tiles.");
    }

    static constexpr double amount = 1;
    static void receive(const MonsterHandle& other, double offered) { other.afflict(Ailment::Shelter, offered, 1); }
};

} // namespace waymark::sim
