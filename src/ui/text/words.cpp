#include "ui/text/words.hpp"

#include "ui/text/ability_words.hpp"
#include "json/json_edit.hpp"

#include <array>
#include <cctype>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace waymark::ui {
namespace {

std::string seconds(double value) {
    return number(value) + " s";
}

void addEffects(std::vector<Fact>& facts, const sim::Effects& effects, const sim::Rules* rules = nullptr) {
    for (const sim::Effect& effect : effects) {
        facts.push_back(factOf(effect, rules));
    }
}

Fact hitsOf(sim::Hurts hurts) {
    static constexpr std::array words{"ground and air", "ground only", "air only", "nothing"};
    return {"wing", "Hits", words.at(sim::indexOf(hurts))};
}

void addWeapon(std::vector<Fact>& facts, const sim::Weapon& weapon) {
    const auto add = [&](bool holds, Fact fact) {
        if (holds) {
            facts.push_back(std::move(fact));
        }
    };
    // A wind-up begins once it has reloaded.
    add(true, {"sword", weapon.siege ? "Shoots towers" : "Shoots",
               number(weapon.damage) + " every " + seconds(weapon.reload + weapon.windUp)});
    add(true, {"range", "Range", tiles(weapon.range)});
    add(weapon.windUp > 0, {"windup", "Winds up for", seconds(weapon.windUp)});
    add(weapon.burst > 0, {"meteor", "Bursts within", tiles(weapon.burst)});
    add(weapon.leaps > 0, {"speed", "Leaps to", number(weapon.leaps) + " more"});
    add(weapon.stun > 0, {"stun", "Stuns for", seconds(weapon.stun)});
    add(weapon.rattle != 1, {"pin", "Suppresses", "×" + number(weapon.rattle)});
}

std::vector<Fact> fighterFacts(const std::derived_from<sim::Fighter> auto& kind, const sim::Rules& rules) {
    std::vector<Fact> facts = mainFactsOf(kind, rules);
    facts.push_back({"heart", "Health", number(kind.health)});
    if (kind.hurts != sim::Hurts::Nothing) {
        facts.push_back({"eye", "Accuracy", percent(kind.accuracy)});
    }
    return facts;
}

} // namespace

std::string number(double value, int decimals) {
    return json::decimalText(value, decimals);
}

std::string brief(std::int64_t count) {
    if (count < 10'000) {
        return std::to_string(count);
    }
    auto value = static_cast<double>(count) / 1000;
    std::string_view units = "kMBT";
    for (; value >= 1000 && units.size() > 1; units.remove_prefix(1)) {
        value /= 1000;
    }
    return number(value < 100 ? std::floor(value * 10) / 10 : std::floor(value)) + units.front();
}

std::string percent(double share) {
    return number(share > 0 && share < 1 ? std::clamp(share * 100, 1.0, 99.0) : share * 100, 0) + "%";
}

std::string tiles(double value) {
    return number(value, 3) + (value == 1 ? " tile" : " tiles");
}

std::string clockTime(sim::Tick ticks) {
    const sim::Tick whole = std::max<sim::Tick>(ticks, 0) / sim::ticksPerSecond;
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string capitalised(std::string_view words) {
    std::string text(words);
    if (!text.empty()) {
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    }
    return text;
}

std::vector<Fact> mainFactsOf(const sim::Fighter& kind, const sim::Rules& rules) {
    std::vector<Fact> facts{{"range", "Range", tiles(kind.range)}};
    if (kind.hurts != sim::Hurts::Nothing) {
        facts.insert(facts.begin(),
                     {{"sword", "Damage", number(kind.damage)}, {"clock", "Reload", seconds(kind.reload)}});
        facts.push_back(hitsOf(kind.hurts));
    }
    addEffects(facts, kind.effects, &rules);
    if (const auto* garrison = sim::findEffect<sim::Garrison>(kind.effects)) {
        const sim::UnitKind& soldier = rules[garrison->unit];
        facts.push_back({"heart", "Their health", number(soldier.health)});
        facts.push_back({"sword", "Their damage", number(soldier.damage)});
        if (soldier.armour > 0) {
            facts.push_back({"shield", "Their armour", percent(soldier.armour)});
        }
    }
    return facts;
}

std::vector<Fact> mainFactsOf(const sim::TowerKind& kind, const sim::Rules& rules) {
    if (kind.wall) {
        return {{"path", "Stops", "all that walk"}};
    }
    std::vector<Fact> facts = mainFactsOf(static_cast<const sim::Fighter&>(kind), rules);
    if (kind.multishot > 1) {
        facts.push_back({"target", "Targets at once", std::to_string(kind.multishot)});
    }
    return facts;
}

std::vector<Fact> factsOf(const sim::TowerKind& kind, const sim::Rules& rules) {
    if (kind.wall) {
        return mainFactsOf(kind, rules);
    }
    std::vector<Fact> facts = fighterFacts(kind, rules);
    if (kind.hurts != sim::Hurts::Nothing) {
        facts.push_back({"retry", "Turns", number(kind.turn) + "°/s"});
    }
    return facts;
}

std::vector<Fact> factsOf(const sim::UnitKind& kind, const sim::Rules& rules) {
    std::vector<Fact> facts = fighterFacts(kind, rules);
    if (kind.armour > 0) {
        facts.push_back({"shield", "Armour", percent(kind.armour)});
    }
    if (kind.leash > 0) {
        facts.push_back({"rally", "Goes to meet", "within " + tiles(kind.leash)});
    }
    facts.push_back({"speed", "Speed", tiles(kind.speed) + "/s"});
    facts.push_back({"shield", "Holds a walker", seconds(kind.hold)});
    facts.push_back({"retry", "Returns after", seconds(kind.downtime)});
    return facts;
}

std::vector<Fact> factsOf(const sim::Skill& skill) {
    std::vector<Fact> facts;
    if (skill.hurts != sim::Hurts::Nothing) {
        facts = {{"sword", "Damage", number(skill.damage)}, {"clock", "Cooldown", seconds(skill.cooldown)}};
    }
    addEffects(facts, skill.effects);
    return facts;
}

Fact factOf(const Condition& condition) {
    std::string effect(condition.effect);
    if (const std::size_t open = effect.find('{'); open != std::string::npos) {
        const bool share = effect[open + 1] == '%';
        effect.replace(open, share ? 3 : 2, share ? percent(condition.amount) : number(condition.amount));
    }
    return {std::string(condition.icon), std::string(condition.label), effect};
}

std::vector<Fact> factsOf(const sim::Spell& spell) {
    std::vector<Fact> facts{
        {"range", "Radius", tiles(spell.radius)}, {"clock", "Cooldown", seconds(spell.cooldown)}, hitsOf(spell.hurts)};
    if (spell.damage > 0) {
        facts.insert(facts.begin(), {"sword", "Damage", number(spell.damage)});
    }
    addEffects(facts, spell.effects);
    return facts;
}

std::vector<Fact> factsOf(const sim::MonsterKind& kind, const sim::Rules& rules) {
    std::vector<Fact> facts{
        {"heart", "Health", number(kind.health, 0)},
        {kind.flying ? "wing" : "speed", kind.flying ? "Flies" : "Walks", tiles(kind.speed) + "/s"}};
    if (kind.armour > 0) {
        facts.push_back({"shield", "Armour", percent(kind.armour)});
    }
    if (kind.weapon) {
        addWeapon(facts, *kind.weapon);
    }
    if (kind.channels) {
        facts.push_back({"pin", "Channels", "unless pinned"});
    }
    if (kind.strike > 0) {
        facts.push_back({"soldier", "Fights back", number(kind.strike) + "/s"});
    }
    if (kind.hunts > 0) {
        facts.push_back({"hero", "Hunts within", tiles(kind.hunts)});
    }
    addEffects(facts, kind.effects, &rules);
    facts.push_back({"coin", "Bounty", std::to_string(kind.bounty)});
    facts.push_back({"skull", "A leak costs", std::to_string(kind.lives) + (kind.lives == 1 ? " life" : " lives")});
    return facts;
}

} // namespace waymark::ui
