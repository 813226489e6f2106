#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Gives cover to the towers in range.
struct Veil {
    static constexpr std::string_view type = "veil";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"smoke", "Gives cover", "to towers in range"};

    static void list(auto&& /*field*/) {}

    static void give(Support& support) { support.cover = true; }
};

} // namespace waymark::sim
