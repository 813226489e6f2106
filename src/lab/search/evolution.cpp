// The first stage of a search: a population, judged on a new seed in each generation.
#include "lab/parallel.hpp"
#include "lab/search/contest.hpp"
#include "lab/search/crossing.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace waymark::lab {
namespace {

/// The share of the budget by which it ends; sooner if it wins at the goal, to leave more for saving lives.
constexpr double evolutionShare = 0.78;
constexpr double winningShare = 0.5;
/// Sooner still if it is not going to win: changing one game then gains far more for the effort.
constexpr double failingShare = 0.4;

/// The games that run at once. It does not follow the threads, so that the result does not.
constexpr std::size_t batchSize = 4;

class Population {
public:
    explicit Population(Contest& contest)
        : contest_(contest), problem_(contest.problem()), random_(contest.random),
          broodSize_(static_cast<std::size_t>(std::clamp(1.2 * std::sqrt(contest.games()), 6.0, 200.0))),
          parentCount_(std::max<std::size_t>(broodSize_ / 4, 2)) {
        for (const Stream& stream : problem_.coverage.streams()) {
            livesAtStake_ += stream.count * problem_.level->rules[stream.monster].lives;
        }
    }

    Strategy run(std::vector<Strategy> brood) {
        Strategy fallback = brood.front();
        while (brood.size() < 2 * broodSize_) {
            brood.push_back(randomStrategy(problem_, random_));
        }
        select(std::move(brood));
        if (parents_.empty()) {
            return fallback;
        }
        while (contest_.mayGoOn(evolutionShare) && !hasWon() && !hasFallenShort()) {
            const double wanted = wantedLoss();
            const double lost = meanLoss();
            contest_.health = std::clamp(contest_.health * (1 + 0.25 * (wanted - lost) / (wanted + lost + 1)),
                                         leastHealth, contest_.farthest());
            if (done() >= nextDrill_) {
                nextDrill_ += 0.2;
                chooseFireModes(contest_, parents_, drills_);
            }
            select(nextBrood());
        }
        return champion();
    }

private:
    double done() const { return contest_.share() / evolutionShare; }

    double meanLoss() const {
        double lost = 0;
        for (const Line& line : parents_) {
            lost += static_cast<double>(line.outings.front().harm.livesLost);
        }
        return lost / static_cast<double>(parents_.size());
    }

    /// Early on it is swamped, so that every wave has a say, and not only the worst; by the end it is at the edge.
    double wantedLoss() const {
        return 0.8 * contest_.lives() + 0.05 * std::max(1 - done() / 0.85, 0.0) * livesAtStake_;
    }

    bool hasWon() const {
        if (contest_.health >= contest_.farthest()) {
            return meanLoss() < (contest_.share() < winningShare ? 0.25 : 1) * contest_.lives();
        }
        return contest_.share() >= winningShare && contest_.health >= contest_.ceiling() &&
               meanLoss() < contest_.lives();
    }

    bool hasFallenShort() const { return contest_.share() >= failingShare && contest_.fallsShort(); }

    /// The family that does most of its damage.
    sim::TowerKindId nicheOf(const Line& line) const {
        std::map<sim::TowerKindId, double> damage{{{}, 0}};
        if (const auto& snapshots = line.outings.front().snapshots; !snapshots.empty()) {
            for (const sim::Tower& tower : snapshots.back()->state.towers) {
                damage[problem_.level->rules[tower.kind].family] += tower.tally.damage;
            }
        }
        return std::ranges::max_element(damage, {}, &std::pair<const sim::TowerKindId, double>::second)->first;
    }

    /// Keeps the best. At first no one niche may hold many, or whichever is quickest to improve would take them all.
    void cull(std::vector<Line>& lines) const {
        std::ranges::stable_sort(lines, {}, [&](const Line& line) { return contest_.scoreOf(line); });
        const double room = static_cast<double>(parentCount_) * (0.3 + 1.6 * std::max(done() - 0.25, 0.0));
        std::map<sim::TowerKindId, int> seen;
        std::erase_if(lines, [&](const Line& line) { return seen[nicheOf(line)]++ >= room; });
        lines.resize(std::min(lines.size(), parentCount_));
    }

    /// Plays a brood on one seed. Each is given up once it cannot be among the parents.
    void select(std::vector<Strategy> brood) {
        for (Strategy& strategy : brood) {
            strategy.doctrine.drills = drills_;
        }
        const Position start = contest_.nextOpening();
        std::vector<Line> best;
        for (std::size_t from = 0; from < brood.size() && (best.empty() || contest_.mayGoOn(Contest::lastShare));
             from += batchSize) {
            const Bounds toBeat = best.size() < parentCount_
                                      ? contest_.bounds()
                                      : contest_.bounds(contest_.scoreOf(best.back()), &best.back().outings.front());
            std::vector<Playout> playouts(std::min(batchSize, brood.size() - from));
            inParallel(playouts.size(), contest_.options().threads, [&](std::size_t place) {
                playouts[place] = play(problem_, start, std::move(brood[from + place]), toBeat);
            });
            for (Playout& playout : playouts) {
                contest_.effort += playout.effort;
                if (playout.outing.finished()) {
                    std::vector<sim::Command>& steps = playout.strategy.steps;
                    steps.resize(std::min(steps.size(), playout.outing.stepsTaken + 2));
                    best.push_back({std::move(playout.strategy), {std::move(playout.outing)}});
                }
            }
            cull(best);
        }
        if (!best.empty()) {
            parents_ = std::move(best);
            contest_.report(parents_.front());
        }
    }

    /// Favours the better.
    const Line& anyParent() {
        const std::size_t first = random_.below(parents_.size());
        return parents_[std::min(first, random_.below(3 * parents_.size() / 2))];
    }

    /// Early children are built afresh by the advisor. Later ones are crosses, with ever fewer changes of their own.
    std::vector<Strategy> nextBrood() {
        const double advised = 0.8 * (1 - done() / 0.35);
        const double changed = 0.9 * std::min((1 - done()) / 0.4, 1.0);
        std::vector<Strategy> brood{parents_[0].strategy,
                                    parents_[std::min<std::size_t>(1, parents_.size() - 1)].strategy};
        while (brood.size() < broodSize_) {
            const Line& mother = anyParent();
            const Line& father = anyParent();
            if (random_.chance(advised)) {
                brood.push_back(offspringOf(problem_, mother.strategy, father.strategy, random_));
                continue;
            }
            Strategy child = random_.chance(0.7)
                                 ? crossOf(problem_.level->rules, mother.strategy, father.strategy, random_)
                                 : mother.strategy;
            if (random_.chance(changed)) {
                Idea idea = contest_.ideaFor(mother.outings.front(), done() < 0.7 ? 0.4 : 0.05);
                idea.aims = false;
                child = mutate(problem_, child, idea).strategy;
            }
            brood.push_back(std::move(child));
        }
        return brood;
    }

    /// The best on one seed is often just the luckiest, so the parents play off, on twice as many in each round.
    Strategy champion() {
        struct Finalist {
            const Strategy* strategy;
            double total = 0;
        };
        std::vector<Finalist> field;
        field.reserve(parents_.size());
        for (const Line& line : parents_) {
            field.push_back({&line.strategy});
        }
        for (std::size_t games = 1; field.size() > 1 && contest_.chancy && contest_.mayGoOn(Contest::lastShare);
             games *= 2) {
            std::vector<Position> openings;
            while (openings.size() < games) {
                openings.push_back(contest_.nextOpening());
            }
            std::vector<Playout> playouts(field.size() * games);
            inParallel(playouts.size(), contest_.options().threads, [&](std::size_t place) {
                playouts[place] =
                    play(problem_, openings[place % games], *field[place / games].strategy, contest_.bounds());
            });
            for (std::size_t place = 0; place < playouts.size(); ++place) {
                contest_.effort += playouts[place].effort;
                // The root keeps one rout from outweighing several wins.
                field[place / games].total +=
                    std::sqrt(std::max(playouts[place].outing.harm.score(contest_.shade()), 0.0));
            }
            std::ranges::stable_sort(field, {}, &Finalist::total);
            field.resize((field.size() + 1) / 2);
        }
        return *field.front().strategy;
    }

    Contest& contest_;
    const SearchProblem& problem_;
    Random& random_;
    std::size_t broodSize_;
    std::size_t parentCount_;
    double livesAtStake_ = 0;
    /// All share them. Bred with the rest, a harmful drill would ride along with good towers.
    std::vector<Drill> drills_ = usualDrills(problem_);
    double nextDrill_ = 0.12;
    std::vector<Line> parents_; ///< The best first.
};

} // namespace

Strategy evolve(Contest& contest, std::vector<Strategy> founders) {
    return Population(contest).run(std::move(founders));
}

} // namespace waymark::lab
