// Random strategies, and random changes to one.
#pragma once

#include "lab/solver/random.hpp"
#include "lab/solver/strategy.hpp"
#include "sim/match.hpp"

#include <limits>

namespace waymark::lab {

/// The advisor's own preference, with spells cast and no other order.
Strategy plainStrategy(const SearchProblem& problem);
/// The purchases and settings of a plan, in its order. Its spells and marks are left to the doctrine.
Strategy strategyOf(const SearchProblem& problem, std::span<const sim::Order> orders);

/// For each tower that shoots, one that leans on it, with some help from those that do not shoot.
std::vector<Strategy> pureStrategies(const SearchProblem& problem, Random& random);
Strategy randomStrategy(const SearchProblem& problem, Random& random);
/// Starts afresh with a preference near `parent`'s, or with part of `other`'s.
Strategy offspringOf(const SearchProblem& problem, const Strategy& parent, const Strategy& other, Random& random);

/// Names a change, so that one which helped can be tried again on a slightly different strategy.
struct Idea {
    std::uint64_t seed = 0;
    std::size_t step = 0; ///< Only what was bought before a leak can prevent it: the change falls among so many steps.
    std::size_t wave = 0; ///< The wave of that leak, from 0.
    bool bold = false;    ///< Whether it may be a change to the whole plan.
    bool aims = true;     ///< Whether it may change how towers pick their targets and fire.
    /// The towers that it had, by their damage for their gold, the least first.
    std::vector<Tile> byYield{};
};

struct Mutant {
    static constexpr std::size_t untouched = std::numeric_limits<std::size_t>::max();

    Strategy strategy;
    std::size_t firstStep = untouched; ///< It plays as its parent did until this step is being saved for,
    std::size_t firstWave = untouched; ///< or so many waves have started.
};

Mutant mutate(const SearchProblem& problem, const Strategy& parent, const Idea& idea);

} // namespace waymark::lab
