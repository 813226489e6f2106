// The search for a plan that keeps the most lives. docs/solver.md describes the method.
#pragma once

#include "lab/chronicle.hpp"
#include "lab/trials.hpp"

#include <atomic>
#include <functional>

namespace waymark::lab {

inline constexpr Effort defaultBudget = 24'000'000;

/// The most that any one game may take of a budget.
constexpr Effort gameLimitOf(Effort budget) {
    return std::max<Effort>(budget / 8, 1);
}

struct SolveProgress {
    double share = 0;       ///< Of the search's budget.
    std::int64_t lives = 0; ///< What the best so far keeps; 0 if it loses.
};

struct SolveOptions {
    sim::Setup setup{}; ///< Must not be endless.
    Effort budget = defaultBudget;
    unsigned threads = 0;                                   ///< 0 for one a core. It never changes the result.
    const std::atomic<bool>* stop = nullptr;                ///< Once set, the best so far is soon returned.
    std::function<void(const SolveProgress&)> onProgress{}; ///< Called on the caller's thread.
};

enum class SearchEnd : std::uint8_t {
    Done,
    Interrupted,
    BeyondBudget, ///< Not even one game fits in its share of the budget.
};

struct Solution {
    std::vector<sim::Order> orders;
    sim::State end;      ///< Of those orders, on the seed asked for. Still running if the level is beyond the budget.
    Chronicle chronicle; ///< Of that game.
    Trials fresh;        ///< On seeds that the search never played.
    SearchEnd searchEnd = SearchEnd::Done;
    Effort effort = 0;

    bool won() const { return end.outcome == sim::Outcome::Won; }
};

Solution solve(const std::shared_ptr<const sim::Level>& level, const SolveOptions& options = {});

/// A few lines for an author: how the plan did, and if it lost, how far it got and what leaked in which wave.
std::vector<std::string> summaryOf(const Solution& solution);

} // namespace waymark::lab
