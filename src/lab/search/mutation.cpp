#include "lab/search/mutation.hpp"

#include "lab/search/mutator.hpp"
#include "lab/search/whims.hpp"
#include "lab/solver/casting.hpp"

#include <algorithm>
#include <array>

namespace waymark::lab {

void Mutator::changeSomething() {
    struct Change {
        void (Mutator::*make)();
        double often;
        double oftenIfBold;
    };
    static constexpr std::array<Change, 23> changes{
        {{&Mutator::moveTower, 3, 1},       {&Mutator::changeFamily, 3, 2},   {&Mutator::addTower, 2.5, 2},
         {&Mutator::addUpgrade, 3, 1.5},    {&Mutator::dropTower, 3.5, 2.5},  {&Mutator::reorder, 4, 1.5},
         {&Mutator::switchFork, 2.5, 2.5},  {&Mutator::concentrate, 2.5, 3},  {&Mutator::imitate, 2.5, 3},
         {&Mutator::sellTower, 0.3, 0},     {&Mutator::adviseAfresh, 1, 2.5}, {&Mutator::relocate, 0.2, 2.5},
         {&Mutator::swapFamily, 0.2, 1.5},  {&Mutator::retarget, 2, 1},       {&Mutator::switchFire, 1.5, 1},
         {&Mutator::postHero, 2, 1.5},      {&Mutator::recast, 1, 0.7},       {&Mutator::changeCalls, 1.2, 0.6},
         {&Mutator::changeRepairs, 1, 0.7}, {&Mutator::rally, 2.5, 1},        {&Mutator::changeQuarry, 0.4, 0.2},
         {&Mutator::changeMazeShare, 1, 2}, {&Mutator::convert, 1.5, 6}}};
    const auto weightOf = [&](const Change& change) { return idea_.bold ? change.oftenIfBold : change.often; };
    double roll = 0;
    for (const Change& change : changes) {
        roll += weightOf(change);
    }
    roll *= random_.share();
    for (const Change& change : changes) {
        if (roll -= weightOf(change); roll < 0) {
            (this->*change.make)();
            return;
        }
    }
}

/// The towers once so many steps are taken.
std::vector<Mutator::Standing> Mutator::standing(std::size_t steps) const {
    std::vector<Standing> towers;
    towers.reserve(level_.placed.size() + steps);
    for (const sim::Placed& placed : level_.placed) {
        towers.push_back({placed.at, placed.tower});
    }
    for (const sim::Command& step : std::span(steps_).first(steps)) {
        if (const auto* build = std::get_if<sim::Build>(&step)) {
            towers.push_back({build->at, build->tower});
        } else if (const auto* upgrade = std::get_if<sim::Upgrade>(&step)) {
            for (Standing& tower : towers) {
                tower.kind = tower.at == upgrade->at ? upgrade->to.value_or(tower.kind) : tower.kind;
            }
        } else if (const auto* sell = std::get_if<sim::Sell>(&step)) {
            std::erase_if(towers, [&](const Standing& tower) { return tower.at == sell->at; });
        }
    }
    return towers;
}

std::optional<Mutator::Standing> Mutator::anyTower(std::size_t steps) {
    const std::vector<Standing> towers = standing(steps);
    return towers.empty() ? std::nullopt : std::optional(random_.among(towers));
}

sim::Build* Mutator::anyBuild(Yield yield) {
    const std::vector<Tile>& ranked = idea_.byYield;
    if (!ranked.empty() && random_.chance(0.7)) {
        const std::size_t rank = random_.below(1 + random_.below(ranked.size()));
        const Tile at = ranked[yield == Yield::Poor ? rank : ranked.size() - 1 - rank];
        for (std::size_t place = 0; place < steps_.size(); ++place) {
            if (auto* build = std::get_if<sim::Build>(&steps_[place]); build != nullptr && build->at == at) {
                place_ = place;
                return build;
            }
        }
    }
    return anyStep<sim::Build>();
}

Strategy plainStrategy(const SearchProblem& problem) {
    Strategy strategy;
    if (problem.without.spread && !problem.coverage.sites().empty()) {
        strategy.preference = {.spot = centreOf(problem.coverage.sites().front()), .reach = clumpRadius};
    }
    for (const sim::Spell& spell : problem.level->rules.spells) {
        strategy.doctrine.castings.push_back(usualCasting(spell));
    }
    return strategy;
}

Strategy strategyOf(const SearchProblem& problem, std::span<const sim::Order> orders) {
    Strategy strategy = plainStrategy(problem);
    strategy.doctrine.mazeShare = 0; // Its own walls are among its steps.
    for (sim::Order order : orders) {
        if (towerTile(order.command) != nullptr || std::holds_alternative<sim::Send>(order.command) ||
            std::holds_alternative<sim::TargetAll>(order.command)) {
            strategy.steps.push_back(order.command);
        }
    }
    return strategy;
}

std::vector<Strategy> pureStrategies(const SearchProblem& problem, Random& random) {
    constexpr std::size_t most = 32;
    const sim::Level& level = *problem.level;
    const auto shoots = [&](sim::TowerKindId kind) { return level.rules[kind].hurts != sim::Hurts::Nothing; };
    std::vector<Strategy> all;
    for (const sim::TowerKindId family : level.allow) {
        if (!shoots(family) || all.size() >= most) {
            continue;
        }
        Strategy strategy = plainStrategy(problem);
        strategy.preference.caution = 0.3;
        strategy.preference.foresight = 1;
        for (const sim::TowerKind& kind : level.rules.towers) {
            const double favour = kind.family == family ? 1 : shoots(kind.family) ? 0.25 : 0.8;
            strategy.preference.favour.push_back(favour * (kind.tier > 1 ? 2 : 1));
        }
        if (level.hero && !problem.coverage.sites().empty()) {
            const Vec2 busiest = centreOf(problem.coverage.sites().front());
            strategy.steps.emplace_back(sim::Send{roadNear(problem.coverage, busiest, random)});
        }
        all.push_back(std::move(strategy));
    }
    return all;
}

Strategy randomStrategy(const SearchProblem& problem, Random& random) {
    const sim::Level& level = *problem.level;
    Strategy strategy = plainStrategy(problem);
    drawFavour(problem, strategy.preference, random);
    drawGround(problem, strategy.preference, random);
    strategy.doctrine.callBelow.assign(level.waves.size(), random.among(std::array<std::size_t, 4>{0, 1, 1, 3}));
    if (!problem.maze.tiles.empty()) {
        strategy.doctrine.mazeShare = random.between(0.3, 1);
    }
    if (level.hero) {
        strategy.steps.emplace_back(sim::Send{roadNear(problem.coverage, strategy.preference.spot, random)});
    }
    return strategy;
}

Strategy offspringOf(const SearchProblem& problem, const Strategy& parent, const Strategy& other, Random& random) {
    const Strategy stranger = randomStrategy(problem, random);
    const Strategy& donor = random.chance(0.6) ? other : stranger;
    Strategy child = parent;
    const double which = random.share();
    if (which < 0.3) {
        child = donor;
        child.preference.favour = parent.preference.favour;
        child.doctrine = parent.doctrine;
    } else if (which < 0.45) {
        child.preference.favour = donor.preference.favour;
    } else if (which < 0.55) {
        child.doctrine = donor.doctrine;
    } else if (which < 0.7) {
        nudgeGround(problem, child.preference, random);
    }
    for (bool again = which >= 0.7 || random.chance(0.4); again; again = random.chance(0.4)) {
        nudgeFavour(problem, child.preference, random);
    }
    // The hero stands by the first towers, wherever the advisor now puts them.
    child.steps.clear();
    if (problem.level->hero) {
        const auto build = std::ranges::find_if(
            parent.steps, [](const sim::Command& step) { return std::holds_alternative<sim::Build>(step); });
        const bool stays = child.preference.spot == parent.preference.spot && build != parent.steps.end();
        const Vec2 near = stays ? centreOf(std::get<sim::Build>(*build).at) : child.preference.spot;
        child.steps.emplace_back(sim::Send{roadNear(problem.coverage, near, random)});
    }
    return child;
}

Mutant mutate(const SearchProblem& problem, const Strategy& parent, const Idea& idea) {
    Random random(idea.seed);
    Mutant mutant{parent};
    // A second change now and then crosses a valley that no single one can.
    while (std::min(mutant.firstStep, mutant.firstWave) == Mutant::untouched || random.chance(0.15)) {
        Mutator(problem, mutant, idea, random).changeSomething();
    }
    return mutant;
}

} // namespace waymark::lab
