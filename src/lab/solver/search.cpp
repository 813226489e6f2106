#include "lab/solver/search.hpp"

#include "lab/parallel.hpp"
#include "lab/solver/mutation.hpp"
#include "lab/solver/playout.hpp"
#include "lab/solver/timetable.hpp"
#include "sim/combat/towers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <utility>

namespace waymark::lab {
namespace {

// Shares of the budget. What is left sets the ticks and tests the plan.
constexpr double startsShare = 0.08;
constexpr double breedingShare = 0.22;
constexpr double rivalryShare = 0.55; // By here one line is left.
constexpr double swampedShare = 0.75; // See wantedLoss.
constexpr double lateShare = 0.55;    // From here a change must hold on three heats.
constexpr double searchShare = 0.86;

/// About what a plan loses by waiting until every seed has its gold: see Bookmark.
constexpr sim::Tick usualPatience = 120;
constexpr std::size_t changesInAHeat = 10;

constexpr double mostGames = 50'000;
constexpr std::size_t mostStarts = 600;
constexpr int mostHeatsOfBreeding = 8;
/// It stops once it keeps every life so many times in a row, the last at so much more than the goal.
constexpr int flawlessHeats = 8;
constexpr double safetyMargin = 1.12;
/// Until it wins at the goal, it may work at so much more.
constexpr double overreach = 1.4;
/// What pressure weighs once the goal is won, and lives are what counts.
constexpr double lightShade = 0.1;

/// A strategy that is being improved.
struct Line {
    Strategy strategy;
    std::deque<Outing> outings; ///< Beside the heats.
    std::vector<Idea> ideas{};  ///< Those that helped but were beaten, to be tried on top of the winner.
};

/// A line's changed copy.
struct Challenge {
    Idea idea;
    Line line;
    double gain = 0; ///< 0 unless it did better.
    Effort effort = 0;
};

/// See Idea. Later waves bring more to shoot at, so the gold that stood in them counts for more.
std::vector<Tile> towersByYield(const Outing& outing) {
    if (outing.snapshots.empty()) {
        return {};
    }
    std::vector<std::pair<double, Tile>> yields;
    for (const sim::Tower& tower : outing.snapshots.back()->state.towers) {
        double stood = 0;
        for (const auto& snapshot : std::span(outing.snapshots).first(outing.snapshots.size() - 1)) {
            const sim::Tower* then = sim::findTower(snapshot->state, tower.id);
            stood += then != nullptr ? static_cast<double>(then->paid * (snapshot->state.schedule.started + 2)) : 0;
        }
        if (stood > 0) {
            yields.emplace_back(tower.tally.damage / stood, tower.at);
        }
    }
    std::ranges::stable_sort(yields, {}, &std::pair<double, Tile>::first);
    std::vector<Tile> tiles(yields.size());
    std::ranges::transform(yields, tiles.begin(), &std::pair<double, Tile>::second);
    return tiles;
}

class Search {
public:
    Search(const SearchProblem& problem, const SolveOptions& options, double goal)
        : problem_(problem), options_(options), goal_(goal), lives_(problem.level->lives), random_(options.setup.seed),
          budget_(static_cast<double>(options.budget)) {}

    Found run() {
        Playout first = play(problem_, opening(0, 1), plainStrategy(problem_), bounds());
        found_ = {.strategy = first.strategy,
                  .chancy = first.gambles > 0,
                  .gameEffort = first.effort,
                  .effort = first.effort};
        if (!first.outing.finished()) {
            found_.end = stopped() ? SearchEnd::Interrupted : SearchEnd::BeyondBudget;
            return found_;
        }
        budget_ = std::min(budget_, mostGames * static_cast<double>(first.effort));
        games_ = budget_ / static_cast<double>(first.effort);
        for (const Stream& stream : problem_.coverage.streams()) {
            livesAtStake_ += stream.count * problem_.level->rules[stream.monster].lives;
        }
        findEdge(first.outing.harm.livesLost < lives_);
        startOut();
        // One game can belie a good start.
        for (std::size_t heats = 2; heats <= 3 && found_.chancy && mayGoOn(rivalryShare); ++heats) {
            openHeat(heats);
        }
        rankLines(firstRivals() + 1);
        breeding_ = true;
        for (int heats = 0; heats < mostHeatsOfBreeding && mayGoOn(breedingShare); ++heats) {
            runHeat(lines_.size());
        }
        breeding_ = false;
        const std::size_t rivals = firstRivals();
        while (mayGoOn(searchShare)) {
            // The field is halved at even intervals, down to one.
            const double done = std::max(share() - breedingShare, 0.0) / (rivalryShare - breedingShare);
            std::size_t left = rivals;
            for (auto cuts = static_cast<int>(done * static_cast<double>(std::bit_width(rivals - 1))); cuts > 0;
                 --cuts) {
                left = (left + 1) / 2;
            }
            runHeat(left);
        }
        if (!lines_.empty()) {
            found_.strategy = lines_.front().strategy;
        }
        // The last few heats, since one may have been a fluke.
        found_.edge = health_;
        for (const Position& heat : heats_) {
            found_.edge += heat.state.setup.health;
        }
        found_.edge /= static_cast<double>(heats_.size() + 1);
        found_.end = stopped() ? SearchEnd::Interrupted : SearchEnd::Done;
        return found_;
    }

private:
    bool stopped() const { return options_.stop != nullptr && *options_.stop; }
    double share() const { return static_cast<double>(found_.effort) / budget_; }
    bool mayGoOn(double until) const { return !stopped() && !safe_ && share() < until; }
    double ceiling() const { return goal_ * safetyMargin; }
    double farthest() const { return std::min(goal_ * overreach, mostHealth); }
    double shade() const { return won_ ? lightShade : 1; }
    /// The games that run at once. It follows the budget, and not the threads, so that the result does too.
    std::size_t width() const { return static_cast<std::size_t>(std::clamp(games_ / 400, 2.0, 16.0)); }

    std::size_t firstRivals() const { return static_cast<std::size_t>(std::clamp(std::sqrt(games_) / 6, 2.0, 16.0)); }

    Bounds bounds(double score = std::numeric_limits<double>::max(), const Outing* rival = nullptr) const {
        return {.effort = gameLimitOf(options_.budget),
                .score = score,
                .rival = rival,
                .shade = shade(),
                .stop = options_.stop};
    }

    Position opening(std::uint64_t seed, double health) const {
        constexpr std::uint64_t firstSeed = 1000; // Past those that set a plan's ticks and test it.
        sim::Setup setup = reseeded(options_.setup, firstSeed + seed);
        setup.health = health;
        return {sim::newGame(problem_.level, setup), found_.chancy ? usualPatience : 0};
    }

    double scoreOf(const Line& line) const {
        double sum = 0;
        for (const Outing& outing : line.outings) {
            sum += outing.harm.score(shade());
        }
        return sum;
    }

    void rankLines(std::size_t kept) {
        std::ranges::stable_sort(lines_, {}, [&](const Line& line) { return scoreOf(line); });
        lines_.resize(std::min(lines_.size(), kept));
    }

    void report() const {
        if (options_.onProgress) {
            const std::int64_t lost = lines_.front().outings.front().harm.livesLost;
            options_.onProgress({.share = std::min(share() / searchShare, 1.0),
                                 .lives = won_ ? std::max<std::int64_t>(lives_ - lost, 0) : 0,
                                 .health = health_});
        }
    }

    /// Brackets the health at which the advisor's own plan falls, and starts a little above it.
    void findEdge(bool winsAsItIs) {
        double won = winsAsItIs ? 1 : 0;
        double lost = winsAsItIs ? 0 : 1;
        while (mayGoOn(startsShare) && won < ceiling() && (lost == 0 || lost > std::max(1.2 * won, 0.1))) {
            const double health = lost == 0 ? 2 * won : won == 0 ? lost / 2 : std::sqrt(won * lost);
            Bounds untilLost = bounds(static_cast<double>(lives_) - 0.5);
            untilLost.shade = 0;
            const Playout playout = play(problem_, opening(0, health), plainStrategy(problem_), untilLost);
            found_.effort += playout.effort;
            (playout.outing.finished() ? won : lost) = health;
        }
        health_ = std::min(1.25 * std::max(won, lost), farthest());
    }

    /// The lives that the best line should lose. Early on it is swamped, so that every wave has a say, and not only the
    /// worst; by the end it is at the edge.
    double wantedLoss() const {
        const double early = std::max(1 - share() / swampedShare, 0.0);
        return static_cast<double>(lives_) + 0.15 * early * livesAtStake_;
    }

    /// Moves the health toward the wanted loss, or once the goal is won, to where the first life goes.
    void ratchet(double livesLost) {
        won_ = health_ >= goal_ && livesLost < static_cast<double>(won_ ? 2 * lives_ : lives_);
        if (won_) {
            flawless_ = livesLost == 0 ? flawless_ + 1 : 0;
            safe_ = flawless_ >= (found_.chancy ? flawlessHeats : 1) && health_ >= ceiling();
            health_ = livesLost == 0 ? std::min(health_ * 1.06, ceiling())
                                     : std::max(std::min(health_, ceiling()) * 0.95, goal_);
            return;
        }
        flawless_ = 0;
        const double spare = (wantedLoss() - livesLost - 0.5) / (wantedLoss() + livesLost + 0.5);
        // A run of easy wins, or of routs, quickens the pace.
        haste_ = std::abs(spare) > 0.6 && spare * lastSpare_ > 0 ? std::min(1.5 * haste_, 6.0) : 1;
        lastSpare_ = spare;
        health_ = std::clamp(health_ * (1 + 0.14 * (1 - share() / 2) * haste_ * spare), leastHealth, farthest());
    }

    bool isEasy(std::int64_t livesLost) const {
        return !won_ && 3 * static_cast<double>(livesLost) < wantedLoss() &&
               (health_ < farthest() || livesLost < lives_);
    }

    /// Plays random strategies, and keeps the best few.
    void startOut() {
        const std::size_t bred = firstRivals() + 5;
        heats_.push_back(opening(++seed_, health_));
        std::vector<Strategy> batch = pureStrategies(problem_, random_);
        batch.push_back(found_.strategy);
        for (std::size_t tried = 0; lines_.empty() || (tried < mostStarts && mayGoOn(startsShare));) {
            while (batch.size() < 2 * width()) {
                batch.push_back(randomStrategy(problem_, random_));
            }
            const Outing* last = lines_.size() < bred ? nullptr : &lines_.back().outings.front();
            const Bounds toBeat = last != nullptr ? bounds(last->harm.score(shade())) : bounds();
            std::vector<Playout> playouts(batch.size());
            inParallel(batch.size(), options_.threads, [&](std::size_t place) {
                playouts[place] = play(problem_, heats_.front(), std::move(batch[place]), toBeat);
            });
            for (Playout& playout : playouts) {
                found_.effort += playout.effort;
                lines_.push_back({std::move(playout.strategy), {std::move(playout.outing)}});
            }
            tried += std::exchange(batch, {}).size();
            rankLines(bred);
            report();
            // With lives to spare the scores say little, so the health rises first.
            if (const std::int64_t lost = lines_.front().outings.front().harm.livesLost; lost == 0 || isEasy(lost)) {
                ratchet(static_cast<double>(lost));
                openHeat(1);
            }
        }
    }

    /// Plays the best line on a new seed. Scores say little in an easy win or a rout, so after one it tries again.
    Playout findHeat() {
        for (int tries = 1;; ++tries) {
            Playout playout = play(problem_, opening(++seed_, health_), lines_.front().strategy, bounds());
            const std::int64_t lost = playout.outing.harm.livesLost;
            const bool rout = static_cast<double>(lost) > 3 * wantedLoss() + 10 && share() < rivalryShare;
            if (tries >= (share() < rivalryShare ? 4 : 2) || !(isEasy(lost) || rout) || stopped()) {
                return playout;
            }
            found_.effort += playout.effort;
            ratchet(static_cast<double>(lost));
        }
    }

    /// Plays every line on a new seed at the present health, and forgets all but the latest heats.
    void openHeat(std::size_t kept) {
        if (stopped() || safe_) {
            return;
        }
        std::vector<Playout> playouts(lines_.size());
        playouts.front() = findHeat();
        heats_.push_front(opening(seed_, health_));
        heats_.erase(heats_.begin() + static_cast<std::ptrdiff_t>(std::min(heats_.size(), kept)), heats_.end());
        inParallel(lines_.size() - 1, options_.threads, [&](std::size_t place) {
            playouts[place + 1] = play(problem_, heats_.front(), lines_[place + 1].strategy, bounds());
        });
        for (std::size_t place = 0; place < lines_.size(); ++place) {
            found_.effort += playouts[place].effort;
            lines_[place].strategy = std::move(playouts[place].strategy);
            lines_[place].outings.push_front(std::move(playouts[place].outing));
            lines_[place].outings.resize(heats_.size());
        }
    }

    void runHeat(std::size_t rivals) {
        openHeat(!found_.chancy ? 1 : share() < lateShare ? 2 : 3);
        rankLines(rivals);
        const auto livesLost = [&] { return static_cast<double>(lines_.front().outings.front().harm.livesLost); };
        const double unseen = livesLost();
        const bool flawless = unseen == 0 && won_;
        for (std::size_t tried = 0; tried < changesInAHeat && !flawless && mayGoOn(searchShare); tried += width()) {
            improveLines();
        }
        rankLines(rivals);
        report();
        // The first figure is out of date, and the second flatters: it was picked for being low.
        ratchet((2 * unseen + livesLost()) / 3);
    }

    /// Aims a change at a wave, drawn by the harm done in it.
    Idea ideaFor(const Line& line) {
        const Outing& outing = line.outings.front();
        const double drawn = random_.share() * outing.harm.score(shade());
        const auto after = std::ranges::find_if(
            outing.snapshots, [&](const auto& snapshot) { return snapshot->harm.score(shade()) > drawn; });
        const bool last = after == outing.snapshots.end();
        return {.seed = sim::mix(options_.setup.seed, ++ideas_),
                .step = last ? outing.stepsTaken : (*after)->bookmark.next,
                .wave = last
                            ? problem_.level->waves.size() - 1
                            : static_cast<std::size_t>(std::max<std::int64_t>((*after)->state.schedule.started - 2, 0)),
                .bold = random_.chance(share() < rivalryShare ? 0.4 : 0.05),
                .byYield = towersByYield(outing)};
    }

    /// Each line takes the best of a few changes, if any helps.
    void improveLines() {
        std::vector<Challenge> challenges;
        for (Line& line : lines_) {
            while (line.ideas.size() < width()) {
                line.ideas.push_back(ideaFor(line));
            }
            for (const Idea& idea : std::exchange(line.ideas, {})) {
                challenges.push_back({.idea = idea, .line = {}});
            }
        }
        inParallel(challenges.size(), options_.threads,
                   [&](std::size_t place) { judge(challenges[place], lines_[place / width()]); });
        for (std::size_t place = 0; place < lines_.size(); ++place) {
            const std::span<Challenge> own = std::span(challenges).subspan(place * width(), width());
            std::ranges::stable_sort(own, std::greater{}, &Challenge::gain);
            if (own.front().gain > 0) {
                lines_[place] = std::move(own.front().line);
            }
            for (const Challenge& challenge : own) {
                found_.effort += challenge.effort;
                if (challenge.gain > 0 && &challenge != &own.front()) {
                    lines_[place].ideas.push_back(challenge.idea);
                }
            }
        }
    }

    Mutant mutantOf(const Line& parent, const Idea& idea) const {
        if (!breeding_) {
            return mutate(problem_, parent.strategy, idea);
        }
        Random random(idea.seed);
        const Line& other = lines_[random.below(lines_.size())];
        return {offspringOf(problem_, parent.strategy, other.strategy, random), 0};
    }

    /// Plays a changed copy on each heat for as long as it stays ahead, from the last wave that the change cannot have
    /// touched.
    void judge(Challenge& challenge, const Line& parent) const {
        Mutant mutant = mutantOf(parent, challenge.idea);
        const auto isShared = [&](const std::shared_ptr<const Position>& snapshot) {
            return snapshot->bookmark.next < mutant.firstStep &&
                   static_cast<std::size_t>(snapshot->state.schedule.started) < mutant.firstWave;
        };
        double gain = 0;
        std::size_t stepsTaken = 0;
        for (std::size_t heat = 0; heat < heats_.size(); ++heat) {
            const Outing& rival = parent.outings[heat];
            const auto shared = std::ranges::partition_point(rival.snapshots, isShared);
            const Position& from = shared == rival.snapshots.begin() ? heats_[heat] : **(shared - 1);
            // Part of a lead is luck, so a slight one counts for nothing, and only half may be given back.
            const double toBeat = rival.harm.score(shade()) * (heat == 0 && found_.chancy ? 0.97 : 1) + gain / 2;
            Playout playout = play(problem_, from, std::move(mutant.strategy), bounds(toBeat, &rival));
            challenge.effort += playout.effort;
            Outing& outing = playout.outing;
            if (!outing.finished() || outing.harm.score(shade()) >= toBeat) {
                return;
            }
            gain += rival.harm.score(shade()) - outing.harm.score(shade());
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

    const SearchProblem& problem_;
    const SolveOptions& options_;
    double goal_;
    std::int64_t lives_;
    double livesAtStake_ = 0;
    Random random_;
    double budget_;
    double games_ = 1; ///< That the budget pays for.
    Found found_;
    double health_ = 1;
    double haste_ = 1;
    double lastSpare_ = 0;
    int flawless_ = 0;      ///< Heats in a row.
    bool breeding_ = false; ///< Whether tastes are changed, and not yet steps.
    bool won_ = false;      ///< At the goal.
    bool safe_ = false;     ///< With every life, and a margin.
    std::uint64_t seed_ = 0;
    std::uint64_t ideas_ = 0;
    /// The seeds and healths that strategies are compared on, the latest first.
    std::deque<Position> heats_;
    std::vector<Line> lines_; ///< The best first.
};

} // namespace

Found search(const SearchProblem& problem, const SolveOptions& options, double goal) {
    return Search(problem, options, goal).run();
}

} // namespace waymark::lab
