#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

/// Runs the next tick. Does nothing once the game is over.
void step(State& state, Events& events);

} // namespace waymark::sim
