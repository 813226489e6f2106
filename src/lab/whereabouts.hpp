// How far a monster has got, also on the tick of its end.
#pragma once

#include "sim/crowd/crowd.hpp"
#include "sim/field/field.hpp"

#include <algorithm>

namespace waymark::lab {

/// The share of its path that a monster has behind it.
inline double progressOf(const sim::State& state, sim::Slot slot) {
    return std::max(1 - sim::tilesLeft(state, slot) / sim::presentPath(state, state.monsters.path[slot]).length(), 0.0);
}

} // namespace waymark::lab
