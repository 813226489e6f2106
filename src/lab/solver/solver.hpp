// The search for a plan that keeps the most lives. docs/solver.md describes the method.
#pragma once

#include "lab/chronicle.hpp"
#include "lab/solver/restriction.hpp"
#include "lab/trials.hpp"

#include <atomic>
#include <functional>

namespace waymark::lab {

inline constexpr Effort defaultBudget = 24'000'000;

/// The range of sim::Setup::health.
inline constexpr double leastHealth = 0.01;
inline constexpr double mostHealth = 100;

/// The most that any one game may take of a budget.
constexpr Effort gameLimitOf(Effort budget) {
    return std::max<Effort>(budget / 8, 1);
}

struct SolveProgress {
    double share = 0;       ///< Of the search's budget.
    std::int64_t lives = 0; ///< What the best so far keeps; 0 if it loses.
    double health = 0;      ///< The health that the search has reached.
};

struct SolveOptions {
    sim::Setup setup{}; ///< Must not be endless.
    Without without{};
    std::vector<sim::Order> from{}; ///< A plan to start from, which keeps to `without`. What is found is no worse.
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

struct Headroom {
    /// The health, in hundredths, at which the plan wins on its own seed, and half of its games on others with its
    /// orders late. 0 if there is none.
    double health = 0;
    Solution solution; ///< At that health.
};

/// Ignores the setup's health. Unless `tested`, the plan is not played on fresh seeds.
Headroom headroomOf(const std::shared_ptr<const sim::Level>& level, const SolveOptions& options, bool tested = true);

/// A solution in words, for an author. What does not apply is empty.
struct Summary {
    std::string caveat;             ///< Why the search was not a full one.
    std::string outcome;            ///< How the plan did, and if it lost, how far it got.
    std::vector<std::string> leaks; ///< One for each wave that leaked.
    std::string odds;               ///< How it does on other seeds.

    /// All that applies, in that order.
    std::vector<std::string> lines() const;
};

Summary summaryOf(const Solution& solution);

} // namespace waymark::lab
