#include "ui/text/words.hpp"

#include "ui/text/ability_words.hpp"
#include "json/json_edit.hpp"
#include "json/translate.hpp"

#include <array>
#include <cctype>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace waymark::ui {
namespace {

/// For the letters of Latin-1 and Cyrillic.
unsigned capitalOf(unsigned letter) {
    if ((letter >= 0xe0 && letter <= 0xfe && letter != 0xf7) || (letter >= 0x430 && letter <= 0x44f)) {
        return letter - 0x20;
    }
    return letter >= 0x450 && letter <= 0x45f ? letter - 0x50 : letter;
}

void addEffects(std::vector<Fact>& facts, const sim::Effects& effects, const sim::Rules* rules = nullptr) {
    for (const sim::Effect& effect : effects) {
        facts.push_back(factOf(effect, rules));
    }
}

Fact hitsOf(sim::Hurts hurts) {
    const std::array words{tr("ground and air"), tr("ground only"), tr("air only"), trc("hits", "nothing")};
    return {"wing", trc("what it can hit", "Hits"), words.at(sim::indexOf(hurts))};
}

void addWeapon(std::vector<Fact>& facts, const sim::Weapon& weapon) {
    const auto add = [&](bool holds, Fact fact) {
        if (holds) {
            facts.push_back(std::move(fact));
        }
    };
    // A wind-up begins once it has reloaded.
    add(true, {"sword", weapon.siege ? tr("Shoots towers") : tr("Shoots"),
               tr("{0} every {1}", number(weapon.damage), seconds(weapon.reload + weapon.windUp))});
    add(true, {"range", tr("Range"), tiles(weapon.range)});
    add(weapon.windUp > 0, {"windup", tr("Winds up for"), seconds(weapon.windUp)});
    add(weapon.burst > 0, {"meteor", tr("Bursts within"), tiles(weapon.burst)});
    add(weapon.leaps > 0, {"speed", tr("Leaps to"), tr("{} more", number(weapon.leaps))});
    add(weapon.stun > 0, {"stun", tr("Stuns for"), seconds(weapon.stun)});
    add(weapon.rattle != 1, {"pin", tr("Suppresses"), "×" + number(weapon.rattle)});
}

std::vector<Fact> fighterFacts(const std::derived_from<sim::Fighter> auto& kind, const sim::Rules& rules) {
    std::vector<Fact> facts = mainFactsOf(kind, rules);
    facts.push_back({"heart", tr("Health"), number(kind.health)});
    if (kind.hurts != sim::Hurts::Nothing) {
        facts.push_back({"eye", tr("Accuracy"), percent(kind.accuracy)});
    }
    return facts;
}

} // namespace

std::string number(double value, int decimals) {
    return json::withDecimalMark(json::decimalText(value, decimals));
}

std::string brief(std::int64_t count) {
    if (count < 10'000) {
        return std::to_string(count);
    }
    auto value = static_cast<double>(count) / 1000;
    std::size_t unit = 0;
    for (; value >= 1000 && unit < 3; ++unit) {
        value /= 1000;
    }
    const std::string digits = number(value < 100 ? std::floor(value * 10) / 10 : std::floor(value));
    return std::array{trc("thousands", "{}k", digits), trc("millions", "{}M", digits), trc("billions", "{}B", digits),
                      trc("trillions", "{}T", digits)}
        .at(unit);
}

std::string percent(double share) {
    return number(share > 0 && share < 1 ? std::clamp(share * 100, 1.0, 99.0) : share * 100, 0) + "%";
}

std::string tiles(double value) {
    return value == std::floor(value) ? trn("{} tile", "{} tiles", std::llround(value))
                                      : trc("fraction", "{} tiles", number(value, 3));
}

std::string seconds(double value) {
    return tr("{} s", number(value));
}

std::string clockTime(sim::Tick ticks) {
    const sim::Tick whole = std::max<sim::Tick>(ticks, 0) / sim::ticksPerSecond;
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string capitalised(std::string_view words) {
    std::string text(words);
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U; };
    if (byte(0) >= 'a' && byte(0) <= 'z') {
        text[0] = static_cast<char>(byte(0) - 'a' + 'A');
    } else if (json::characterSize(text) == 2) {
        const unsigned capital = capitalOf((byte(0) & 0x1fU) << 6U | (byte(1) & 0x3fU));
        text[0] = static_cast<char>(0xc0U | capital >> 6U);
        text[1] = static_cast<char>(0x80U | (capital & 0x3fU));
    }
    return text;
}

std::string titleOfName(std::string_view name) {
    return capitalised(trc("name", name));
}

std::string eitherOf(std::span<const std::string> choices) {
    std::string words;
    for (const std::string& choice : choices) {
        words = words.empty() ? choice : tr("{0} or {1}", words, choice);
    }
    return words;
}

std::vector<Fact> mainFactsOf(const sim::Fighter& kind, const sim::Rules& rules) {
    std::vector<Fact> facts{{"range", tr("Range"), tiles(kind.range)}};
    if (kind.hurts != sim::Hurts::Nothing) {
        facts.insert(facts.begin(),
                     {{"sword", tr("Damage"), number(kind.damage)}, {"clock", tr("Reload"), seconds(kind.reload)}});
        facts.push_back(hitsOf(kind.hurts));
    }
    addEffects(facts, kind.effects, &rules);
    if (const auto* garrison = sim::findEffect<sim::Garrison>(kind.effects)) {
        const sim::UnitKind& soldier = rules[garrison->unit];
        facts.push_back({"heart", tr("Their health"), number(soldier.health)});
        facts.push_back({"sword", tr("Their damage"), number(soldier.damage)});
        if (soldier.armour > 0) {
            facts.push_back({"shield", tr("Their armour"), percent(soldier.armour)});
        }
    }
    return facts;
}

std::vector<Fact> mainFactsOf(const sim::TowerKind& kind, const sim::Rules& rules) {
    if (kind.wall) {
        return {{"path", tr("Stops"), tr("all that walk")}};
    }
    std::vector<Fact> facts = mainFactsOf(static_cast<const sim::Fighter&>(kind), rules);
    if (kind.multishot > 1) {
        facts.push_back({"target", tr("Targets at once"), std::to_string(kind.multishot)});
    }
    return facts;
}

std::vector<Fact> factsOf(const sim::TowerKind& kind, const sim::Rules& rules) {
    if (kind.wall) {
        return mainFactsOf(kind, rules);
    }
    std::vector<Fact> facts = fighterFacts(kind, rules);
    if (kind.hurts != sim::Hurts::Nothing) {
        facts.push_back({"retry", tr("Turns"), tr("{}°/s", number(kind.turn))});
    }
    return facts;
}

std::vector<Fact> factsOf(const sim::UnitKind& kind, const sim::Rules& rules) {
    std::vector<Fact> facts = fighterFacts(kind, rules);
    if (kind.armour > 0) {
        facts.push_back({"shield", tr("Armour"), percent(kind.armour)});
    }
    if (kind.leash > 0) {
        facts.push_back({"rally", tr("Goes to meet"), tr("within {}", tiles(kind.leash))});
    }
    facts.push_back({"speed", tr("Speed"), tr("{}/s", tiles(kind.speed))});
    facts.push_back({"shield", tr("Holds a walker"), seconds(kind.hold)});
    facts.push_back({"retry", tr("Returns after"), seconds(kind.downtime)});
    return facts;
}

std::vector<Fact> factsOf(const sim::Skill& skill) {
    std::vector<Fact> facts;
    if (skill.hurts != sim::Hurts::Nothing) {
        facts = {{"sword", tr("Damage"), number(skill.damage)}, {"clock", tr("Cooldown"), seconds(skill.cooldown)}};
    }
    addEffects(facts, skill.effects);
    return facts;
}

Fact factOf(const Condition& condition) {
    const std::string effect = json::filledIn(tr(condition.effect), [&](std::string_view place) {
        return place == "%" ? percent(condition.amount) : number(condition.amount);
    });
    return {std::string(condition.icon), tr(condition.label), effect};
}

std::vector<Fact> factsOf(const sim::Spell& spell) {
    std::vector<Fact> facts{{"range", tr("Radius"), tiles(spell.radius)},
                            {"clock", tr("Cooldown"), seconds(spell.cooldown)},
                            hitsOf(spell.hurts)};
    if (spell.damage > 0) {
        facts.insert(facts.begin(), {"sword", tr("Damage"), number(spell.damage)});
    }
    addEffects(facts, spell.effects);
    return facts;
}

std::vector<Fact> factsOf(const sim::MonsterKind& kind, const sim::Rules& rules) {
    std::vector<Fact> facts{
        {"heart", tr("Health"), number(kind.health, 0)},
        {kind.flying ? "wing" : "speed", kind.flying ? tr("Flies") : tr("Walks"), tr("{}/s", tiles(kind.speed))}};
    if (kind.armour > 0) {
        facts.push_back({"shield", tr("Armour"), percent(kind.armour)});
    }
    if (kind.weapon) {
        addWeapon(facts, *kind.weapon);
    }
    if (kind.channels) {
        facts.push_back({"pin", tr("Channels"), tr("unless pinned")});
    }
    if (kind.strike > 0) {
        facts.push_back({"soldier", tr("Fights back"), tr("{}/s", number(kind.strike))});
    }
    if (kind.hunts > 0) {
        facts.push_back({"hero", tr("Hunts within"), tiles(kind.hunts)});
    }
    addEffects(facts, kind.effects, &rules);
    facts.push_back({"coin", tr("Bounty"), std::to_string(kind.bounty)});
    facts.push_back({"skull", tr("A leak costs"), trn("{} life", "{} lives", kind.lives)});
    return facts;
}

} // namespace waymark::ui
