#include "lab/coach/thrift.hpp"

#include "lab/coach/changes.hpp"
#include "lab/coach/corrections.hpp"
#include "lab/coach/naming.hpp"
#include "lab/par.hpp"
#include "lab/solver/solver.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace waymark::lab {
namespace {

std::string resultName(sim::Par result) {
    return trn("{0} life for {1} gold", "{0} lives for {1} gold", result.lives, result.gold);
}

std::string standingWords(const ParStanding& standing, const sim::Setup& setup) {
    const std::string kept = resultName(standing.result);
    if (!standing.par) {
        return tr("You kept {}. A short search found no win to set beside yours.", kept);
    }
    const std::string par = resultName(*standing.par);
    const bool normal = setup.difficulty == sim::Difficulty::Normal && setup.health == 1;
    if (standing.result == *standing.par) {
        return standing.searched ? tr("You kept {}, which matches the solver's short search.", kept)
               : normal          ? tr("You kept {}, which matches par.", kept)
                                 : tr("You kept {}, which matches par on normal.", kept);
    }
    if (standing.result.matches(*standing.par)) {
        return standing.searched ? tr("You kept {0}, which beats the solver's short search: {1}.", kept, par)
               : normal          ? tr("You kept {0}, which beats par: {1}.", kept, par)
                                 : tr("You kept {0}, which beats par on normal: {1}.", kept, par);
    }
    return standing.searched ? tr("You kept {0}. In a short search the solver kept {1}.", kept, par)
           : normal          ? tr("You kept {0}. Par is {1}.", kept, par)
                             : tr("You kept {0}. Par on normal is {1}.", kept, par);
}

/// Ends the sentence about a tower, with the lives that are kept without it.
std::string withOutcome(const std::string& spent, std::int64_t without, std::int64_t with) {
    if (without == 0) {
        return tr("{}, though you could not have done without it.", spent);
    }
    return without >= with
               ? trn("{1}: without it you still keep {0} life.", "{1}: without it you still keep {0} lives.", without,
                     spent)
               : trn("{1}: without it you keep {0} life.", "{1}: without it you keep {0} lives.", without, spent);
}

struct Outlay {
    std::size_t holding = 0;
    sim::Gold gold = 0;
    double damage = 0;

    double yield() const { return damage / static_cast<double>(gold); }
};

/// The towers that cost something and are no walls, the least damaging for their gold first.
std::vector<Outlay> outlaysOf(const sim::Rules& rules, std::span<const OwnTower> holdings, const Account& account) {
    std::vector<Outlay> outlays;
    for (const sim::Tower& tower : account.towers) {
        // Towers take their ids in the order of building, as holdings take their places.
        const std::size_t place = sim::indexOf(tower.id) - 1;
        if (place < holdings.size() && !holdings[place].placed && tower.paid > 0 && !rules[tower.kind].wall) {
            outlays.push_back({place, tower.paid, tower.tally.damage});
        }
    }
    std::ranges::stable_sort(outlays, {}, &Outlay::yield);
    return outlays;
}

} // namespace

ParStanding standingOf(const Played& game, const Allowance& allowance) {
    ParStanding standing{resultOf(sim::Match(game.end, {}, game.orders))};
    if (game.level().par.lives > 0) {
        standing.par = game.level().par;
    } else {
        standing.searched = true;
        const Solution solution = solve(game.end.level, {.setup = game.end.setup,
                                                         .budget = allowance.budget,
                                                         .threads = allowance.threads,
                                                         .stop = allowance.stop,
                                                         .onProgress = [&](const SolveProgress& progress) {
                                                             if (allowance.onProgress) {
                                                                 allowance.onProgress(progress.share);
                                                             }
                                                         }});
        if (solution.won()) {
            standing.par = resultOf(sim::Match(solution.end, {}, solution.orders));
        }
    }
    standing.words = standingWords(standing, game.end.setup);
    return standing;
}

std::optional<IdleGold> idleGoldOf(Rehearsal& rehearsal, const Account& account) {
    constexpr std::size_t mostTried = 16;
    const Played& game = rehearsal.game();
    const sim::Rules& rules = game.level().rules;
    const std::vector<OwnTower> holdings = holdingsOf(game);
    const std::vector<Outlay> outlays = outlaysOf(rules, holdings, account);
    const auto livesLostBy = [&](std::span<const Change> changes) {
        const Script script{changedOrders(game, holdings, changes)};
        const std::vector<Take> takes = rehearsal.play(std::array{Cue{&script, 0}, Cue{&script, 1}});
        const bool finished = takes[0].harm < Take::unfinished && takes[1].harm < Take::unfinished;
        return finished ? std::optional(std::array{takes[0].end.livesLost, takes[1].end.livesLost}) : std::nullopt;
    };
    const auto with = outlays.empty() ? std::nullopt : livesLostBy({});
    std::optional<IdleGold> idlest;
    double least = 0;
    for (std::size_t place = 0; with && place < std::min(outlays.size(), mostTried) && rehearsal.mayGoOn(1); ++place) {
        const Outlay& outlay = outlays[place];
        const OwnTower& holding = holdings[outlay.holding];
        const auto without = livesLostBy(std::array<Change, 1>{Refit{outlay.holding, {}, holding.at}});
        if (!without) {
            continue;
        }
        // With a little for every tower, the dearest of those that save no life comes first.
        const auto saved = static_cast<double>(std::max<std::int64_t>((*without)[0] - (*with)[0], 0) +
                                               std::max<std::int64_t>((*without)[1] - (*with)[1], 0));
        const double worth = (saved + 0.01 * (1 + outlay.yield())) / static_cast<double>(outlay.gold);
        if (idlest && worth >= least) {
            continue;
        }
        least = worth;
        const std::int64_t lives = std::max<std::int64_t>(rehearsal.lives() - (*without)[0], 0);
        const std::string spent = tr("The {0} gold in {1}, {2}, did least", outlay.gold,
                                     holdingName(rules, holdings, outlay.holding), placeName(game.end, holding.at));
        idlest = {holding.at,  holding.kinds.back(),
                  outlay.gold, outlay.damage,
                  lives,       withOutcome(spent, lives, game.end.lives)};
    }
    return idlest;
}

} // namespace waymark::lab
