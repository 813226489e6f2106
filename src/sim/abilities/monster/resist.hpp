#pragma once

#include "sim/abilities/ability.hpp"

#include <string>

namespace waymark::sim {

// An author may name any type of damage. These are dealt by a plain shot, and by the two ailments that hurt.
inline constexpr std::string_view physicalDamage = "physical";
inline constexpr std::string_view poisonDamage = "poison";
inline constexpr std::string_view fireDamage = "fire";

inline constexpr WordRange damageTypeLetters{{0, 30}};

/// Stops the share `amount` of one type of damage. At 1 it is immune, and below 0 it takes more.
struct Resist {
    std::string to; ///< In lower case.
    double amount = 0.5;

    static constexpr std::string_view type = "resist";
    static constexpr int format = 2;
    static constexpr bool repeats = true;
    static constexpr std::array<std::string_view, 1> required{"to"};
    static constexpr AbilityLine line{"shield", "Resists {to}", "{amount%}"};

    static void list(auto&& field) {
        field("to", &Resist::to, damageTypeLetters, "The type of damage: physical, fire, poison, or one of your own.");
        field("amount", &Resist::amount, Range{-10, 1}, "The share stopped: 1 is immunity, and below 0 a weakness.");
    }

    double shareTaken(std::string_view damageType) const { return damageType == to ? 1 - amount : 1; }

    bool resists(Hindrance hindrance) const {
        return (hindrance == Hindrance::Poison && shareTaken(poisonDamage) == 0) ||
               (hindrance == Hindrance::Burn && shareTaken(fireDamage) == 0);
    }
};

} // namespace waymark::sim
