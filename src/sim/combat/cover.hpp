// What hides a target from a shot: brush until it burns, ruins, smoke, shield-bearers and veils.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// Beyond this many clouds, a new one takes the place of the oldest.
inline constexpr std::size_t cloudLimit = 256;

/// Null if the brush there has never been lit.
const BrushFire* fireAt(const State& state, Tile tile);
bool isBurning(const State& state, const BrushFire& fire);

/// By the ground and by smoke. A tower also has it from a veil.
bool hasCover(const State& state, Vec2 position, bool flying);
bool hasCover(const State& state, const Tower& tower);
bool hasCover(const State& state, Slot slot);

// The rest is for the simulation's own steps.

void laySmoke(State& state, Vec2 at, double radius, double duration, Events& events);
void clearSmoke(State& state);
/// Does nothing unless the tile is brush that has never been lit.
void lightBrush(State& state, Tile tile, Events& events);
/// Burning brush sets fire to the monsters on it, and to the brush beside it.
void tendFires(State& state, Events& events);

} // namespace waymark::sim
