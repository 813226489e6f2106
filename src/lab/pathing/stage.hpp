// Puts one monster on a level with nothing but what its trip names, and feeds what the real `step` does with it.
#pragma once

#include "lab/pathing/itinerary.hpp"

namespace waymark::lab {

/// A monster of this kind, but with the trip's course and habits.
Feed stagedFeed(const sim::Level& level, sim::MonsterKindId kind, const Trip& trip);

struct Young {
    sim::MonsterKindId kind{};
    Trip trip;
    Feed feed;
};

/// Kills a monster on a tick, from 1, and follows the last born of each of its splits.
std::vector<Young> stagedYoung(const sim::Level& level, Pairing parent, sim::Tick death);

/// Follows the last of each kind that a monster calls up at its first chance, if that comes before the tick `out`.
std::vector<Young> stagedSummons(const sim::Level& level, Pairing parent, sim::Tick out);

} // namespace waymark::lab
