#include "lab/search/crossing.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

struct DatedStep {
    double spent = 0; ///< The gold that its strategy has spent by then: a clock that any two strategies share.
    sim::Command step;
};

/// All that is done to one tile, or with no tile all the other steps.
struct Career {
    std::optional<Tile> at;
    std::vector<DatedStep> steps{};
};

sim::Gold listPriceOf(const sim::Rules& rules, const sim::Command& step) {
    if (const auto* build = std::get_if<sim::Build>(&step)) {
        return rules[build->tower].cost.value_or(0);
    }
    const auto* upgrade = std::get_if<sim::Upgrade>(&step);
    return upgrade != nullptr && upgrade->to ? rules[*upgrade->to].cost.value_or(0) : 0;
}

/// The one with no tile first, and the rest in the order begun.
std::vector<Career> careersOf(const sim::Rules& rules, const Strategy& strategy) {
    std::vector<Career> careers(1);
    double spent = 0;
    for (sim::Command step : strategy.steps) {
        const Tile* tile = towerTile(step);
        const std::optional<Tile> at = tile != nullptr ? std::optional(*tile) : std::nullopt;
        const auto known = std::ranges::find(careers, at, &Career::at);
        Career& career = known != careers.end() ? *known : careers.emplace_back(Career{at});
        const auto price = static_cast<double>(listPriceOf(rules, step));
        career.steps.push_back({spent + price / 2, step});
        spent += price + 1;
    }
    return careers;
}

/// Two towers on one tile are rivals, and the rest pair off in order, so that a child has about as many as each parent.
std::vector<sim::Command> crossSteps(std::vector<Career> mine, std::vector<Career> theirs, Random& random) {
    std::vector<DatedStep> dated;
    const auto inherit = [&](const Career& career, std::optional<Tile> at) {
        for (DatedStep step : career.steps) {
            if (Tile* tile = towerTile(step.step)) {
                *tile = *at;
            }
            dated.push_back(step);
        }
    };
    std::erase_if(mine, [&](const Career& career) {
        const auto rival = std::ranges::find(theirs, career.at, &Career::at);
        if (rival == theirs.end()) {
            return false;
        }
        inherit(random.chance(0.5) ? career : *rival, career.at);
        theirs.erase(rival);
        return true;
    });
    for (std::size_t place = 0; place < std::max(mine.size(), theirs.size()); ++place) {
        const bool first = random.chance(0.5);
        const std::vector<Career>& giver = first ? mine : theirs;
        const std::vector<Career>& other = first ? theirs : mine;
        if (place < giver.size()) {
            const bool moves = place < other.size() && random.chance(0.2);
            inherit(giver[place], (moves ? other : giver)[place].at);
        }
    }
    std::ranges::stable_sort(dated, {}, &DatedStep::spent);
    std::vector<sim::Command> steps(dated.size());
    std::ranges::transform(dated, steps.begin(), &DatedStep::step);
    return steps;
}

template <class Item>
void crossLists(std::vector<Item>& mine, const std::vector<Item>& theirs, Random& random) {
    mine.resize(std::max(mine.size(), theirs.size()));
    for (std::size_t place = 0; place < mine.size(); ++place) {
        if (random.chance(0.5)) {
            mine[place] = place < theirs.size() ? theirs[place] : Item{};
        }
    }
}

void crossDoctrines(Doctrine& mine, const Doctrine& theirs, Random& random) {
    crossLists(mine.castings, theirs.castings, random);
    crossLists(mine.callBelow, theirs.callBelow, random);
    crossLists(mine.repairAfter, theirs.repairAfter, random);
    mine.mazeShare = random.chance(0.5) ? mine.mazeShare : theirs.mazeShare;
}

} // namespace

Strategy crossOf(const sim::Rules& rules, const Strategy& mother, const Strategy& father, Random& random) {
    Strategy child = mother;
    child.steps = crossSteps(careersOf(rules, mother), careersOf(rules, father), random);
    crossDoctrines(child.doctrine, father.doctrine, random);
    return child;
}

} // namespace waymark::lab
