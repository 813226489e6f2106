// Which towers answer a monster, worked out from the rules data alone.
#pragma once

#include "sim/model/level.hpp"

#include <string_view>
#include <vector>

namespace waymark::lab {

struct Answer {
    sim::TowerKindId tower{};
    std::string_view why; ///< "pierces its armour".
};

/// Whether one tower in rapid fire rattles a monster much faster than it recovers, where that would stop it.
bool pins(const sim::TowerKind& tower, const sim::MonsterKind& monster, const sim::HitTable& table);

/// At most one for each family that the level offers, at the lowest tier that answers it; the most telling first.
std::vector<Answer> answersTo(const sim::Level& level, sim::MonsterKindId monster);

} // namespace waymark::lab
