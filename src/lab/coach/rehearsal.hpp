// Playing a lost game again with other orders, within a budget, and judging how it goes.
#pragma once

#include "lab/coach/played.hpp"
#include "lab/solver/strategy.hpp"
#include "lab/trials.hpp"

#include <atomic>
#include <functional>
#include <limits>
#include <memory>
#include <vector>

namespace waymark::lab {

/// A coach's budget is in ticks of a usual battle. A tick counts for more or less by the towers, monsters and units
/// in it, so that the time taken is much the same on every level.
struct Allowance {
    Effort budget = 0;
    unsigned threads = 0;                     ///< 0 for one a core. It never changes the result.
    const std::atomic<bool>* stop = nullptr;  ///< Once set, the work soon ends.
    std::function<void(double)> onProgress{}; ///< The share of the budget spent, on the caller's thread.
};

/// Fixed orders, and then the solver's play.
struct Script {
    std::vector<sim::Order> orders{};
    /// The solver takes over once this tick has run, so many waves have started, and no order is left.
    sim::Tick sequelTick = std::numeric_limits<sim::Tick>::max();
    std::int64_t sequelWave = 0;
    Strategy sequel{};
};

/// The leaks of one kind on one path, in a row.
struct Escape {
    sim::Tick tick = 0;
    sim::MonsterKindId monster{};
    sim::PathId path{};
    std::int64_t lives = 0;
};

/// A game under way. It has no limit to its lives, so that a loss can be judged by how bad it is.
struct Moment {
    sim::Match match;
    double harm = 0; ///< Lives lost, with how healthy the monsters got out and how nearly the rest did.
    std::int64_t livesLost = 0;
    std::vector<Escape> escapes{};
    std::vector<sim::Tick> waveStarts{};

    sim::Tick tick() const { return match.state().tick; }
};

/// One playing of a script.
struct Take {
    static constexpr double unfinished = 1e15;

    Moment end;
    /// From the start until the solver took over, if they were asked for.
    std::vector<std::shared_ptr<const Moment>> moments{};
    Strategy sequel{};      ///< As it was played.
    bool hasSequel = false; ///< Whether the solver took over.
    bool won = false;
    double harm = unfinished;
    Effort effort = 0;

    std::vector<sim::Order> orders() const { return {end.match.done().begin(), end.match.done().end()}; }
};

/// What to play, and when to give it up.
struct Cue {
    const Script* script = nullptr;
    std::uint64_t luck = 0; ///< 0 for the game's own seed.
    /// Moments of a game whose orders were the same until `sameUntil`. It starts from the last that will do.
    std::span<const std::shared_ptr<const Moment>> known{};
    sim::Tick sameUntil = std::numeric_limits<sim::Tick>::max();
    double mostHarm = Take::unfinished;
    bool untilLost = false;
    bool keepsMoments = false;
};

class Rehearsal {
public:
    Rehearsal(const Played& game, const Allowance& allowance);

    const Played& game() const { return game_; }
    /// On an open field, its roads are the routes that the player's maze left.
    const SearchProblem& problem() const { return problem_; }
    /// For a sequel that spends on a maze: the solver's own, on an open field where the player has made none to speak
    /// of. Otherwise null.
    const SearchProblem* mazeProblem() const { return mazeProblem_.get(); }
    const SearchProblem& problemFor(const Strategy& sequel) const {
        return mazeProblem_ && sequel.doctrine.mazeShare > 0 ? *mazeProblem_ : problem_;
    }
    int lives() const { return lives_; }

    std::vector<Take> play(std::span<const Cue> cues);
    Take play(const Cue& cue);
    /// Plays fixed orders on seeds that nothing has played yet, until it has lost more than `mostLosses`.
    /// `lostOn` takes the luck of a game that it lost.
    Trials test(const std::vector<sim::Order>& orders, int games, int mostLosses, std::uint64_t* lostOn = nullptr);

    const Allowance& allowance() const { return allowance_; }
    /// For work that was done elsewhere.
    void charge(Effort effort) { effort_ += effort; }
    Effort effort() const { return effort_; }
    double share() const { return static_cast<double>(effort_) / static_cast<double>(allowance_.budget); }
    /// The share of the budget that so much effort is.
    double shareOf(Effort effort) const { return static_cast<double>(effort) / static_cast<double>(allowance_.budget); }
    bool stopped() const { return allowance_.stop != nullptr && *allowance_.stop; }
    bool mayGoOn(double until) const { return !stopped() && share() < until; }

private:
    const Played& game_;
    const Allowance& allowance_;
    SearchProblem problem_;
    std::unique_ptr<const SearchProblem> mazeProblem_;
    int lives_;
    Effort effort_ = 0;
    std::uint64_t nextTestLuck_ = 1000;
};

} // namespace waymark::lab
