#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

enum class Trait : std::uint8_t { Ground, Air, Armed, Armoured };

/// Multiplies damage to monsters with a trait.
struct Bonus {
    Trait against = Trait::Air;
    double factor = 1.5;

    static constexpr std::string_view type = "bonus";
    static constexpr bool repeats = true;
    static constexpr AbilityLine line{"upgrade", "Against {against}", "×{factor}"};

    static void list(auto&& field) {
        field("against", &Bonus::against, ranges::none, "The monsters that it applies to.");
        field("factor", &Bonus::factor, Range{0, 100}, "Multiplies the damage.");
    }

    void adjust(Hit& hit) const {
        const std::array traits{!hit.flying, hit.flying, hit.armed, hit.armoured};
        hit.damage *= traits[indexOf(against)] ? factor : 1;
    }
};

} // namespace waymark::sim
