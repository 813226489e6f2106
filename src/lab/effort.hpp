// The unit of every budget: simulated ticks, so that a result never depends on the machine.
#pragma once

#include "sim/crowd/crowd.hpp"

#include <cstdint>

namespace waymark::lab {

using Effort = std::int64_t;

/// A tick counts once, and once more for each hundred towers and monsters in it: a crowd must not pass for cheap.
inline Effort effortOfTick(const sim::State& state) {
    return 1 + static_cast<Effort>((state.towers.size() + sim::monsterCount(state)) / 100);
}

} // namespace waymark::lab
