// Which kinds can appear in a level.
#pragma once

#include "sim/model/level.hpp"

namespace waymark::sim {

/// The kinds that the waves bring, in order of first appearance, and then their young, summons and later forms.
std::vector<MonsterKindId> monstersOf(const Level& level);

/// The paths for a monster that no wave gives any: those in the air, if it and its young can all fly. There may be
/// none.
std::vector<PathId> pathsFor(const Level& level, MonsterKindId kind);

/// The kinds that the player can buy: those on offer, then all that they may be upgraded to.
std::vector<TowerKindId> obtainableKinds(const Level& level);
/// As obtainableKinds, with the placed towers and their upgrades too.
std::vector<TowerKindId> towersOf(const Level& level);

} // namespace waymark::sim
