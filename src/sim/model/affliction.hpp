// An ailment laid on a monster.
#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

struct Affliction {
    MonsterId monster{};
    Ailment ailment{};
    double amount = 0;
    Tick until = 0;                ///< The last tick on which it acts.
    TowerId tower = TowerId::None; ///< Who is credited with poison or fire.
};

} // namespace waymark::sim
