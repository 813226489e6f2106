// The last stages of a search: one strategy, which takes a change only if it helps on each of one or a few seeds.
#include "lab/parallel.hpp"
#include "lab/search/contest.hpp"

#include <algorithm>
#include <utility>

namespace waymark::lab {
namespace {

constexpr std::size_t heatsKept = 3;
constexpr std::size_t changesInAHeat = 10;

/// It stops once it keeps every life so many times in a row, the last at the ceiling.
constexpr int flawlessHeats = 8;

/// A changed copy.
struct Challenge {
    Idea idea;
    Line line{};
    double gain = 0; ///< 0 unless it did better.
    Effort effort = 0;
};

class Polisher {
public:
    Polisher(Contest& contest, Strategy strategy)
        : contest_(contest), problem_(contest.problem()), line_{std::move(strategy), {}} {}

    Strategy run() {
        while (mayGoOn()) {
            openHeat(contest_.nextOpening());
            const double unseen = livesLost();
            const bool flawless = unseen == 0 && contest_.health >= contest_.goal();
            for (std::size_t tried = 0; tried < changesInAHeat && !flawless && mayGoOn(); tried += width()) {
                improve();
            }
            contest_.report(line_);
            // The first figure is out of date, and the second flatters: it was picked for being low.
            ratchet((2 * unseen + livesLost()) / 3);
        }
        // The last few heats, since one may have been a fluke.
        for (const Position& heat : heats_) {
            contest_.health += heat.state.setup.health;
        }
        contest_.health /= static_cast<double>(heats_.size() + 1);
        return std::move(line_.strategy);
    }

    Playout clinch() {
        const bool chancy = std::exchange(contest_.chancy, false);
        const double health = std::exchange(contest_.health, contest_.goal());
        openHeat(Position(sim::newGame(problem_.level, contest_.options().setup)));
        while (livesLost() >= contest_.lives() && mayGoOn()) {
            improve();
            contest_.report(line_);
        }
        contest_.chancy = chancy;
        contest_.health = livesLost() < contest_.lives() ? contest_.goal() : health;
        // The changes were played from the middle of a game, so their orders are not whole.
        Playout whole = play(problem_, heats_.front(), std::move(line_.strategy), contest_.bounds());
        contest_.effort += whole.effort;
        return whole;
    }

private:
    bool mayGoOn() const { return !safe_ && contest_.mayGoOn(Contest::lastShare); }
    double livesLost() const { return static_cast<double>(line_.outings.front().harm.livesLost); }

    /// The games that run at once. It follows the budget, and not the threads, so that the result does too.
    std::size_t width() const { return static_cast<std::size_t>(std::clamp(contest_.games() / 400, 2.0, 16.0)); }

    /// Moves the health toward where it just loses, or once the goal is won, to where the first life goes.
    void ratchet(double lost) {
        double& health = contest_.health;
        const double lives = contest_.lives();
        contest_.won = health >= contest_.goal() && lost < (contest_.won ? 2 * lives : lives);
        flawless_ = contest_.won && lost == 0 ? flawless_ + 1 : 0;
        if (contest_.won) {
            safe_ = flawless_ >= (contest_.chancy ? flawlessHeats : 1) && health >= contest_.ceiling();
            health = lost == 0 ? std::min(health * 1.06, contest_.ceiling())
                               : std::max(std::min(health, contest_.ceiling()) * 0.95, contest_.goal());
        } else {
            health = std::clamp(health * (1 + 0.08 * (lives - lost - 0.5) / (lives + lost + 0.5)), leastHealth,
                                contest_.farthest());
        }
    }

    /// Plays a new game, and forgets all but the latest heats.
    void openHeat(Position opening) {
        heats_.push_front(std::move(opening));
        Playout playout = play(problem_, heats_.front(), line_.strategy, contest_.bounds());
        contest_.effort += playout.effort;
        line_.strategy = std::move(playout.strategy);
        line_.outings.push_front(std::move(playout.outing));
        if (heats_.size() > (contest_.chancy ? heatsKept : 1)) {
            heats_.pop_back();
            line_.outings.pop_back();
        }
    }

    /// Takes the best of a few changes, if any helps. The others that helped are tried again on top of it.
    void improve() {
        std::vector<Challenge> challenges;
        for (Idea& idea : std::exchange(ideas_, {})) {
            challenges.push_back({std::move(idea)});
        }
        while (challenges.size() < width()) {
            challenges.push_back({contest_.ideaFor(line_.outings.front(), 0.1)});
        }
        inParallel(challenges.size(), contest_.options().threads, [&](std::size_t place) { judge(challenges[place]); });
        std::ranges::stable_sort(challenges, std::greater{}, &Challenge::gain);
        for (Challenge& challenge : challenges) {
            contest_.effort += challenge.effort;
            if (challenge.gain > 0 && &challenge == &challenges.front()) {
                line_ = std::move(challenge.line);
            } else if (challenge.gain > 0) {
                ideas_.push_back(std::move(challenge.idea));
            }
        }
    }

    /// Plays a changed copy on each heat for as long as it stays ahead, from the last wave that the change cannot have
    /// touched.
    void judge(Challenge& challenge) const {
        Mutant mutant = mutate(problem_, line_.strategy, challenge.idea);
        const auto isShared = [&](const std::shared_ptr<const Position>& snapshot) {
            return snapshot->bookmark.next < mutant.firstStep &&
                   static_cast<std::size_t>(snapshot->state.schedule.started) < mutant.firstWave;
        };
        const double shade = contest_.shade();
        double gain = 0;
        std::size_t stepsTaken = 0;
        for (std::size_t heat = 0; heat < heats_.size(); ++heat) {
            const Outing& rival = line_.outings[heat];
            const auto shared = std::ranges::partition_point(rival.snapshots, isShared);
            const Position& from = shared == rival.snapshots.begin() ? heats_[heat] : **(shared - 1);
            // Part of a lead is luck, so a slight one counts for nothing, and only half may be given back.
            const double toBeat = rival.harm.score(shade) * (heat == 0 && contest_.chancy ? 0.97 : 1) + gain / 2;
            Playout playout = play(problem_, from, std::move(mutant.strategy), contest_.bounds(toBeat, &rival));
            challenge.effort += playout.effort;
            Outing& outing = playout.outing;
            if (!outing.finished() || outing.harm.score(shade) >= toBeat) {
                return;
            }
            gain += rival.harm.score(shade) - outing.harm.score(shade);
            stepsTaken = std::max(stepsTaken, outing.stepsTaken);
            outing.snapshots.insert(outing.snapshots.begin(), rival.snapshots.begin(), shared);
            challenge.line.outings.push_back(std::move(outing));
            mutant.strategy = std::move(playout.strategy);
        }
        std::vector<sim::Command>& steps = mutant.strategy.steps;
        steps.resize(std::min(steps.size(), stepsTaken + 2));
        challenge.line.strategy = std::move(mutant.strategy);
        challenge.gain = gain;
    }

    Contest& contest_;
    const SearchProblem& problem_;
    Line line_;
    std::deque<Position> heats_; ///< Beside its outings.
    std::vector<Idea> ideas_;
    int flawless_ = 0;  ///< Heats in a row.
    bool safe_ = false; ///< With every life, and a margin.
};

} // namespace

Strategy polish(Contest& contest, Strategy strategy) {
    return Polisher(contest, std::move(strategy)).run();
}

Playout clinch(Contest& contest, Strategy strategy) {
    return Polisher(contest, std::move(strategy)).clinch();
}

} // namespace waymark::lab
