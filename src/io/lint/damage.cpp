// Damage types, resistances and families that can have no effect.
#include "sim/combat/damage.hpp"
#include "io/lint/lint.hpp"
#include "io/rules/families.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <set>

namespace waymark::io {
namespace {

using DamageTypes = std::set<std::string_view>;

DamageTypes typesDealtBy(const sim::Attack& attack) {
    DamageTypes types;
    if (attack.hurts == sim::Hurts::Nothing) {
        return types;
    }
    if (attack.damage > 0) {
        types.insert(attack.typeOfDamage());
    }
    if (hasEffect<sim::Poison>(attack.effects)) {
        types.insert(sim::poisonDamage);
    }
    if (hasEffect<sim::Burn>(attack.effects)) {
        types.insert(sim::fireDamage);
    }
    return types;
}

/// What can be dealt here to walkers, or to fliers.
DamageTypes typesAgainst(const Lint& lint, bool flying) {
    DamageTypes types;
    for (const sim::Attack* attack : lint.attacks()) {
        if (canHurt(attack->hurts, flying)) {
            types.merge(typesDealtBy(*attack));
        }
    }
    return types;
}

void idleResistances(Lint& lint) {
    const std::array dealt{typesAgainst(lint, false), typesAgainst(lint, true)};
    for (const auto [entry, index] : lint.entries("monsters", lint.names.monsters)) {
        const sim::MonsterKind& kind = lint.level.rules.monsters[index];
        const DamageTypes& types = dealt.at(kind.flying ? 1 : 0);
        const Value* list = entry->find("effects");
        for (std::size_t place = 0; list != nullptr && place < kind.effects.size() && !lint.full(); ++place) {
            const auto* resist = std::get_if<sim::Resist>(&kind.effects[place]);
            if (resist != nullptr && !types.empty() && !types.contains(resist->to)) {
                lint.warn(list->item(place)->start(),
                          tr("nothing here deals it {} damage; {}", cited(resist->to),
                             adviceOn(resist->to, std::vector(types.begin(), types.end()))));
            }
        }
    }
    for (const sim::MonsterKind* kind : lint.monsters) {
        const DamageTypes& types = dealt.at(kind->flying ? 1 : 0);
        if (!types.empty() && !lint.full() &&
            std::ranges::all_of(types, [&](std::string_view type) { return sim::shareTaken(*kind, type) == 0; })) {
            lint.warn(
                lint.offsetOf(*kind),
                tr(R"({} is immune to all the damage here; give some tower another "damage_type")", cited(kind->name)));
        }
    }
}

void idleDamageTypes(Lint& lint) {
    DamageTypes resisted;
    for (const sim::MonsterKind* kind : lint.monsters) {
        forEachEffect(kind->effects, [&](const sim::Resist& resist) { resisted.insert(resist.to); });
    }
    // Physical damage is resisted by name too, so any other type is a way round that.
    const auto check = [&](const Value& entry) {
        const Value* type = entry.find("damage_type");
        if (type != nullptr && !resisted.contains(folded(type->text())) && !resisted.contains(sim::physicalDamage)) {
            lint.warnIdle(&entry, {"damage_type"}, phrase(R"(no monster here has a "resist" effect for it)"));
        }
    };
    for (const std::string_view key : {"towers", "families", "units", "spells"}) {
        if (const Value* section = lint.root.find(key); section != nullptr && section->is(JsonType::Object)) {
            for (const Value& entry : *section) {
                check(entry);
            }
        }
    }
    if (const Value* hero = lint.root.find("hero")) {
        check(*hero);
    }
}

void idleFamilies(Lint& lint) {
    const std::vector<sim::TowerKind>& towers = lint.level.rules.towers;
    for (const auto [entry, index] : lint.entries("families", lint.names.towers)) {
        const std::vector<sim::TowerKindId> family = familyOf(towers, sim::idAt<sim::TowerKindId>(index));
        const auto appears = [&](sim::TowerKindId id) {
            return std::ranges::binary_search(lint.towers, &lint.level.rules[id]);
        };
        const auto fires = [&](sim::TowerKindId id) { return lint.level.rules[id].hurts != sim::Hurts::Nothing; };
        if (std::ranges::none_of(family, appears)) {
            lint.warn(entry->start(), tr(R"(no tower of the family of {} can appear; "allow" or place one)",
                                         cited(towers[index].name)));
        } else if (std::ranges::none_of(family, fires)) {
            constexpr std::string_view reason = phrase("none of these towers fires; remove it");
            lint.warnIdle(entry, {"damage", "reload", "accuracy", "multishot"}, reason);
            lint.warnIdle(entry->find("multiply"), {"damage", "reload", "accuracy", "turn"}, reason);
        }
    }
}

} // namespace

void lintDamage(Lint& lint) {
    idleResistances(lint);
    idleDamageTypes(lint);
    idleFamilies(lint);
}

} // namespace waymark::io
