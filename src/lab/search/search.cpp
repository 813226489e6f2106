#include "lab/search/search.hpp"

#include "lab/search/contest.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::lab {
namespace {

/// A little above the health at which a strategy falls.
double edgeOf(Contest& contest, const Strategy& strategy) {
    constexpr double edgeShare = 0.08;
    double won = 0;
    double lost = 0;
    Bounds untilLost = contest.bounds(contest.lives() - 0.5);
    untilLost.shade = 0;
    for (contest.health = 1;
         contest.mayGoOn(edgeShare) && won < contest.ceiling() && (lost == 0 || lost > std::max(1.2 * won, 0.1));) {
        const Playout playout = play(contest.problem(), contest.nextOpening(), strategy, untilLost);
        contest.effort += playout.effort;
        (playout.outing.finished() ? won : lost) = contest.health;
        contest.health = lost == 0 ? 2 * won : won == 0 ? lost / 2 : std::sqrt(won * lost);
    }
    return std::min(won + lost > 0 ? 1.25 * std::max(won, lost) : 1, contest.farthest());
}

} // namespace

Found search(const SearchProblem& problem, const SolveOptions& options, double goal) {
    Contest contest(problem, options, goal);
    const Strategy start = options.from.empty() ? plainStrategy(problem) : strategyOf(problem, options.from);
    const Playout first = play(problem, contest.nextOpening(), start, contest.bounds());
    Found found{
        .strategy = first.strategy, .chancy = first.gambles > 0, .gameEffort = first.effort, .effort = first.effort};
    if (!first.outing.finished()) {
        found.end = contest.stopped() ? SearchEnd::Interrupted : SearchEnd::BeyondBudget;
        return found;
    }
    contest.effort = first.effort;
    contest.chancy = found.chancy;
    contest.priceGames(first.effort);
    contest.health = edgeOf(contest, start);

    std::vector<Strategy> founders = pureStrategies(problem, contest.random);
    founders.insert(founders.begin(), first.strategy);
    Strategy best = evolve(contest, std::move(founders));
    if (contest.fallsShort() && !contest.stopped()) {
        Playout game = clinch(contest, std::move(best));
        best = std::move(game.strategy);
        found.clinched = std::move(game.orders);
    }
    found.strategy = polish(contest, std::move(best));
    found.edge = contest.health;
    found.effort = contest.effort;
    found.end = contest.stopped() ? SearchEnd::Interrupted : SearchEnd::Done;
    return found;
}

} // namespace waymark::lab
