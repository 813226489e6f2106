// Keys and effects of kinds that the rest of the kind, or of the level, leaves with nothing to do.
#include "io/lint/lint.hpp"
#include "sim/routes/steering.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::io {
namespace {

bool isNumber(const Value& object, std::string_view key, double number) {
    const Value* member = object.find(key);
    return member != nullptr && member->number() == number;
}

/// Empty for an effect whose own numbers let it act.
std::string_view whyEmpty(const Value& effect, std::string_view type) {
    if (isNumber(effect, "amount", 0) || isNumber(effect, "rate", 0)) {
        return phrase("its strength is 0");
    }
    if (isNumber(effect, "duration", 0)) {
        return phrase("it lasts no time");
    }
    if (isNumber(effect, "factor", 1)) {
        return phrase("its factor is 1");
    }
    const bool harmless = isNumber(effect, "damage", 0) && type == sim::Poison::type;
    const bool unsteady = isNumber(effect, "accuracy", 0) && isNumber(effect, "calm", 0);
    return harmless || unsteady ? phrase("its strength is 0") : "";
}

/// Empty for an effect that this attack's shots carry to some purpose, or that is no shot's.
std::string_view whyUncarried(const sim::Effect& effect, const sim::Attack& attack, bool isSpell) {
    // The shots' effects come first among all. A spell lands whether or not it can hurt anything.
    if (effect.index() >= sim::ShotEffects::types.size() || (isSpell && std::holds_alternative<sim::Smoke>(effect))) {
        return "";
    }
    if (attack.hurts == sim::Hurts::Nothing) {
        return phrase(R"(what hurts nothing strikes nothing; change "hurts", and give it "damage": 0)");
    }
    const auto* bonus = std::get_if<sim::Bonus>(&effect);
    if (attack.damage == 0 && (bonus != nullptr || std::holds_alternative<sim::Pierce>(effect))) {
        return phrase(R"(the "damage" is 0)");
    }
    if (bonus != nullptr && (bonus->against == sim::Trait::Air || bonus->against == sim::Trait::Ground) &&
        !canHurt(attack.hurts, bonus->against == sim::Trait::Air)) {
        return phrase(R"("hurts" leaves out the monsters that it is against)");
    }
    return "";
}

/// One that the entry does not list was inherited, and is blamed on the entry's `hurts`, if it has that.
void idleEffects(Lint& lint, const Value& entry, const sim::Effects& effects, auto&& whyUnused) {
    const Value* list = entry.find("effects");
    for (std::size_t index = 0; index < effects.size(); ++index) {
        const std::string_view type = sim::AllAbilities::types[effects[index].index()];
        const Value* own = list != nullptr ? list->item(index) : nullptr;
        const Value* place = own != nullptr ? own : entry.find("hurts");
        std::string_view why = whyUnused(effects[index]);
        why = why.empty() && own != nullptr ? whyEmpty(*own, type) : why;
        if (!why.empty() && place != nullptr) {
            lint.warn(place->start(), tr("the {} effect does nothing, since {}", cited(type), tr(why)));
        }
    }
}

void idleInAttack(Lint& lint, const Value& entry, const sim::Attack& attack, bool isSpell = false) {
    idleEffects(lint, entry, attack.effects, [&](const sim::Effect& effect) {
        return std::holds_alternative<sim::Watch>(effect) && !lint.hasUnseen ? phrase("no monster here is unseen")
                                                                             : whyUncarried(effect, attack, isSpell);
    });
    if (attack.hurts == sim::Hurts::Nothing && attack.damage > 0) {
        lint.warnIdle(&entry, {"damage"}, phrase(R"(it hurts nothing; change "hurts", or make this 0)"));
    }
}

void idleInTowers(Lint& lint) {
    for (const auto [entry, index] : lint.entries("towers", lint.names.towers)) {
        const sim::TowerKind& kind = lint.level.rules.towers[index];
        idleInAttack(lint, *entry, kind);
        if (kind.hurts == sim::Hurts::Nothing) {
            lint.warnIdle(entry, {"accuracy", "shot", "turn", "arc", "shot_speed", "multishot"},
                          phrase("a tower that hurts nothing never fires; remove it"));
            if (sim::findEffect<sim::Garrison>(kind.effects) == nullptr) {
                lint.warnIdle(entry, {"targeting"}, phrase("a tower that hurts nothing never fires; remove it"));
            }
        } else if (kind.homing && kind.shotSpeed > 0) {
            lint.warnIdle(entry, {"shot_speed"},
                          phrase(R"(its shots steer; set the "speed" in "homing", or "homing": null)"));
        }
        if (kind.hurts == sim::Hurts::Nothing && kind.homing) {
            lint.warnIdle(entry, {"homing"}, phrase("a tower that hurts nothing never fires; remove it"));
        }
        if (kind.tier == lint.level.maxTier && !kind.upgrades.empty()) {
            lint.warnIdle(entry, {"upgrades"}, phrase(R"(the tower is at "max_tier" already; raise that)"));
        }
    }
}

void idleInUnit(Lint& lint, const Value& entry, const sim::UnitKind& kind) {
    idleInAttack(lint, entry, kind);
    const Value* list = entry.find("skills");
    for (std::size_t index = 0; list != nullptr && index < kind.skills.size(); ++index) {
        const sim::Skill& skill = kind.skills[index];
        idleInAttack(lint, *list->item(index), skill);
        if (skill.damage == 0 && skill.effects.empty()) {
            lint.warn(list->item(index)->start(), tr(R"(this skill does nothing; give it "damage" or "effects")"));
        }
    }
}

void idleInUnitsAndSpells(Lint& lint) {
    const sim::Rules& rules = lint.level.rules;
    if (const Value* hero = lint.root.find("hero"); hero != nullptr && lint.level.hero) {
        idleInUnit(lint, *hero, *lint.level.hero);
    }
    for (const auto [entry, index] : lint.entries("units", lint.names.units)) {
        idleInUnit(lint, *entry, rules.units[index]);
        if (!lint.level.hero) {
            lint.warnIdle(entry, {"targeting"},
                          phrase(R"(soldiers pick as their tower does; give the "targeting" to that)"));
        }
    }
    for (const auto [entry, index] : lint.entries("spells", lint.names.spells)) {
        const sim::Spell& spell = rules.spells[index];
        idleInAttack(lint, *entry, spell, true);
        if (spell.damage == 0 && spell.effects.empty()) {
            lint.warn(entry->start(),
                      tr(R"(casting {} does nothing; give it "damage" or "effects")", cited(spell.name)));
        }
    }
}

void idleInMonsters(Lint& lint) {
    for (const auto [entry, index] : lint.entries("monsters", lint.names.monsters)) {
        const sim::MonsterKind& kind = lint.level.rules.monsters[index];
        const bool saps = hasEffect<sim::Sap>(kind.effects);
        const bool canBeHeld = !kind.flying && (kind.movement == sim::Movement::Walk || saps);
        idleEffects(lint, *entry, kind.effects, [&](const sim::Effect& effect) {
            return std::holds_alternative<sim::Sweep>(effect) && kind.strike == 0 ? phrase(R"(its "strike" is 0)") : "";
        });
        if (const auto* burrow = sim::findEffect<sim::Burrow>(kind.effects);
            burrow != nullptr && burrow->duration >= burrow->every && entry->find("effects") != nullptr) {
            lint.warn(
                entry->find("effects")->start(),
                tr(R"(it never comes up, so nothing can hit it; make the burrow's "duration" less than its "every")"));
        }
        if (kind.movement == sim::Movement::Walk && !saps) {
            lint.warnIdle(entry, {"acceleration", "friction"},
                          phrase(R"(the monster walks; give it "movement": "steer")"));
        }
        if (kind.strike > 0 && !(canBeHeld && lint.hasUnits())) {
            lint.warnIdle(
                entry, {"strike"},
                canBeHeld ? phrase(R"(there is no hero or soldier to hold it up; to hurt towers, give it a "weapon")")
                          : phrase(R"(what flies or steers is never held up; give it a "weapon")"));
        }
    }
}

void hunterWithoutHero(Lint& lint) {
    for (const sim::MonsterKind* kind : lint.monsters) {
        if (kind->hunts > 0 && !lint.hasUnits() && !lint.full()) {
            lint.warn(
                lint.offsetOf(*kind),
                tr(R"({} hunts the hero, but there is none; add a "hero", or give it "hunts": 0)", cited(kind->name)));
        }
    }
}

void unreachableSpeed(Lint& lint) {
    for (const sim::MonsterKind* kind : lint.monsters) {
        const double most = sim::terminalSpeed(kind->acceleration, kind->friction);
        if (kind->movement == sim::Movement::Steer && most < kind->speed - sim::slack && !lint.full()) {
            lint.warn(lint.offsetOf(*kind),
                      tr(R"({} cannot reach its speed of {}, only {}; raise its "acceleration" or "friction")",
                         cited(kind->name), numberText(kind->speed), fmt::format("{:.3g}", most)));
        }
    }
}

void idleCoefficients(Lint& lint) {
    const std::vector<sim::Terrain>& tiles = lint.level.map.tiles;
    const auto hasTile = [&](sim::Terrain terrain) { return std::ranges::find(tiles, terrain) != tiles.end(); };
    const auto anyMonster = [&](auto&& test) { return std::ranges::any_of(lint.monsters, test); };
    const Value* hit = lint.root.find("hit");
    if (!hasTile(sim::Terrain::Brush) && !hasTile(sim::Terrain::Ruin) &&
        !anyMonster([](const auto* kind) { return hasEffect<sim::Fume, sim::Shelter>(kind->effects); }) &&
        std::ranges::none_of(lint.attacks(),
                             [](const auto* one) { return hasEffect<sim::Smoke, sim::Veil>(one->effects); })) {
        lint.warnIdle(hit, {"cover"}, phrase("nothing here gives cover; draw some brush, or remove it"));
    }
    if (!hasTile(sim::Terrain::Brush)) {
        lint.warnIdle(hit, {"fire_damage", "fire_time"}, phrase("there is no brush to burn; remove it"));
    }
    if (!hasTile(sim::Terrain::Hill)) {
        lint.warnIdle(hit, {"high_ground"}, phrase("there is no hill; remove it"));
    }
    if (!anyMonster([](const auto* kind) {
            return kind->weapon || kind->channels || hasEffect<sim::Explode, sim::Sap>(kind->effects);
        })) {
        constexpr std::string_view peace = phrase("no monster here shoots back; remove it");
        lint.warnIdle(hit,
                      {"under_fire", "rattle", "recover", "rapid_rattle", "rapid_spray", "pinned", "pinned_reload",
                       "pinned_pace"},
                      peace);
        lint.warnIdle(lint.root.find("economy"), {"repair"}, peace);
    } else if (const double pinned = lint.level.rules.hit.pinned; pinned <= 0.5) {
        constexpr std::string_view unpinned =
            phrase(R"(composure never falls below 0.5; make "pinned" more than that)");
        lint.warnIdle(hit, {"pinned_reload", "pinned_pace"}, unpinned);
        lint.warnIdle(pinned > 0 ? hit : nullptr, {"pinned"}, unpinned);
    }
}

} // namespace

void lintIdleKeys(Lint& lint) {
    idleInTowers(lint);
    idleInUnitsAndSpells(lint);
    idleInMonsters(lint);
    hunterWithoutHero(lint);
    unreachableSpeed(lint);
    idleCoefficients(lint);
}

} // namespace waymark::io
