#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Restores `rate` health a second to working towers.
struct Mend {
    double rate = 3;

    static constexpr std::string_view type = "mend";
    static constexpr AbilityLine line{"repair", "Mends", "{rate}/s"};

    static void list(auto&& field) {
        field("rate", &Mend::rate, ranges::amount, "Health a second for working towers in range.");
    }

    void give(Support& support) const { Support::raise(support.mend, rate); }
};

} // namespace waymark::sim
