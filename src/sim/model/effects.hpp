// The parts that towers, spells and monsters are made of. docs/rules.md gives each one's formula.
#pragma once

#include "sim/model/quantities.hpp"

#include <variant>
#include <vector>

namespace waymark::sim {

// Carried by a shot of a tower, the hero or a spell.

/// Also strikes all within `radius` of the target, for a share that falls from 1 at the centre to `edge` at the rim.
struct Splash {
    double radius = 1;
    double edge = 0.5;
};
/// Leaps up to `jumps` times to the nearest monster within `radius` not yet struck, keeping `keep` of its damage.
struct Chain {
    int jumps = 2;
    double radius = 1.5;
    double keep = 0.7;
};
/// Takes away the share `amount` of speed for `duration` seconds.
struct Slow {
    double amount = 0.3;
    double duration = 2;
};
/// Takes `damage` health a second, through any armour.
struct Poison {
    double damage = 5;
    double duration = 3;
};
/// The monster takes the share `amount` more from every shot.
struct Expose {
    double amount = 0.25;
    double duration = 3;
};
/// Ignores the share `amount` of armour.
struct Pierce {
    double amount = 1;
};
enum class Trait : std::uint8_t { Ground, Air, Armed, Armoured };
/// Multiplies damage to monsters with a trait.
struct Bonus {
    Trait against = Trait::Air;
    double factor = 1.5;
};

// Given by a working tower to the other towers in its range. Of each type the strongest applies.

/// Adds `accuracy`, and spares the share `calm` of the composure that an incoming shot would cost.
struct Steady {
    double accuracy = 0.1;
    double calm = 0.5;
};
/// Restores `rate` health a second to working towers.
struct Mend {
    double rate = 3;
};
/// Reloads the share `amount` faster.
struct Haste {
    double amount = 0.2;
};
/// Stops the share `amount` of incoming damage.
struct Shield {
    double amount = 0.3;
};

// A monster's own.

/// Once a second, gives `amount` health to the other monsters within `radius`.
struct Heal {
    double amount = 10;
    double radius = 1.5;
};
/// Leaves `count` monsters of another kind where it is killed.
struct Split {
    MonsterKindId into{};
    int count = 2;
};

using Effect =
    std::variant<Splash, Chain, Slow, Poison, Expose, Pierce, Bonus, Steady, Mend, Haste, Shield, Heal, Split>;
/// Holds each type at most once, but for Bonus and Split.
using Effects = std::vector<Effect>;

template <class Type>
const Type* findEffect(const Effects& effects) {
    for (const Effect& effect : effects) {
        if (const auto* found = std::get_if<Type>(&effect)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace waymark::sim
