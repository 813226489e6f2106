// The soldiers that a tower keeps, and their rally point.
#pragma once

#include "sim/model/state.hpp"

#include <optional>
#include <span>

namespace waymark::sim {

/// By rank. Empty for a tower with no garrison.
std::span<const Unit> soldiersOf(const State& state, TowerId tower);
std::optional<Tile> rallyPointOf(const State& state, const Tower& tower);
/// Where a new tower's soldiers go: the nearest tile in its range that a ground path crosses, if they can walk there.
Tile firstRallyPoint(const State& state, const TowerKind& kind, Tile at);

// The rest is for the simulation's own steps.

/// Gives a tower that is new or upgraded its full garrison, whole, and takes away any that it no longer keeps.
void muster(State& state, const Tower& tower);
void disband(State& state, TowerId tower);
void rally(State& state, const Tower& tower, Tile to);

} // namespace waymark::sim
