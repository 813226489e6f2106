#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Each shot costs its target `factor` times the usual composure, hit or miss.
struct Suppress {
    double factor = 2;

    static constexpr std::string_view type = "suppress";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"pin", "Suppresses", "×{factor}"};

    static void list(auto&& field) {
        field("factor", &Suppress::factor, Range{0, 100}, "Multiplies the composure that its target loses.");
    }

    double rattling() const { return factor; }
};

} // namespace waymark::sim
