// What each tower does on a tick, and when it next needs to be looked at.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

void towersFire(State& state, Events& events);

} // namespace waymark::sim
