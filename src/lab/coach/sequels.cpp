#include "lab/coach/sequels.hpp"

#include "lab/search/contest.hpp"
#include "lab/search/mutation.hpp"

#include <algorithm>
#include <utility>

namespace waymark::lab {
namespace {

/// The hero stays where the player had him, unless a later change finds better.
void dropPosts(Strategy& strategy) {
    std::erase_if(strategy.steps, [](const sim::Command& step) { return std::holds_alternative<sim::Send>(step); });
}

Strategy inPlayersTaste(const Rehearsal& rehearsal) {
    const sim::State& end = rehearsal.game().end;
    const sim::Rules& rules = end.rules();
    Strategy strategy = plainStrategy(rehearsal.problem());
    std::vector<bool> liked(rules.towers.size());
    for (const sim::Tower& tower : end.towers) {
        liked[sim::indexOf(rules[tower.kind].family)] = true;
    }
    strategy.preference.favour.reserve(rules.towers.size());
    for (const sim::TowerKind& kind : rules.towers) {
        strategy.preference.favour.push_back((liked[sim::indexOf(kind.family)] ? 1 : 0.5) * (kind.tier > 1 ? 2 : 1));
    }
    strategy.preference.caution = 0.3;
    strategy.preference.foresight = 1;
    return strategy;
}

} // namespace

std::vector<Strategy> firstSequels(const Rehearsal& rehearsal, Random& random) {
    constexpr std::size_t most = 10;
    std::vector<Strategy> all{inPlayersTaste(rehearsal), plainStrategy(rehearsal.problem())};
    for (Strategy& strategy : pureStrategies(rehearsal.problem(), random)) {
        if (all.size() < most) {
            dropPosts(strategy);
            all.push_back(std::move(strategy));
        }
    }
    const std::vector<Drill> drills = usualDrills(rehearsal.problem());
    for (Strategy& strategy : all) {
        strategy.doctrine.drills = drills;
        strategy.doctrine.mazeShare = 0;
    }
    for (std::size_t place = 1; rehearsal.mazeProblem() != nullptr && place < all.size(); place += 2) {
        all[place].doctrine.mazeShare = random.between(0.3, 0.8);
    }
    return all;
}

Strategy otherSequel(const Rehearsal& rehearsal, const Strategy& played, Random& random) {
    const SearchProblem& problem = rehearsal.problemFor(played);
    if (problem.coverage.sites().empty()) {
        return played;
    }
    if (played.steps.empty() || random.chance(0.45)) {
        Strategy child = offspringOf(problem, played, played, random);
        child.doctrine.mazeShare = played.doctrine.mazeShare;
        if (random.chance(0.7)) {
            dropPosts(child);
        }
        return child;
    }
    const Idea idea{.seed = random.below(std::size_t{1} << 30U),
                    .step = played.steps.size(),
                    .wave = problem.level->waves.size() - 1,
                    .bold = random.chance(0.4)};
    return mutate(problem, played, idea).strategy;
}

} // namespace waymark::lab
