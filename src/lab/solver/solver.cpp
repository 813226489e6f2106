#include "lab/solver/solver.hpp"

#include "lab/parallel.hpp"
#include "lab/search/search.hpp"
#include "lab/solver/playout.hpp"
#include "lab/solver/staircase.hpp"
#include "sim/terms/terms.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace waymark::lab {
namespace {

constexpr int panelGames = 8;
constexpr std::uint64_t firstPanelSeed = 100;

/// Whether it costs gold, or may be about a tower that does.
bool isBought(sim::Command command) {
    return towerTile(command) != nullptr || std::holds_alternative<sim::Repair>(command);
}

/// Takes a strategy from the search, and makes a plan of it.
class Solver {
public:
    Solver(const std::shared_ptr<const sim::Level>& level, const SolveOptions& options, double goal)
        : problem_(sim::levelFor(level, options.setup), options.without), options_(options),
          gameLimit_(gameLimitOf(options.budget)), found_(search(problem_, options, goal)), spent_(found_.effort) {}

    Solution solve() {
        const bool searched = found_.end != SearchEnd::BeyondBudget;
        Solution solution = conclude(searched ? bestPlan() : planFor(options_.setup), options_.setup);
        testOnFreshSeeds(solution);
        return solution;
    }

    Headroom headroom() {
        if (found_.end == SearchEnd::BeyondBudget) {
            return {0, conclude(planFor(setupAt(1)), setupAt(1))};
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

    /// A plan's spells fall where they did in the game that it was taken from, so a few are taken, from other seeds.
    Entrant bestEntrant() {
        const double likely = 0.96 * found_.edge;
        const int count = found_.chancy && !stopped() ? gamesFor(0.003, 2, 3) : 1;
        std::vector<Entrant> entrants;
        entrants.reserve(count + 1);
        for (int place = 0; place < count; ++place) {
            entrants.push_back({planFor(reseeded(setupAt(0.94 * likely), place)), Staircase(likely)});
        }
        if (!options_.from.empty()) {
            entrants.push_back({options_.from, Staircase(likely)});
        }
        for (Entrant& entrant : entrants) {
            climb(entrant, stopped() ? 0 : gamesFor(0.012, 10, 24), 0);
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

    /// Luck moves each bounty a little, so what is bought after the start must wait for its gold.
    std::vector<sim::Order> patient(std::vector<sim::Order> orders) const {
        for (sim::Order& order : orders) {
            order.waits = found_.chancy && order.tick > 0 && isBought(order.command);
        }
        return orders;
    }

    /// The orders that the strategy gives in one game.
    std::vector<sim::Order> planFor(const sim::Setup& setup) {
        Playout playout = play(problem_, Position(sim::newGame(problem_.level, setup)), found_.strategy,
                               {.effort = gameLimit_, .advised = false});
        spent_ += playout.effort;
        return patient(std::move(playout.orders));
    }

    /// Of those taken from a few seeds, the plan that does best on its own and on further ones.
    std::vector<sim::Order> bestPlan() {
        struct Entry {
            std::vector<sim::Order> orders;
            Trials own{};
            Trials others{};
        };
        const bool brief = stopped() || gamesFor(1, 0, 100) < 100;
        const int tries = found_.chancy && !brief ? 3 : 1;
        std::vector<Entry> entries;
        entries.reserve(tries + 2);
        for (int place = 0; place < tries; ++place) {
            entries.push_back({planFor(reseeded(options_.setup, place))});
        }
        if (!found_.clinched.empty()) {
            entries.push_back({patient(found_.clinched)});
        }
        if (!options_.from.empty()) {
            entries.push_back({options_.from});
        }
        const int tests = brief ? 0 : gamesFor(0.01, 1, panelGames);
        inParallel(entries.size(), options_.threads, [&](std::size_t place) {
            Entry& entry = entries[place];
            entry.own = runTrials(following(problem_.level, entry.orders, gameLimit_), options_.setup, 1, 1);
            entry.others = runTrials(followingLate(problem_.level, entry.orders, gameLimit_),
                                     reseeded(options_.setup, firstPanelSeed), tests, 1);
        });
        for (const Entry& entry : entries) {
            spent_ += entry.own.effort + entry.others.effort;
        }
        const auto howFar = [](const Trials& game) { return std::pair(game.lives, game.wins > 0 ? 0 : game.ticks); };
        const auto rank = [&](const Entry& entry) {
            return std::tuple(options_.from.empty() || howFar(entry.own) >= howFar(entries.back().own), entry.own.wins,
                              entry.others.wins, entry.own.lives + entry.others.lives,
                              entry.own.wins > 0 ? 0 : entry.own.ticks + entry.others.ticks);
        };
        return std::ranges::max_element(entries, {}, rank)->orders;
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
        // As they were carried out, so that none is refused on this seed.
        solution.orders = patient({match.done().begin(), match.done().end()});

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
