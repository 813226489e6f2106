// A change to one of the ruleset's towers leaves its upgrades as they were, so paying for one may undo it.
#include "io/lint/lint.hpp"
#include "io/rules/rulebook.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

struct Step {
    const sim::TowerKind& from;
    const sim::TowerKind& to;
};

double damageRate(const sim::TowerKind& kind) {
    return kind.damage / std::max(kind.reload, 1.0 / sim::ticksPerSecond);
}

struct Merit {
    std::string_view key;
    std::string_view loss;
    bool (*falls)(Step);
};

constexpr auto merits = std::to_array<Merit>({
    {"damage", phrase("does less damage a second"),
     [](Step step) { return damageRate(step.to) < damageRate(step.from); }},
    {"reload", phrase("does less damage a second"),
     [](Step step) { return damageRate(step.to) < damageRate(step.from); }},
    {"multishot", phrase("shoots at fewer"), [](Step step) { return step.to.multishot < step.from.multishot; }},
    {"damage_type", phrase("deals another type"), [](Step step) { return step.to.damageType != step.from.damageType; }},
    {"range", phrase("has less range"), [](Step step) { return step.to.range < step.from.range; }},
    {"health", phrase("has less health"), [](Step step) { return step.to.health < step.from.health; }},
    {"accuracy", phrase("is less accurate"), [](Step step) { return step.to.accuracy < step.from.accuracy; }},
    {"turn", phrase("turns more slowly"), [](Step step) { return step.to.turn < step.from.turn; }},
    {"hurts", phrase("cannot hurt all that it can"),
     [](Step step) {
         return step.from.hurts != sim::Hurts::Nothing && step.to.hurts != sim::Hurts::Both &&
                step.to.hurts != step.from.hurts;
     }},
    {"effects", phrase("lacks one of these"),
     [](Step step) {
         return std::ranges::any_of(step.from.effects, [&](const sim::Effect& effect) {
             return std::ranges::count(step.to.effects, effect.index(), &sim::Effect::index) == 0;
         });
     }},
});

/// A loss that the ruleset has too is the upgrade's price, and one that the upgrade's entry spells out is meant.
void weakerStep(Lint& lint, Step step, Step usual, const Value& changes, const Value* upgradesChanges) {
    std::string_view lastLoss;
    for (const Merit& merit : merits) {
        const Value* change = changes.find(merit.key);
        const bool meant = upgradesChanges != nullptr && upgradesChanges->find(merit.key) != nullptr;
        if (change != nullptr && !meant && merit.loss != lastLoss && merit.falls(step) && !merit.falls(usual)) {
            lint.warn(change->start(),
                      tr("the upgrade {} does not inherit this change to {}, and so {}; "
                         R"(set its {} too, or make the change under "families")",
                         cited(step.to.name), cited(step.from.name), tr(merit.loss), cited(merit.key)));
            lastLoss = merit.loss;
        }
    }
}

void weakerUpgrades(Lint& lint) {
    const Ruleset* ruleset = builtInCatalogue().find(lint.level.ruleset);
    const sim::Rules& rules = lint.level.rules;
    const std::vector<KindEntry> entries = lint.entries("towers", lint.names.towers);
    std::vector<const Value*> changes(rules.towers.size());
    for (const auto [value, index] : entries) {
        changes[index] = value;
    }
    const auto asUsual = [&](const sim::TowerKind& kind) {
        const auto index = ruleset != nullptr ? ruleset->book->names.towers.find(kind.name) : std::nullopt;
        return index ? &ruleset->rules.towers[*index] : nullptr;
    };
    for (const auto [value, index] : entries) {
        const sim::TowerKind& from = rules.towers[index];
        for (const sim::TowerKindId id : from.upgrades) {
            if (from.tier < lint.level.maxTier && asUsual(from) != nullptr && asUsual(rules[id]) != nullptr) {
                weakerStep(lint, {from, rules[id]}, {*asUsual(from), *asUsual(rules[id])}, *value,
                           changes[sim::indexOf(id)]);
            }
        }
    }
}

} // namespace

void lintUpgrades(Lint& lint) {
    weakerUpgrades(lint);
}

} // namespace waymark::io
