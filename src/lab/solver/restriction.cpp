#include "lab/solver/restriction.hpp"

#include "lab/solver/coverage.hpp"
#include "sim/model/roster.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace waymark::lab {
namespace {

constexpr std::array<std::pair<std::string_view, bool Without::*>, 7> generalChoices{
    {{"threat", &Without::threat},
     {"retargeting", &Without::retargeting},
     {"rapid", &Without::rapid},
     {"aimed", &Without::aimed},
     {"spread", &Without::spread},
     {"units", &Without::units},
     {"spells", &Without::spells}}};

} // namespace

std::vector<std::string> choicesOf(const sim::Level& level) {
    std::vector<std::string> names;
    names.reserve(generalChoices.size() + level.allow.size());
    for (const auto& [name, member] : generalChoices) {
        names.emplace_back(name);
    }
    for (const sim::TowerKindId kind : level.allow) {
        if (std::ranges::find(names, level.rules[kind].name) == names.end()) {
            names.push_back(level.rules[kind].name);
        }
    }
    return names;
}

std::optional<std::string> forbid(Without& without, const sim::Level& level, std::string_view name) {
    std::vector<std::string_view> known;
    for (const auto& [choice, member] : generalChoices) {
        if (json::sameName(choice, name)) {
            without.*member = true;
            return without.rapid && without.aimed ? std::optional<std::string>("towers need one of rapid and aimed")
                                                  : std::nullopt;
        }
        known.push_back(choice);
    }
    for (const sim::TowerKindId kind : sim::obtainableKinds(level)) {
        if (json::sameName(level.rules[kind].name, name)) {
            without.towers.push_back(kind);
            return std::nullopt;
        }
        known.emplace_back(level.rules[kind].name);
    }
    return fmt::format("{} is neither a choice nor a tower on offer; {}", json::cited(name),
                       json::adviceOn(name, known));
}

std::shared_ptr<const sim::Level> levelLess(const std::shared_ptr<const sim::Level>& level, const Without& without) {
    const auto banned = [&](sim::TowerKindId kind) {
        return std::ranges::find(without.towers, kind) != without.towers.end() ||
               (without.units && keepsSoldiers(level->rules[kind]));
    };
    const bool losesHero = without.units && level->hero;
    const bool losesSpells = without.spells && !level->rules.spells.empty();
    if (std::ranges::none_of(sim::towersOf(*level), banned) && !losesHero && !losesSpells) {
        return level;
    }
    const auto less = std::make_shared<sim::Level>(*level);
    std::erase_if(less->allow, banned);
    for (sim::TowerKind& kind : less->rules.towers) {
        std::erase_if(kind.upgrades, banned);
    }
    if (without.units) {
        less->hero.reset();
        std::erase_if(less->placed,
                      [&](const sim::Placed& placed) { return keepsSoldiers(level->rules[placed.tower]); });
    }
    if (without.spells) {
        less->rules.spells.clear();
    }
    return less;
}

} // namespace waymark::lab
