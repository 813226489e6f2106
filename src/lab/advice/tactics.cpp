#include "lab/advice/tactics.hpp"

#include "lab/advice/prospects.hpp"
#include "lab/search/whims.hpp"
#include "lab/solver/casting.hpp"
#include "sim/crowd/crowd.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace waymark::lab {
namespace {

constexpr std::size_t towersTried = 3;
constexpr std::size_t modesTried = 8;
constexpr std::size_t marksTried = 4;

/// The dearest few of those that pass a test.
std::vector<const sim::Tower*> chiefTowers(const sim::State& state, const auto& isMeant) {
    std::vector<const sim::Tower*> towers;
    for (const sim::Tower& tower : state.towers) {
        if (isMeant(state.rules()[tower.kind])) {
            towers.push_back(&tower);
        }
    }
    std::ranges::stable_sort(towers, std::greater{}, &sim::Tower::paid);
    towers.resize(std::min(towers.size(), towersTried));
    return towers;
}

void addCasts(const sim::State& state, std::vector<Hint>& hints) {
    for (std::size_t place = 0; place < state.rules().spells.size(); ++place) {
        const sim::Spell& spell = state.rules().spells[place];
        const Casting atOnce{.aim = usualCasting(spell).aim, .after = 0, .crowd = 1};
        if (const auto cast = castOf(state, sim::idAt<sim::SpellId>(place), atOnce)) {
            hints.push_back({*cast, tr("Cast {}", tr(spell.title)), tr("It does the most here"), tileOf(cast->at)});
        }
    }
}

/// The foremost of each kind that is firing, or that costs more than a life.
void addMarks(const sim::State& state, std::vector<Hint>& hints) {
    std::map<sim::MonsterKindId, sim::Slot> foremost;
    sim::forEachMonster(state, [&](sim::Slot slot) {
        if (foremost.size() < marksTried && (state.monsters.firing[slot] != 0 || sim::kindOf(state, slot).lives > 1)) {
            foremost.try_emplace(state.monsters.kind[slot], slot);
        }
    });
    for (const auto& [kind, slot] : foremost) {
        hints.push_back({sim::Mark{state.monsters.id[slot]}, tr("Mark the {}", tr(state.rules()[kind].title)),
                         tr("It matters more than those round it"), tileOf(sim::poseOf(state, slot).position)});
    }
}

void addModes(const sim::State& state, std::span<const sim::Tower* const> shooters, std::vector<Hint>& hints) {
    const sim::Rules& rules = state.rules();
    for (const sim::Tower* tower : shooters) {
        const bool rapid = tower->fire == sim::FireMode::Rapid;
        hints.push_back({sim::Fire{tower->at, rapid ? sim::FireMode::Aimed : sim::FireMode::Rapid},
                         rapid ? tr("Aimed fire") : tr("Rapid fire"),
                         rapid ? tr("Too many of its shots miss") : tr("More shots are worth the misses here"),
                         tower->at});
    }
    if (shooters.empty()) {
        return;
    }
    const sim::Tower& chief = *shooters.front();
    const sim::TowerKindId family = rules[chief.kind].family;
    for (std::size_t mode = 0; mode < std::min(rules.modes.size(), modesTried); ++mode) {
        if (rules.modes[mode].weights != chief.weights) {
            hints.push_back({sim::TargetAll{family, sim::idAt<sim::ModeId>(mode)},
                             tr("Set every {0} to {1}", tr(rules[family].title), trc("name", rules.modes[mode].name)),
                             tr("It picks better targets for what is coming"), chief.at});
        }
    }
    sim::Threat weights = chief.weights;
    weights.firing += 1;
    hints.push_back(
        {sim::Weigh{chief.at, weights}, tr("Raise its weight for firing"), tr("The shooters must go first"), chief.at});
}

void addPosts(const Coverage& coverage, const sim::State& state, std::span<const sim::Tower* const> shooters,
              std::vector<Hint>& hints) {
    Random random(0);
    for (const sim::Tower* shooter : shooters) {
        const Tile post = roadNear(coverage, centreOf(shooter->at), random);
        hints.push_back(
            {sim::Send{post}, tr("Send the hero here"), tr("Your towers can fire on what is held here"), post});
        for (const sim::Tower* barracks : chiefTowers(state, keepsSoldiers)) {
            hints.push_back({sim::Rally{barracks->at, post}, tr("Rally the soldiers here"),
                             tr("Your towers can fire on what is held here"), post});
        }
    }
}

void addSale(const sim::State& state, std::vector<Hint>& hints) {
    const Foes foes = foesLeft(state);
    const sim::Tower* useless = nullptr;
    for (const sim::Tower& tower : state.towers) {
        if (tower.paid > (useless != nullptr ? useless->paid : 0) && !state.rules()[tower.kind].wall &&
            !helpsAgainst(state, tower.kind, tower.at, foes)) {
            useless = &tower;
        }
    }
    if (useless != nullptr) {
        hints.push_back({sim::Sell{useless->at}, tr("Sell this {}", tr(state.rules()[useless->kind].title)),
                         tr("It can hit nothing that is still to come"), useless->at});
        return;
    }
    const auto yield = [&](const sim::Tower& tower) {
        return tower.paid > 0 && !state.rules()[tower.kind].wall ? tower.tally.damage / static_cast<double>(tower.paid)
                                                                 : std::numeric_limits<double>::max();
    };
    // One that has yet to see a wave has had no chance.
    if (const auto idlest = std::ranges::min_element(state.towers, {}, yield);
        idlest != state.towers.end() && state.schedule.started > 1) {
        hints.push_back({sim::Sell{idlest->at}, tr("Sell this {}", tr(state.rules()[idlest->kind].title)),
                         tr("Its gold would do more elsewhere"), idlest->at});
    }
}

} // namespace

std::vector<Hint> tacticsFor(const Coverage& coverage, const sim::State& state) {
    const std::vector<const sim::Tower*> shooters =
        chiefTowers(state, [](const sim::TowerKind& kind) { return kind.hurts != sim::Hurts::Nothing; });
    std::vector<Hint> hints;
    addCasts(state, hints);
    addMarks(state, hints);
    addModes(state, shooters, hints);
    addPosts(coverage, state, shooters, hints);
    addSale(state, hints);
    std::erase_if(hints, [&](const Hint& hint) { return sim::check(state, hint.command).has_value(); });
    return hints;
}

} // namespace waymark::lab
