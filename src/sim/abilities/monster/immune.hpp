#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// One hindrance has no hold on it.
struct Immune {
    Hindrance to{};

    static constexpr std::string_view type = "immune";
    static constexpr int format = 2;
    static constexpr bool repeats = true;
    static constexpr std::array<std::string_view, 1> required{"to"};
    static constexpr AbilityLine line{"lock", "Immune to", "{to}"};

    static void list(auto&& field) { field("to", &Immune::to, ranges::none, "What has no effect on it."); }

    bool resists(Hindrance hindrance) const { return hindrance == to; }
};

} // namespace waymark::sim
