// What the stages of one search share: its budget, the health that it works at, and how strategies are judged.
#pragma once

#include "lab/search/mutation.hpp"
#include "lab/solver/playout.hpp"
#include "lab/solver/solver.hpp"

#include <deque>

namespace waymark::lab {

/// A strategy, and its latest games.
struct Line {
    Strategy strategy;
    std::deque<Outing> outings; ///< The latest first.
};

class Contest {
public:
    /// The share of the budget by which the search must end. The rest makes a plan of it, and tests that.
    static constexpr double lastShare = 0.86;

    Contest(const SearchProblem& problem, const SolveOptions& options, double goal);

    const SearchProblem& problem() const { return problem_; }
    const SolveOptions& options() const { return options_; }
    double lives() const { return problem_.level->lives; }

    /// The health that was asked for; a margin above it; and the most that the search works at.
    double goal() const { return goal_; }
    double ceiling() const { return goal_ * 1.12; }
    double farthest() const { return std::min(goal_ * 1.4, mostHealth); }

    /// Whether it has a goal to win at, and has reached next to no margin above that.
    bool fallsShort() const { return goal_ < mostHealth && health < goal_ * 1.05; }

    /// Sizes the search by what one game costs.
    void priceGames(Effort oneGame);
    /// How many the budget pays for.
    double games() const { return games_; }
    double share() const { return static_cast<double>(effort) / budget_; }
    bool stopped() const { return options_.stop != nullptr && *options_.stop; }
    bool mayGoOn(double until) const { return !stopped() && share() < until; }

    /// What pressure weighs: little once the goal is won, and lives are what counts.
    double shade() const { return won ? 0.1 : 1; }
    double scoreOf(const Line& line) const;
    Bounds bounds(double score = std::numeric_limits<double>::max(), const Outing* rival = nullptr) const;

    /// A new game at the present health, on a seed that has not been played.
    Position nextOpening();
    /// Aims a change at a wave of a game, drawn by the harm done in it.
    Idea ideaFor(const Outing& outing, double boldness);
    void report(const Line& best) const;

    Random random;
    Effort effort = 0;
    double health = 1;
    bool chancy = true; ///< Whether the seed matters.
    bool won = false;   ///< At the goal.

private:
    const SearchProblem& problem_;
    const SolveOptions& options_;
    double goal_;
    double budget_;
    double games_ = 1;
    std::uint64_t seeds_ = 0;
    std::uint64_t ideas_ = 0;
};

/// Breeds a population from `founders` and random strategies, and gives the one that does best.
Strategy evolve(Contest& contest, std::vector<Strategy> founders);

/// Rapid fire for the families that would pin something in the level, and aimed for the rest.
std::vector<Drill> usualDrills(const SearchProblem& problem);

/// Tries each family's other fire mode on a few lines, and changes the drills where that does better.
void chooseFireModes(Contest& contest, std::span<const Line> lines, std::vector<Drill>& drills);

/// Improves a strategy by one change at a time. It leaves the contest's health about where the result just wins.
Strategy polish(Contest& contest, Strategy strategy);

/// Changes a strategy until it wins one game, on the seed and at the health asked for, or the budget is spent. Gives
/// the best game that it played, and after a win leaves the contest at that health.
Playout clinch(Contest& contest, Strategy strategy);

} // namespace waymark::lab
