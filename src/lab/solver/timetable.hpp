// From a strategy, which waits for its gold and watches the battle, to a plan, whose orders have fixed ticks.
#pragma once

#include "lab/solver/pilot.hpp"

namespace waymark::lab {

struct Timetable {
    std::vector<sim::Order> orders;
    Effort effort = 0;
};

/// The setup with one of the seeds that the solver keeps for its own games, far from those of freshSeeds. Number 0 is
/// the seed asked for.
sim::Setup reseeded(sim::Setup setup, std::uint64_t number);

/// Plays `games` seeds side by side, the first as set up and the rest a little harder, and gives each step the first
/// tick at which all have had its gold for `patience` ticks: luck moves each kill, and an order that comes before its
/// gold is lost. `limit` is the effort of each game, and `laggards` is as in Bookmark.
Timetable timetableOf(const SearchProblem& problem, Strategy strategy, const sim::Setup& setup, int games,
                      sim::Tick patience, Effort limit, double laggards = 0);

} // namespace waymark::lab
