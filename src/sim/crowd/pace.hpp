// How fast each monster goes: slows, drums, wind-ups, pinning and holding.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// Marks the monsters that units hold, and has the pace set of each that they have just seized or let go.
void noteHolds(State& state);
/// Brings each pace and exposure to the present tick.
void setPaces(State& state);

} // namespace waymark::sim
