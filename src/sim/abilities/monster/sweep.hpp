#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// While it is held, its `strike` falls on every unit within `radius`, and not only on its holder.
struct Sweep {
    double radius = 1;

    static constexpr std::string_view type = "sweep";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"sword", "Sweeps soldiers", "within {radius}"};

    static void list(auto&& field) { field("radius", &Sweep::radius, ranges::reach, "How far it reaches, in tiles."); }
};

} // namespace waymark::sim
