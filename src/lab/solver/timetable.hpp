// From a build order, which waits for its gold, to a plan, whose orders have fixed ticks.
#pragma once

#include "lab/solver/playout.hpp"
#include "sim/match.hpp"

namespace waymark::lab {

struct Timetable {
    std::vector<sim::Order> orders;
    Effort effort = 0;
};

/// Plays the games side by side, and gives each step the first tick at which all have had its gold for `patience`
/// ticks: luck moves each kill a little, and an order that comes before its gold is lost. Spells are cast at the first
/// game's leading monster.
Timetable timetableOf(std::span<const sim::Command> steps, std::vector<sim::State> games, sim::Tick patience,
                      Effort limit);

} // namespace waymark::lab
