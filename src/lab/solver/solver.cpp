#include "lab/solver/solver.hpp"

#include "lab/parallel.hpp"
#include "lab/solver/search.hpp"
#include "lab/solver/staircase.hpp"
#include "lab/solver/timetable.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace waymark::lab {
namespace {

constexpr sim::Tick planPatience = 45; // See Bookmark.
constexpr int panelGames = 8;
constexpr std::uint64_t firstPanelSeed = 100;

/// Takes a strategy from the search, and makes a plan of it.
class Solver {
public:
    Solver(const std::shared_ptr<const sim::Level>& level, const SolveOptions& options, double goal)
        : problem_(level, options.without), options_(options), gameLimit_(gameLimitOf(options.budget)),
          found_(search(problem_, options, goal)), spent_(found_.effort) {}

    Solution solve() {
        const bool searched = found_.end != SearchEnd::BeyondBudget;
        Solution solution = conclude(searched ? bestTimetable() : fit(options_.setup, 1, 0), options_.setup);
        testOnFreshSeeds(solution);
        return solution;
    }

    Headroom headroom() {
        if (found_.end == SearchEnd::BeyondBudget) {
            return {0, conclude(fit(setupAt(1), 1, 0), setupAt(1))};
        }
        Entrant best = bestEntrant();
        climb(best, stopped() ? 6 : gamesFor(0.05, 24, 100), 60);
        const std::vector<sim::Order>& orders = best.orders;
        // It must also win on its own seed.
        const Player own = following(problem_.level, orders, gameLimit_);
        auto hundredths = std::llround(100 * best.stairs.estimate());
        for (int misses = 0; hundredths > 0 && !wins(own, setupAt(static_cast<double>(hundredths) / 100)); ++misses) {
            hundredths -= 1 + hundredths * misses / 400;
        }
        const double health = static_cast<double>(std::max(hundredths, 0LL)) / 100;
        return {health, conclude(orders, setupAt(std::max(health, leastHealth)))};
    }

    void testOnFreshSeeds(Solution& solution) {
        if (solution.end.outcome != sim::Outcome::Running) {
            const double left = 1 - static_cast<double>(spent_) / static_cast<double>(options_.budget);
            solution.fresh =
                runTrials(following(problem_.level, solution.orders, gameLimit_), freshSeeds(solution.end.setup),
                          gamesFor(std::max(left, 0.1), 1, stopped() ? 20 : 100), options_.threads);
            solution.effort += solution.fresh.effort;
        }
    }

private:
    struct Entrant {
        std::vector<sim::Order> orders;
        Staircase stairs;
    };

    /// Plays until it has so many games, and up to `extra` more while it is unsettled.
    void climb(Entrant& entrant, int games, int extra) {
        const Player player = followingLate(problem_.level, entrant.orders, gameLimit_);
        for (Staircase& stairs = entrant.stairs; stairs.games() < games + (stairs.settled() ? 0 : extra);) {
            stairs.note(wins(player, reseeded(setupAt(stairs.health()), firstPanelSeed + stairs.games())));
        }
    }

    /// A timetable is only as good as the luck of the game that led it, so a few are set, each led by another seed.
    Entrant bestEntrant() {
        const double likely = 0.96 * found_.edge;
        const int count = found_.chancy && !stopped() ? gamesFor(0.003, 2, 3) : 1;
        std::vector<Entrant> entrants;
        entrants.reserve(count);
        for (int place = 0; place < count; ++place) {
            sim::Setup setup = setupAt(likely);
            setup.seed += place;
            entrants.push_back(
                {fit(setup, found_.chancy ? gamesFor(0.008, 7, 14) : 2, planPatience, place == 1 ? 0.15 : 0.3),
                 Staircase(likely)});
            climb(entrants.back(), stopped() ? 0 : gamesFor(0.012, 10, 24), 0);
        }
        return std::ranges::max(entrants, {}, [](const Entrant& entrant) { return entrant.stairs.estimate(); });
    }

    bool stopped() const { return options_.stop != nullptr && *options_.stop; }

    /// How many games a share of the budget pays for, within limits.
    int gamesFor(double share, int least, int most) const {
        return static_cast<int>(std::clamp<double>(
            share * static_cast<double>(options_.budget) / static_cast<double>(found_.gameEffort), least, most));
    }

    sim::Setup setupAt(double health) const {
        sim::Setup setup = options_.setup;
        setup.health = health;
        return setup;
    }

    std::vector<sim::Order> fit(const sim::Setup& setup, int games, sim::Tick patience, double laggards = 0) {
        Timetable timetable = timetableOf(problem_, found_.strategy, setup, games, patience, gameLimit_, laggards);
        spent_ += timetable.effort;
        return std::move(timetable.orders);
    }

    /// Sets the ticks both promptly and warily, and keeps what does best on further seeds.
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
        const std::vector<sim::Tick> patiences = !found_.chancy ? std::vector<sim::Tick>{0, planPatience}
                                                 : brief
                                                     ? std::vector{2 * planPatience}
                                                     : std::vector{planPatience, 2 * planPatience, 5 * planPatience};
        const int sideBySide = found_.chancy ? gamesFor(0.012, 1, 16) : 1;
        const int tests = brief ? 0 : gamesFor(0.01, 1, panelGames);
        std::vector<Entry> entries(patiences.size());
        inParallel(entries.size(), options_.threads, [&](std::size_t place) {
            Entry& entry = entries[place];
            entry.timetable = timetableOf(problem_, found_.strategy, options_.setup, sideBySide, patiences[place],
                                          gameLimit_, place == 0 && !brief ? 0.3 : 0);
            const std::vector<sim::Order>& orders = entry.timetable.orders;
            entry.own = runTrials(following(problem_.level, orders, gameLimit_), options_.setup, 1, 1);
            entry.others = runTrials(followingLate(problem_.level, orders, gameLimit_),
                                     reseeded(options_.setup, firstPanelSeed), tests, 1);
        });
        for (const Entry& entry : entries) {
            spent_ += entry.timetable.effort + entry.own.effort + entry.others.effort;
        }
        return std::ranges::max_element(entries, {}, &Entry::rank)->timetable.orders;
    }

    bool wins(const Player& player, const sim::Setup& setup) {
        const Trials game = runTrials(player, setup, 1, 1);
        spent_ += game.effort;
        return game.wins == 1;
    }

    Solution conclude(const std::vector<sim::Order>& orders, const sim::Setup& setup) {
        Solution solution{.searchEnd = found_.end};
        sim::Match match(sim::newGame(problem_.level, setup), orders);
        spent_ += playOut(match, gameLimit_, [&](const sim::State& state, const sim::Events& events) {
            solution.chronicle.note(state, events);
        });
        solution.orders.assign(match.done().begin(), match.done().end());
        solution.end = match.state();
        solution.effort = spent_;
        return solution;
    }

    SearchProblem problem_;
    const SolveOptions& options_;
    Effort gameLimit_;
    Found found_;
    Effort spent_;
};

} // namespace

Solution solve(const std::shared_ptr<const sim::Level>& level, const SolveOptions& options) {
    return Solver(level, options, options.setup.health).solve();
}

Headroom headroomOf(const std::shared_ptr<const sim::Level>& level, const SolveOptions& options, bool tested) {
    Solver solver(level, options, mostHealth);
    Headroom headroom = solver.headroom();
    if (tested) {
        solver.testOnFreshSeeds(headroom.solution);
    }
    return headroom;
}

} // namespace waymark::lab
