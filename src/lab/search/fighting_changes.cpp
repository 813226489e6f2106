// Changes to how a strategy fights: modes, posts, spells, calls, repairs and marks.
#include "lab/search/mutator.hpp"
#include "lab/search/whims.hpp"
#include "sim/combat/towers.hpp"
#include "sim/model/roster.hpp"

#include <algorithm>
#include <array>

namespace waymark::lab {

/// Changes the drill of every kind, of a tower's family, or of its kind alone.
void Mutator::redrill(sim::TowerKindId kind, const std::function<void(Drill&)>& change) {
    const double which = random_.share();
    const auto isMeant = [&](sim::TowerKindId other) {
        return which < 0.15 || other == kind ||
               (which < 0.7 && level_.rules[other].family == level_.rules[kind].family);
    };
    doctrine_.drills.resize(level_.rules.towers.size());
    for (std::size_t other = 0; other < doctrine_.drills.size(); ++other) {
        if (isMeant(sim::idAt<sim::TowerKindId>(other))) {
            change(doctrine_.drills[other]);
        }
    }
    const auto brings = [&](const sim::Command& step) {
        const auto* build = std::get_if<sim::Build>(&step);
        const auto* upgrade = std::get_if<sim::Upgrade>(&step);
        return (build != nullptr && isMeant(build->tower)) ||
               (upgrade != nullptr && isMeant(upgrade->to.value_or(kind)));
    };
    touch(level_.placed.empty() ? std::ranges::find_if(steps_, brings) - steps_.begin() : 0);
}

Drill Mutator::drillOf(sim::TowerKindId kind) const {
    return doctrine_.drills.empty() ? Drill{} : doctrine_.drills[sim::indexOf(kind)];
}

void Mutator::retarget() {
    const std::optional<Standing> tower = anyTower(horizon_);
    if (!tower || !idea_.aims || problem_.without.fixesTargeting() || !picksTargets(level_.rules[tower->kind])) {
        return;
    }
    const sim::Rules& rules = level_.rules;
    const sim::Threat present = drillOf(tower->kind).weights.value_or(rules[rules[tower->kind].targeting].weights);
    const sim::Threat weights = otherWeights(rules, present, random_);
    if (weights == present) {
        return;
    }
    if (random_.chance(0.15)) {
        insert(horizon_, targetingOrder(rules, tower->at, weights));
    } else {
        redrill(tower->kind, [&](Drill& drill) { drill.weights = weights; });
    }
}

void Mutator::switchFire() {
    const std::optional<Standing> tower = anyTower(horizon_);
    if (!tower || !idea_.aims || problem_.without.fixesFire() ||
        level_.rules[tower->kind].hurts == sim::Hurts::Nothing) {
        return;
    }
    const sim::FireMode mode =
        drillOf(tower->kind).fire == sim::FireMode::Rapid ? sim::FireMode::Aimed : sim::FireMode::Rapid;
    if (random_.chance(0.25)) {
        insert(horizon_, sim::Fire{tower->at, mode});
    } else {
        redrill(tower->kind, [&](Drill& drill) { drill.fire = mode; });
    }
}

void Mutator::postHero() {
    if (!level_.hero) {
        return;
    }
    const std::optional<Standing> tower = anyTower(horizon_);
    const bool beside = tower && level_.map.contains(tower->at) && random_.chance(0.8);
    const Vec2 anyPoint{random_.between(0, level_.map.width), random_.between(0, level_.map.height)};
    const Tile post = roadNear(problem_.coverage, beside ? centreOf(tower->at) : anyPoint, random_);
    if (auto* send = random_.chance(0.6) ? anyStep<sim::Send>() : nullptr) {
        send->at = post;
        touch(place_);
    } else {
        insert(place_, sim::Send{post});
    }
}

void Mutator::recast() {
    if (!doctrine_.castings.empty()) {
        Casting& casting = doctrine_.castings[random_.below(doctrine_.castings.size())];
        casting = otherCasting(casting, random_);
        touch(0);
    }
}

/// Of the wave that leaked, of one before it, or of all.
void Mutator::changeCalls() {
    std::vector<std::size_t>& below = doctrine_.callBelow;
    below.resize(level_.waves.size());
    const std::size_t threshold = random_.among(std::array<std::size_t, 6>{0, 1, 3, 6, 12, 1000});
    const std::size_t wave = troubledWave();
    if (threshold == below[wave]) {
        return;
    }
    if (random_.chance(idea_.bold ? 0.6 : 0.15)) {
        std::ranges::fill(below, threshold);
        touch(0);
    } else {
        below[wave] = threshold;
        mutant_.firstWave = std::min(mutant_.firstWave, wave);
    }
}

/// Likewise.
void Mutator::changeRepairs() {
    std::vector<int>& after = doctrine_.repairAfter;
    after.resize(level_.waves.size());
    const int seconds = random_.among(std::array{0, 0, 0, 3, 8, 16, 24});
    const std::size_t wave = troubledWave();
    if (seconds == after[wave] || !problem_.coverage.harmsTowers()) {
        return;
    }
    after[wave] = seconds;
    if (random_.chance(0.25)) {
        std::fill(after.begin() + static_cast<std::ptrdiff_t>(wave), after.end(), seconds);
    }
    mutant_.firstWave = std::min(mutant_.firstWave, wave + 1);
}

void Mutator::rally() {
    std::vector<Standing> towers = standing(horizon_);
    std::erase_if(towers, [&](const Standing& tower) {
        return !keepsSoldiers(level_.rules[tower.kind]) || !level_.map.contains(tower.at);
    });
    if (towers.empty()) {
        return;
    }
    const Standing tower = random_.among(towers);
    const double range = sim::rangeAt(level_, level_.rules[tower.kind], tower.at);
    const Vec2 offset{random_.between(-range, range), random_.between(-range, range)};
    const Tile to = roadNear(problem_.coverage, centreOf(tower.at) + offset * 0.8, random_);
    if (!sim::within(centreOf(tower.at), centreOf(to), range)) {
        return;
    }
    // Straight after the last that is done to it, or only when the trouble comes.
    std::size_t place = horizon_;
    for (const bool early = random_.chance(0.7); early && place > 0; --place) {
        if (const Tile* at = towerTile(steps_[place - 1]); at != nullptr && *at == tower.at) {
            break;
        }
    }
    insert(place, sim::Rally{tower.at, to});
}

std::size_t Mutator::troubledWave() {
    return std::min(random_.chance(0.5) ? idea_.wave : random_.below(idea_.wave + 1), level_.waves.size() - 1);
}

void Mutator::changeQuarry() {
    if (idea_.aims && !problem_.without.fixesTargeting()) {
        const sim::MonsterKindId kind = random_.among(sim::monstersOf(level_));
        doctrine_.quarry = doctrine_.quarry && random_.chance(0.5) ? std::nullopt : std::optional(kind);
        touch(0);
    }
}

} // namespace waymark::lab
