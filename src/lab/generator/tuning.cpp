#include "lab/generator/tuning.hpp"

#include "lab/par.hpp"
#include "lab/parallel.hpp"
#include "lab/solver/playout.hpp"
#include "lab/solver/solver.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>
#include <variant>
#include <vector>

namespace waymark::lab {
namespace {

using SharedLevel = std::shared_ptr<const sim::Level>;

// Shares of the budget. The rest goes on single games.
constexpr double scoutingShare = 0.16;
constexpr double measuringShare = 0.48;
constexpr double provingShare = 0.25;

/// To two decimals or two figures, whichever is finer: what an author would type, and what reads back exactly.
double tidyScale(double scale) {
    scale = std::clamp(scale, 1e-6, 1e6);
    double steps = 100;
    while (scale * steps < 10) {
        steps *= 10;
    }
    return static_cast<double>(std::llround(scale * steps)) / steps;
}

SharedLevel scaledByWave(sim::Level level, const std::vector<double>& factors) {
    for (std::size_t wave = 0; wave < factors.size(); ++wave) {
        for (sim::Group& group : level.waves[wave].groups) {
            group.healthScale = tidyScale(group.healthScale * factors[wave]);
        }
    }
    return std::make_shared<const sim::Level>(std::move(level));
}

SharedLevel scaledAlike(const sim::Level& level, double factor) {
    return scaledByWave(level, std::vector(level.waves.size(), factor));
}

/// About how long one takes from its spawn to its exit.
double secondsOnTheWay(const sim::Level& level, const sim::Group& group) {
    const double detour = level.routing == sim::Routing::Open ? 2 : 1;
    return detour * level[group.paths.front()].length() / level.rules[group.monster].speed;
}

/// About the ticks of one game, with no need to play it.
Effort ticksOfAGame(const sim::Level& level) {
    Effort ticks = 0;
    double longestWalk = 30;
    for (const sim::Wave& wave : level.waves) {
        ticks += sim::toTicks(wave.delay + (wave.whenClear ? longestWalk / 2 : 0));
        sim::Tick spawning = 0;
        for (const sim::Group& group : wave.groups) {
            spawning = std::max(spawning, group.spawnOffset(group.count - 1));
            longestWalk = std::max(longestWalk, secondsOnTheWay(level, group));
        }
        ticks += spawning;
    }
    return ticks + sim::toTicks(longestWalk);
}

/// The part of a budget that a level gets. A tick takes longer in a crowd or in a maze, and the wait should not.
Effort budgetFor(const sim::Level& level, Effort whole) {
    constexpr double usualCrowd = 22;
    constexpr Effort mostGames = 1200; // A short level needs no more.
    double monsterSeconds = 0;
    for (const sim::Wave& wave : level.waves) {
        for (const sim::Group& group : wave.groups) {
            monsterSeconds += group.count * secondsOnTheWay(level, group);
        }
    }
    const Effort ticks = ticksOfAGame(level);
    const double crowd = monsterSeconds * sim::ticksPerSecond / static_cast<double>(ticks);
    const double share = std::clamp(usualCrowd / crowd, 0.4, 1.0) * (level.routing == sim::Routing::Open ? 0.65 : 1);
    return std::min(static_cast<Effort>(share * static_cast<double>(whole)), mostGames * ticks);
}

class Tuner {
public:
    Tuner(SharedLevel level, TuningGoal goal, const Labour& labour)
        : level_(std::move(level)), goal_(goal), labour_(labour), gameTicks_(ticksOfAGame(*level_)),
          budget_(budgetFor(*level_, labour.budget)) {}

    Tuning run() {
        double carried = 1; // What the health has been multiplied by, on average.
        if (goal_.evenOut) {
            if (!measure(scoutingShare)) {
                return result_;
            }
            carried = edge_ / goal_.headroom;
            level_ = scaledAlike(*level_, carried);
            evenOut();
        }
        if (!measure(measuringShare + (goal_.evenOut ? 0 : scoutingShare) + (isOpenField() ? provingShare : 0))) {
            return result_;
        }
        result_.headroomBefore = carried * edge_;
        prove();
        return stopped() ? Tuning{.problem = tr("it was stopped")} : result_;
    }

private:
    bool stopped() const { return labour_.stop != nullptr && *labour_.stop; }
    bool isOpenField() const { return level_->routing == sim::Routing::Open; }
    Effort gameLimit() const { return std::min(3 * gameTicks_, tuningBudget / 8); }
    /// How many games a share of the budget pays for, within limits.
    int gamesFor(double share, int least, int most) const {
        return static_cast<int>(
            std::clamp<double>(share * static_cast<double>(budget_) / static_cast<double>(gameTicks_), least, most));
    }

    void report(double share) const {
        if (labour_.onProgress) {
            labour_.onProgress(std::min(share, 1.0));
        }
    }

    SolveOptions searchFor(double share) {
        const double before = std::exchange(done_, done_ + share + 0.03);
        // Breeding would take a plan's walls for towers, so on an open field each search starts cold.
        return {.from = isOpenField() ? std::vector<sim::Order>{} : orders_,
                .budget = std::max(static_cast<Effort>(share * static_cast<double>(budget_)), 8 * gameLimit()),
                .threads = labour_.threads,
                .stop = labour_.stop,
                .onProgress = [this, before, share](const SolveProgress& progress) {
                    report(before + share * progress.share);
                }};
    }

    /// Finds the headroom, and its plan. Says whether there is any.
    bool measure(double share) {
        Headroom found = headroomOf(level_, searchFor(share), false);
        edge_ = found.health;
        orders_ = std::move(found.solution.orders);
        if (stopped()) {
            result_.problem = tr("it was stopped");
        } else if (found.solution.searchEnd == SearchEnd::BeyondBudget) {
            result_.problem = tr("one game of it is too long to tune");
        } else if (edge_ == 0) {
            result_.problem = tr("no win was found even at a hundredth of the health; see that there is gold, and a "
                                 "tower that can reach and hurt each monster");
        } else if (edge_ > 0.9 * mostHealth) {
            result_.problem = tr("it is won even at a hundred times the health; give it more monsters, or less gold");
        }
        return result_.problem.empty();
    }

    /// The lives that each wave takes from the plan, in a game that goes on whatever is lost.
    std::vector<std::int64_t> lossesByWave(const SharedLevel& level, std::uint64_t game) const {
        sim::Match match(Position(sim::newGame(level, reseeded({}, game))).state, orders_);
        Chronicle chronicle;
        playOut(match, gameLimit(),
                [&](const sim::State& state, const sim::Events& events) { chronicle.note(state, events); });
        std::vector<std::int64_t> losses(level->waves.size());
        std::ranges::transform(chronicle.waves(), losses.begin(), &WaveRecord::livesLost);
        return losses;
    }

    /// Finds where each wave starts to leak. One health for all would be set by the worst, and the rest would be dull.
    void evenOut() {
        const std::size_t count = level_->waves.size();
        std::vector<double> edges(count, goal_.headroom);
        const int rounds = gamesFor(0.02, 2, 12);
        for (int round = 0; round < rounds && !stopped(); ++round) {
            const SharedLevel trial = scaledByWave(*level_, edges);
            std::array<std::vector<std::int64_t>, 2> losses;
            inParallel(losses.size(), labour_.threads, [&](std::size_t game) {
                losses.at(game) = lossesByWave(trial, losses.size() * round + game + 1);
            });
            const double step = 1 + 0.5 / (round + 3);
            for (std::size_t wave = 0; wave < count; ++wave) {
                const bool leaks = 6 * (losses[0][wave] + losses[1][wave]) > level_->lives;
                edges[wave] *= leaks ? 1 / step : step;
            }
        }
        // Part of each edge belongs to this one plan, so only its root is taken. Early waves keep some slack.
        std::vector<double> factors(count);
        for (std::size_t wave = 0; wave < count; ++wave) {
            const double rise = 0.8 + 0.2 * static_cast<double>(wave + 1) / static_cast<double>(count);
            factors[wave] = rise * std::clamp(std::sqrt(edges[wave] / goal_.headroom), 0.7, 1.4);
        }
        const double mean = std::accumulate(factors.begin(), factors.end(), 0.0) / static_cast<double>(count);
        for (double& factor : factors) {
            factor /= mean;
        }
        level_ = scaledByWave(*level_, factors);
    }

    /// Sets the health, and lowers it for as long as the plan is unsure of its win.
    void prove() {
        constexpr int mostTries = 10;
        result_.headroom = goal_.headroom;
        for (int tries = 0; tries < mostTries && !stopped(); ++tries) {
            const SharedLevel level = scaledAlike(*level_, edge_ / result_.headroom);
            // The plan for the edge only just wins, so a short search makes one for this health of it.
            if (!isOpenField() || tries % 3 == 2) {
                orders_ = solve(level, searchFor(tries == 0 ? provingShare : provingShare / 3)).orders;
            }
            if (isSure(level, tries)) {
                conclude(level);
                return;
            }
            result_.headroom *= 1.05 + 0.03 * tries;
        }
        result_.problem = tr("no plan was found that wins on nearly every seed");
    }

    /// Keeps the orders as they are carried out on the plan's own seed, so that none is refused there.
    bool winsOwnGame(const SharedLevel& level) {
        sim::Match match(sim::newGame(level), orders_);
        playOut(match, gameLimit());
        if (match.state().outcome != sim::Outcome::Won) {
            return false;
        }
        orders_.assign(match.done().begin(), match.done().end());
        for (sim::Order& order : orders_) {
            order.waits = order.tick > 0 &&
                          (towerTile(order.command) != nullptr || std::holds_alternative<sim::Repair>(order.command));
        }
        return true;
    }

    bool isSure(const SharedLevel& level, int tries) {
        if (stopped() || !winsOwnGame(level)) {
            return false;
        }
        const Player late = followingLate(level, orders_, gameLimit());
        const auto untilStopped = [&](const sim::Setup& setup, Effort& effort) {
            return stopped() ? sim::newGame(level, setup) : late(setup, effort);
        };
        const int games = gamesFor(0.1, 8, 40);
        const sim::Setup first{.seed = 100'000 + 1000 * static_cast<std::uint64_t>(tries)};
        result_.trials = runTrials(untilStopped, first, games, labour_.threads);
        return result_.trials.wins >= games - games / 40;
    }

    void conclude(const SharedLevel& level) {
        sim::Match match(sim::newGame(level), orders_);
        playOut(match, gameLimit());
        sim::Level withPar = *level;
        withPar.par = lab::resultOf(match);
        result_.level = std::make_shared<const sim::Level>(std::move(withPar));
        result_.plan = {.setup = {}, .expect = {}, .orders = orders_};
        result_.plan.expect.outcome = sim::Outcome::Won;
        result_.plan.expect.lives = match.state().lives;
        result_.wonIdle = runTrials(following(level, {}, gameLimit()), {}, 1, 1).wins > 0;
        report(1);
    }

    SharedLevel level_;
    TuningGoal goal_;
    const Labour& labour_;
    Effort gameTicks_;
    Effort budget_;
    double done_ = 0;
    double edge_ = 0; ///< The headroom of `level_`.
    std::vector<sim::Order> orders_;
    Tuning result_;
};

} // namespace

Tuning tune(const std::shared_ptr<const sim::Level>& level, TuningGoal goal, const Labour& labour) {
    return Tuner(level, goal, labour).run();
}

} // namespace waymark::lab
