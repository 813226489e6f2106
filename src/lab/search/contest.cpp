#include "lab/search/contest.hpp"

#include "sim/combat/towers.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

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

} // namespace

Contest::Contest(const SearchProblem& problem, const SolveOptions& options, double goal)
    : random(options.setup.seed), problem_(problem), options_(options), goal_(goal),
      budget_(static_cast<double>(options.budget)) {}

void Contest::priceGames(Effort oneGame) {
    constexpr double mostGames = 50'000;
    budget_ = std::min(budget_, mostGames * static_cast<double>(oneGame));
    games_ = budget_ / static_cast<double>(oneGame);
}

double Contest::scoreOf(const Line& line) const {
    return line.outings.front().harm.score(shade());
}

Bounds Contest::bounds(double score, const Outing* rival) const {
    return {.effort = gameLimitOf(options_.budget),
            .score = score,
            .rival = rival,
            .shade = shade(),
            .stop = options_.stop};
}

Position Contest::nextOpening() {
    constexpr std::uint64_t firstSeed = 1000; // Past those that a plan is taken from and tested on.
    sim::Setup setup = reseeded(options_.setup, firstSeed + seeds_++);
    setup.health = health;
    return Position(sim::newGame(problem_.level, setup));
}

Idea Contest::ideaFor(const Outing& outing, double boldness) {
    const double drawn = random.share() * outing.harm.score(shade());
    const auto after = std::ranges::find_if(
        outing.snapshots, [&](const auto& snapshot) { return snapshot->harm.score(shade()) > drawn; });
    const bool last = after == outing.snapshots.end();
    return {.seed = sim::mix(options_.setup.seed, ++ideas_),
            .step = last ? outing.stepsTaken : (*after)->bookmark.next,
            .wave = last ? problem_.level->waves.size() - 1
                         : static_cast<std::size_t>(std::max<std::int64_t>((*after)->state.schedule.started - 2, 0)),
            .bold = random.chance(boldness),
            .byYield = towersByYield(outing)};
}

void Contest::report(const Line& best) const {
    if (options_.onProgress) {
        const std::int64_t kept = problem_.level->lives - best.outings.front().harm.livesLost;
        options_.onProgress({.share = std::min(share() / lastShare, 1.0),
                             .lives = health >= goal_ ? std::max<std::int64_t>(kept, 0) : 0,
                             .health = health});
    }
}

} // namespace waymark::lab
