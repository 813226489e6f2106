#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Adds `accuracy`, and spares the share `calm` of the composure that an incoming shot would cost.
struct Steady {
    double accuracy = 0.1;
    double calm = 0.5;

    static constexpr std::string_view type = "steady";
    static constexpr AbilityLine line{"eye", "Steadies", "+{accuracy%} aim, {calm%} calm"};

    static void list(auto&& field) {
        field("accuracy", &Steady::accuracy, ranges::accuracy, "Added to the accuracy of towers in range.");
        field("calm", &Steady::calm, ranges::share, "The share of lost composure that they are spared.");
    }

    void give(Support& support) const {
        Support::raise(support.accuracy, accuracy);
        Support::raise(support.calm, calm);
    }
};

} // namespace waymark::sim
