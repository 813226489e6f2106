// The search for a strategy. It raises the monsters' health as fast as it learns to win, so it always works at the
// edge, where a small gain shows. docs/solver.md describes the method.
#pragma once

#include "lab/solver/solver.hpp"
#include "lab/solver/strategy.hpp"

namespace waymark::lab {

struct Found {
    Strategy strategy;
    std::vector<sim::Order> clinched{}; ///< If it fell short, the best that it then played on the seed asked for.
    double edge = 1;                    ///< About the health at which it wins half of its games.
    bool chancy = true;                 ///< Whether the seed matters.
    Effort gameEffort = 1;
    Effort effort = 0;
    SearchEnd end = SearchEnd::Done;
};

/// Once it wins at the health `goal`, it stays there and saves lives.
Found search(const SearchProblem& problem, const SolveOptions& options, double goal);

} // namespace waymark::lab
