// What a player still has to face, and so which towers can be of any use.
#pragma once

#include "sim/model/state.hpp"

#include <set>
#include <utility>

namespace waymark::lab {

/// Kinds of monster, each with a path that it takes.
using Foes = std::set<std::pair<sim::MonsterKindId, sim::PathId>>;

/// Those on the field, and those of the waves to come.
Foes foesLeft(const sim::State& state);

/// The first to get through in the next minute if no order is given, on other luck than the game's own.
Foes foesAboutToLeak(const sim::State& state);

/// Whether a tower on a tile could hurt or hold any of them, or help a tower that could.
bool helpsAgainst(const sim::State& state, sim::TowerKindId kind, Tile at, const Foes& foes);

} // namespace waymark::lab
