// Monsters that steer on the ground of an open field. Each makes for the next tile of its shortest way, and slides
// along whatever is solid.
#pragma once

#include "sim/field/footing.hpp"

namespace waymark::sim {

/// How near one can come to the centre of a solid tile, head on.
inline constexpr double solidReach = 0.58;

/// The centre of the next tile of its way.
Vec2 nextCentreOf(const State& state, Slot slot);

/// Whether nothing solid lies between a monster and a point, but for that point's tile. Always, for one that the field
/// does not stop.
bool canRunAt(const State& state, Slot slot, Vec2 point);

/// Moves it by a tick of its velocity, and says whether it is out. One that `hunts` passes the exit by.
bool slideOnField(State& state, Slot slot, bool hunts);

/// Carries it so many tiles along its way.
void jumpOnField(State& state, Slot slot, double tiles);

} // namespace waymark::sim
