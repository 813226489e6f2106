// The unit of every budget: simulated ticks, so that a result never depends on the machine.
#pragma once

#include "sim/crowd.hpp"

#include <algorithm>
#include <cstdint>

namespace waymark::lab {

using Effort = std::int64_t;

/// A tick counts once, and once more for each hundred towers and monsters in it: a crowd must not pass for cheap.
inline Effort effortOfTick(const sim::State& state) {
    return 1 + static_cast<Effort>((state.towers.size() + sim::monsterCount(state)) / 100);
}

/// As slotOf, but it also finds a monster that died or leaked on the tick just run.
inline sim::Slot lastSlotOf(const sim::State& state, sim::MonsterId monster) {
    const std::vector<sim::MonsterId>& ids = state.monsters.id;
    const auto found = std::ranges::lower_bound(ids, monster);
    return found != ids.end() && *found == monster ? static_cast<sim::Slot>(found - ids.begin()) : sim::noSlot;
}

/// The share of its path that a monster has behind it.
inline double progressOf(const sim::State& state, sim::Slot slot) {
    return std::max(1 - sim::tilesLeft(state, slot) / sim::pathOf(state, slot).length(), 0.0);
}

} // namespace waymark::lab
