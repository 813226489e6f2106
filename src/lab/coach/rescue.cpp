#include "lab/coach/rescue.hpp"

#include "lab/coach/changes.hpp"
#include "lab/coach/corrections.hpp"
#include "lab/coach/naming.hpp"
#include "lab/coach/sequels.hpp"
#include "lab/search/mutation.hpp"
#include "lab/solver/solver.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace waymark::lab {
namespace {

constexpr int rescueTests = 5;
constexpr int fewestRescueWins = 4;

/// Plays a script on from a moment with other luck.
Trials testFrom(Rehearsal& rehearsal, const Take& own, sim::Tick tick, const Script& script) {
    constexpr std::uint64_t firstLuck = 100;
    std::vector<Cue> cues(rescueTests, {.script = &script, .known = own.moments, .sameUntil = tick, .untilLost = true});
    for (std::size_t game = 0; game < cues.size(); ++game) {
        cues[game].luck = firstLuck + game;
    }
    Trials trials;
    for (const Take& take : rehearsal.play(cues)) {
        ++trials.games;
        trials.wins += take.won ? 1 : 0;
        trials.lives += take.won ? rehearsal.lives() - take.end.livesLost : 0;
    }
    return trials;
}

Rescue rescueOf(const Rehearsal& rehearsal, const Take& own, Rewind from, const Take& take, const Trials& fresh) {
    const std::vector<sim::Tick>& starts = own.end.waveStarts;
    return {from,
            std::ranges::upper_bound(starts, from.tick) - starts.begin(),
            timeName(from.tick + 1, starts),
            patiently(take.orders()),
            rehearsal.lives() - take.end.livesLost,
            fresh};
}

class Rescuer {
public:
    Rescuer(Rehearsal& rehearsal, const Take& own, const std::optional<Rescue>& known, double until)
        : rehearsal_(rehearsal), own_(own), known_(known), until_(until), random_(rehearsal.game().end.setup.seed),
          sequels_(firstSequels(rehearsal, random_)) {}

    /// Steps back ever farther until it wins, and then halves what is left. The solver is not sure to win from a
    /// moment just because it wins from a later one, so halving from the outset could miss them all.
    std::optional<Rescue> find() {
        const sim::Tick after = known_ ? known_->from.tick : sim::longAgo;
        const std::ptrdiff_t first =
            std::ranges::upper_bound(own_.moments, after, {}, &Moment::tick) - own_.moments.begin();
        const std::ptrdiff_t end = std::ssize(own_.moments);
        constexpr int mostPasses = 3;
        for (int pass = 0; pass < mostPasses && !best_; ++pass) {
            std::ptrdiff_t lost = end;
            std::ptrdiff_t won = first - 1;
            for (std::ptrdiff_t step = 2; lost - won > 1 && rehearsal_.mayGoOn(until_); step *= 2) {
                const std::ptrdiff_t place = best_ ? (won + lost) / 2 : std::max(lost - step, first);
                (winsFrom(*own_.moments[place], pass) ? won : lost) = place;
            }
        }
        return best_ ? best_ : known_;
    }

private:
    /// Repairs, and the sale of the tower that has done least, are the player's to give and no advisor's.
    Strategy withFirstAid(Strategy sequel, const sim::State& state) {
        sequel.steps.clear();
        const auto idlest = std::ranges::min_element(state.towers, {}, [&](const sim::Tower& tower) {
            return state.rules()[tower.kind].wall ? Take::unfinished
                                                  : (tower.tally.damage + 1) / static_cast<double>(tower.paid + 1);
        });
        if (idlest != state.towers.end() && random_.chance(0.6)) {
            sequel.steps.emplace_back(sim::Sell{idlest->at});
        }
        sequel.steps.emplace_back(sim::Repair{});
        return sequel;
    }

    /// Buys what the known win has and the player has not, with or without selling what that does without.
    Strategy afterTheKnown(const sim::State& state, bool selling) const {
        Strategy sequel = sequels_.front();
        sequel.steps = strategyOf(rehearsal_.problem(), known_->orders).steps;
        for (const sim::Tower& tower : state.towers) {
            const auto buildsIt = [&](const sim::Order& order) {
                const auto* build = std::get_if<sim::Build>(&order.command);
                return build != nullptr && build->at == tower.at && build->tower == state.rules()[tower.kind].family;
            };
            if (selling && tower.paid > 0 && std::ranges::none_of(known_->orders, buildsIt)) {
                sequel.steps.insert(sequel.steps.begin(), sim::Sell{tower.at});
            }
        }
        return sequel;
    }

    /// Of those that lose, the one that lasts longest.
    Take bestOf(const Moment& moment, const std::vector<Strategy>& sequels) {
        std::vector<Script> scripts;
        std::vector<Cue> cues;
        scripts.reserve(sequels.size());
        cues.reserve(sequels.size());
        for (const Strategy& sequel : sequels) {
            scripts.push_back({.sequelTick = moment.tick(), .sequel = sequel});
            cues.push_back(
                {.script = &scripts.back(), .known = own_.moments, .sameUntil = moment.tick(), .untilLost = true});
        }
        std::vector<Take> takes = rehearsal_.play(cues);
        return std::move(*std::ranges::min_element(
            takes, {}, [](const Take& take) { return std::pair(take.harm, -take.end.tick()); }));
    }

    bool winsFrom(const Moment& moment, int pass) {
        constexpr std::size_t brood = 4;
        std::vector<Strategy> sequels = sequels_;
        if (known_) {
            sequels.push_back(afterTheKnown(moment.match.state(), false));
            sequels.push_back(afterTheKnown(moment.match.state(), true));
        }
        Take best = bestOf(moment, sequels);
        for (int generation = 0; generation < 2 * (pass + 1) && !best.won && rehearsal_.mayGoOn(until_); ++generation) {
            std::vector<Strategy> children{withFirstAid(best.sequel, moment.match.state())};
            while (children.size() < brood) {
                children.push_back(otherSequel(rehearsal_, best.sequel, random_));
            }
            if (Take child = bestOf(moment, children); child.won || child.end.tick() > best.end.tick()) {
                best = std::move(child);
            }
        }
        if (!best.won) {
            return false;
        }
        const Trials fresh =
            testFrom(rehearsal_, own_, moment.tick(), {.sequelTick = moment.tick(), .sequel = best.sequel});
        if (fresh.wins < fewestRescueWins) {
            return false;
        }
        best_ = rescueOf(rehearsal_, own_, {moment.tick(), moment.match.done().size()}, best, fresh);
        best_->opening =
            openingOf(moment.match.state(), std::span(best_->orders).subspan(best_->from.orders), best.end.waveStarts);
        // What has won once is the likeliest to win from a little later.
        sequels_.resize(std::min<std::size_t>(sequels_.size(), 2));
        sequels_.push_back(best.sequel);
        sequels_.push_back(best.sequel);
        sequels_.back().steps.clear();
        return true;
    }

    Rehearsal& rehearsal_;
    const Take& own_;
    const std::optional<Rescue>& known_;
    double until_;
    Random random_;
    std::vector<Strategy> sequels_;
    std::optional<Rescue> best_;
};

} // namespace

Take ownTake(Rehearsal& rehearsal) {
    const Played& game = rehearsal.game();
    Random random(0);
    const Script script{changedOrders(game, {}, {}), game.end.tick, 0, firstSequels(rehearsal, random).front()};
    return rehearsal.play({.script = &script, .keepsMoments = true});
}

std::optional<Rescue> solveAfresh(Rehearsal& rehearsal, const Take& own, double until) {
    const Allowance& allowance = rehearsal.allowance();
    const double from = rehearsal.share();
    // The solver counts every tick as one, however busy.
    const double ticksForEffort = std::min(static_cast<double>(own.end.tick()) / static_cast<double>(own.effort), 1.0);
    const auto effort = static_cast<Effort>((until - from) * static_cast<double>(allowance.budget));
    if (effort < 8 * own.effort) {
        return std::nullopt;
    }
    const sim::State& end = rehearsal.game().end;
    const Solution solution =
        solve(end.level, {.setup = end.setup,
                          .budget = static_cast<Effort>(ticksForEffort * static_cast<double>(effort)),
                          .threads = allowance.threads,
                          .stop = allowance.stop,
                          .onProgress = [&](const SolveProgress& progress) {
                              if (allowance.onProgress) {
                                  allowance.onProgress(from + (until - from) * std::min(progress.share, 1.0));
                              }
                          }});
    rehearsal.charge(effort);
    if (!solution.won() || solution.fresh.wins * rescueTests < solution.fresh.games * fewestRescueWins) {
        return std::nullopt;
    }
    return Rescue{.when = timeName(0, {}),
                  .orders = solution.orders,
                  .lives = solution.end.lives,
                  .fresh = solution.fresh,
                  .opening = openingOf(rehearsal.game().start(), solution.orders, own.end.waveStarts)};
}

std::optional<Rescue> findRescue(Rehearsal& rehearsal, const Take& own, const std::optional<Rescue>& known,
                                 double until) {
    return Rescuer(rehearsal, own, known, until).find();
}

} // namespace waymark::lab
