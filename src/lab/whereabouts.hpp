// How far a monster has got, also on the tick of its end.
#pragma once

#include "sim/crowd/crowd.hpp"
#include "sim/field/field.hpp"

#include <algorithm>

namespace waymark::lab {

/// As slotOf, but it also finds a monster that died or leaked on the tick just run.
inline sim::Slot lastSlotOf(const sim::State& state, sim::MonsterId monster) {
    const std::vector<sim::MonsterId>& ids = state.monsters.id;
    const auto found = std::ranges::lower_bound(ids, monster);
    return found != ids.end() && *found == monster ? static_cast<sim::Slot>(found - ids.begin()) : sim::noSlot;
}

/// The share of its path that a monster has behind it.
inline double progressOf(const sim::State& state, sim::Slot slot) {
    return std::max(1 - sim::tilesLeft(state, slot) / sim::presentPath(state, state.monsters.path[slot]).length(), 0.0);
}

} // namespace waymark::lab
