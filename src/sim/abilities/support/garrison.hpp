#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Keeps `count` soldiers, whose rally point is within the tower's range: see units/garrisons.hpp.
struct Garrison {
    UnitKindId unit{};
    int count = 3;

    static constexpr int most = 12;
    static constexpr std::string_view type = "garrison";
    static constexpr int format = 2;
    static constexpr std::array<std::string_view, 1> required{"unit"};
    static constexpr AbilityLine line{"soldier", "Keeps", "{count} × {unit}"};

    static void list(auto&& field) {
        field("unit", &Garrison::unit, ranges::none, "The kind of soldier.");
        field("count", &Garrison::count, Range{1, most}, "How many it keeps.");
    }
};

} // namespace waymark::sim
