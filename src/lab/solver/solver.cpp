#include "lab/solver/solver.hpp"

#include "lab/parallel.hpp"
#include "lab/solver/mutation.hpp"
#include "lab/solver/timetable.hpp"

#include <algorithm>
#include <tuple>

namespace waymark::lab {
namespace {

// The number of playouts in a round is fixed, and not the number of threads, so that the result is too.
constexpr Effort roundWidth = 16;
constexpr int roundsPerSeed = 6;
constexpr int staleRounds = 30; // With no gain for so long, a climb gives way to a new start.
constexpr int mostClimbs = 12;
constexpr std::size_t finalists = 3;
constexpr std::int64_t gamblesToJudge = 2000;
constexpr std::int64_t largestPanel = 8;

constexpr double searchShare = 0.75;    // Of the budget; the rest sets the ticks and tests the plan.
constexpr double polishShare = 0.45;    // Where the search ends once a plan keeps every life.
constexpr sim::Tick usualPatience = 90; // See PurchaseDelay.

class Solver {
public:
    Solver(const std::shared_ptr<const sim::Level>& level, const SolveOptions& options)
        : level_(level), options_(options), coverage_(*level), gameLimit_(gameLimitOf(options.budget)) {}

    Solution run() {
        const Playout first = play(coverage_, Position(gameOn(0), 0), {}, bounds(worstHarm));
        spent_ = gameEffort_ = first.effort;
        if (!first.finished) {
            const Timetable opening = timetableOf(first.strategy.steps, {gameOn(0)}, 0, stopped() ? 1 : gameLimit_);
            return conclude(opening.orders, stopped() ? SearchEnd::Interrupted : SearchEnd::BeyondBudget);
        }
        chancy_ = first.gambles > 0;
        // Many rolls even out by themselves; a game of few needs more seeds to judge it.
        panel_ = chancy_ ? std::clamp<std::int64_t>(gamblesToJudge / first.gambles, 1, largestPanel) : 0;
        remember(judged(first));
        for (int climbs = 0; climbs < mostClimbs && maySearch(); ++climbs) {
            climb();
        }
        const SearchEnd end = stopped() ? SearchEnd::Interrupted : SearchEnd::Done;
        return conclude(bestTimetable(), end);
    }

private:
    /// A playout, and how its strategy does on the panel: seeds that stay the same, and so make any two comparable.
    struct Contender {
        Playout playout;
        Harm onPanel;

        Harm total() const { return playout.harm + onPanel; }
    };

    struct Finalist {
        Harm onPanel;
        std::vector<sim::Command> steps;
    };

    bool stopped() const { return options_.stop != nullptr && *options_.stop; }
    Bounds bounds(Harm harm) const { return {.effort = gameLimit_, .harm = harm, .stop = options_.stop}; }
    /// How many games a share of the budget pays for, within limits.
    int gamesFor(double share, int least, int most) const {
        return static_cast<int>(std::clamp<double>(
            share * static_cast<double>(options_.budget) / static_cast<double>(gameEffort_), least, most));
    }

    /// Seed 0 is the one asked for. The rest have their top bit turned, far from those of freshSeeds.
    sim::Setup setupOf(std::uint64_t number) const {
        sim::Setup setup = options_.setup;
        setup.seed = number == 0 ? setup.seed : (setup.seed ^ std::uint64_t{1} << 63U) + number;
        return setup;
    }
    sim::State gameOn(std::uint64_t number) const { return sim::newGame(level_, setupOf(number)); }
    Position opening(std::uint64_t seed) const { return {gameOn(seed), chancy_ ? usualPatience : 0}; }
    std::int64_t fewestLivesLost() const {
        const std::int64_t games = std::max<std::int64_t>(panel_, 1);
        return (best_.front().onPanel.livesLost + games - 1) / games;
    }

    double searchBudget() const {
        return static_cast<double>(options_.budget) * (fewestLivesLost() == 0 ? polishShare : searchShare);
    }
    bool maySearch() const { return !stopped() && static_cast<double>(spent_) < searchBudget(); }

    Contender judged(Playout playout) {
        std::vector<Playout> games(panel_);
        inParallel(games.size(), options_.threads, [&](std::size_t game) {
            games[game] = play(coverage_, opening(1 + game), playout.strategy, bounds(worstHarm));
        });
        Harm sum = games.empty() ? playout.harm : Harm{};
        for (const Playout& game : games) {
            sum = sum + game.harm;
            spent_ += game.effort;
        }
        return {std::move(playout), sum};
    }

    void remember(const Contender& contender) {
        const auto place = std::find_if(best_.begin(), best_.end(),
                                        [&](const Finalist& other) { return contender.onPanel <= other.onPanel; });
        if (place == best_.end() || place->onPanel != contender.onPanel) {
            best_.insert(place, {contender.onPanel, contender.playout.strategy.steps});
            best_.resize(std::min(best_.size(), finalists));
        }
    }

    /// How many playouts the next round has.
    std::size_t width() const {
        return std::clamp<Effort>((static_cast<Effort>(searchBudget()) - spent_) / gameEffort_, 1, roundWidth);
    }

    /// Plays `count` attempts, and gives their places with the best first.
    std::vector<std::size_t> round(std::vector<Playout>& results, std::size_t count,
                                   const std::function<Playout(std::size_t)>& attempt) {
        results.assign(count, {});
        inParallel(count, options_.threads, [&](std::size_t place) { results[place] = attempt(place); });
        std::vector<std::size_t> ranking;
        for (const Playout& result : results) {
            spent_ += result.effort;
            ranking.push_back(ranking.size());
        }
        std::stable_sort(ranking.begin(), ranking.end(),
                         [&](std::size_t a, std::size_t b) { return results[a].harm < results[b].harm; });
        if (options_.onProgress) {
            options_.onProgress({std::min(static_cast<double>(spent_) / searchBudget(), 1.0),
                                 std::max<std::int64_t>(level_->lives - fewestLivesLost(), 0)});
        }
        return ranking;
    }

    /// The best of some advised builds, each to a preference of its own.
    Playout startOut(const Position& start) {
        std::vector<Playout> results;
        const std::vector<std::size_t> ranking = round(results, width(), [&](std::size_t place) {
            Random random(ideas_ + place);
            return play(coverage_, start, {.preference = randomPreference(level_->rules, random)}, bounds(worstHarm));
        });
        ideas_ += results.size();
        return std::move(results[ranking.front()]);
    }

    /// Takes the best change of a round, if any helps. Leaves in `ideas` the others that helped, to be tried on top.
    bool improve(Contender& holder, const Position& start, std::vector<Idea>& ideas) {
        const Playout& current = holder.playout;
        while (ideas.size() < width()) {
            ideas.push_back({ideas_++, current.strategy.steps.size(), current.troubleStep});
        }
        std::vector<Playout> results;
        const std::vector<std::size_t> ranking =
            round(results, ideas.size(), [&](std::size_t place) { return challenge(current, start, ideas[place]); });
        std::vector<Idea> runnersUp;
        for (std::size_t rank = 1; rank < ranking.size() / 2 && results[ranking[rank]].harm < current.harm; ++rank) {
            runnersUp.push_back(ideas[ranking[rank]]);
        }
        ideas = std::move(runnersUp);
        if (results[ranking.front()].harm >= current.harm) {
            return false;
        }
        Contender challenger = judged(std::move(results[ranking.front()]));
        remember(challenger);
        if (challenger.total() >= holder.total()) {
            return false;
        }
        holder = std::move(challenger);
        return true;
    }

    /// Plays a changed copy from the last wave that the change cannot have touched.
    Playout challenge(const Playout& parent, const Position& start, const Idea& idea) const {
        Mutant mutant = mutate(coverage_, parent.strategy, idea);
        const auto shared =
            std::partition_point(parent.snapshots.begin(), parent.snapshots.end(),
                                 [&](const Position& snapshot) { return snapshot.next < mutant.firstChange; });
        const Position& from = shared == parent.snapshots.begin() ? start : *(shared - 1);
        Playout child = play(coverage_, from, std::move(mutant.strategy), bounds(parent.harm));
        if (child.harm < parent.harm) {
            child.snapshots.insert(child.snapshots.begin(), parent.snapshots.begin(), shared);
            child.troubleStep = from.harm.livesLost > 0 ? parent.troubleStep : child.troubleStep;
        } else {
            child.snapshots.clear();
        }
        return child;
    }

    void climb() {
        Position start = opening(++seed_);
        Contender holder = judged(startOut(start));
        remember(holder);
        std::vector<Idea> ideas;
        for (int rounds = 1, stale = 0; holder.playout.finished && stale < staleRounds && maySearch(); ++rounds) {
            stale = improve(holder, start, ideas) ? 0 : stale + 1;
            // New luck every few rounds, so that the plan cannot lean on one seed's.
            if (chancy_ && rounds % roundsPerSeed == 0) {
                start = opening(++seed_);
                holder.playout = play(coverage_, start, holder.playout.strategy, bounds(worstHarm));
                spent_ += holder.playout.effort;
            }
        }
    }

    /// Sets the ticks of each finalist, both promptly and warily, and keeps what does best on further seeds.
    std::vector<sim::Order> bestTimetable() {
        struct Entry {
            Timetable timetable;
            Trials own;
            Trials others;
            auto rank() const {
                return std::tuple(own.wins, others.wins, own.lives + others.lives,
                                  own.wins > 0 ? 0 : own.ticks + others.ticks);
            }
        };
        const bool brief = stopped() || gamesFor(1, 0, 100) < 100;
        const std::vector<sim::Tick> patiences = !chancy_ ? std::vector<sim::Tick>{0}
                                                 : brief  ? std::vector{usualPatience}
                                                          : std::vector{usualPatience / 3, 2 * usualPatience};
        const int sideBySide = chancy_ ? gamesFor(0.01, 1, 8) : 1;
        const int tests = chancy_ && !brief ? gamesFor(0.02, 1, 16) : 0;
        std::vector<Entry> entries((brief ? 1 : best_.size()) * patiences.size());
        inParallel(entries.size(), options_.threads, [&](std::size_t place) {
            std::vector<sim::State> games;
            games.reserve(sideBySide);
            for (int game = 0; game < sideBySide; ++game) {
                games.push_back(gameOn(game));
            }
            Entry& entry = entries[place];
            entry.timetable = timetableOf(best_[place / patiences.size()].steps, std::move(games),
                                          patiences[place % patiences.size()], gameLimit_ * sideBySide);
            const Player player = following(level_, entry.timetable.orders, gameLimit_);
            entry.own = runTrials(player, options_.setup, 1, 1);
            entry.others = runTrials(player, setupOf(seed_ + sideBySide + 1), tests, 1);
        });
        for (const Entry& entry : entries) {
            spent_ += entry.timetable.effort + entry.own.effort + entry.others.effort;
        }
        return std::max_element(entries.begin(), entries.end(),
                                [](const Entry& a, const Entry& b) { return a.rank() < b.rank(); })
            ->timetable.orders;
    }

    Solution conclude(const std::vector<sim::Order>& orders, SearchEnd end) {
        Solution solution{.searchEnd = end};
        sim::Match match(gameOn(0), orders);
        spent_ += playOut(match, gameLimit_, [&](const sim::State& state, const sim::Events& events) {
            solution.chronicle.note(state, events);
        });
        solution.orders.assign(match.done().begin(), match.done().end());
        solution.end = match.state();
        if (solution.end.outcome != sim::Outcome::Running) {
            solution.fresh = runTrials(following(level_, solution.orders, gameLimit_), freshSeeds(options_.setup),
                                       gamesFor(0.2, 1, stopped() ? 20 : 100), options_.threads);
        }
        solution.effort = spent_ + solution.fresh.effort;
        return solution;
    }

    std::shared_ptr<const sim::Level> level_;
    const SolveOptions& options_;
    Coverage coverage_;
    Effort gameLimit_;
    Effort gameEffort_ = 1; ///< What one whole game took.
    Effort spent_ = 0;
    bool chancy_ = true;
    std::int64_t panel_ = 0;            ///< Its seeds are 1 to this.
    std::uint64_t seed_ = largestPanel; ///< The latest that a climb has used.
    std::uint64_t ideas_ = 0;
    std::vector<Finalist> best_; ///< The best first.
};

} // namespace

Solution solve(const std::shared_ptr<const sim::Level>& level, const SolveOptions& options) {
    return Solver(level, options).run();
}

} // namespace waymark::lab
