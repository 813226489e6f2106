// How fast each monster goes: slows, drums, wind-ups, pinning and holding.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// Brings each pace and exposure to the present tick.
void setPaces(State& state);

} // namespace waymark::sim
