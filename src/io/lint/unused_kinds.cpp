// Kinds that a level defines or changes, and that no game of it can hold.
#include "io/lint/lint.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

/// The entries whose kind neither appears nor is the base of another, or of `heir`.
template <class Kind>
std::vector<KindEntry> unusedAmong(const Lint& lint, std::string_view key, const NameIndex& names,
                                   const std::vector<Kind>& kinds, const std::vector<const Kind*>& appearing,
                                   const Value* heir = nullptr) {
    std::vector<bool> used(kinds.size());
    for (const Kind* kind : appearing) {
        used[kind - kinds.data()] = true;
    }
    const auto useBaseOf = [&](const Value* value) {
        const Value* base = value != nullptr ? value->find("base") : nullptr;
        if (const auto index = base != nullptr ? names.find(base->text()) : std::nullopt) {
            used[*index] = true;
        }
    };
    std::vector<KindEntry> entries = lint.entries(key, names);
    useBaseOf(heir);
    for (const KindEntry& entry : entries) {
        useBaseOf(entry.value);
    }
    std::erase_if(entries, [&](const KindEntry& entry) { return used[entry.index]; });
    return entries;
}

void unusedMonsters(Lint& lint) {
    const auto& kinds = lint.level.rules.monsters;
    for (const auto [value, index] : unusedAmong(lint, "monsters", lint.names.monsters, kinds, lint.monsters)) {
        lint.warn(value->start(),
                  tr("no wave brings {}; name it in a group, or remove this entry", cited(kinds[index].name)));
    }
}

std::string whyUnobtainable(const Lint& lint, const sim::TowerKind& kind) {
    if (kind.tier > lint.level.maxTier) {
        return tr(R"(it is of tier {}; raise "max_tier")", kind.tier);
    }
    if (kind.tier > 1) {
        return tr(R"(it is an upgrade of {}, which is not on offer; add that to "allow")",
                  cited(lint.level.rules[kind.family].name));
    }
    return kind.cost ? tr(R"(add it to "allow")") : tr(R"(give it a "cost", or list it in "placed")");
}

void unusedTowers(Lint& lint) {
    const auto& kinds = lint.level.rules.towers;
    for (const auto [value, index] : unusedAmong(lint, "towers", lint.names.towers, kinds, lint.towers)) {
        lint.warn(value->start(),
                  tr("{} is never built or placed: {}", cited(kinds[index].name), whyUnobtainable(lint, kinds[index])));
    }
}

void unusedUnits(Lint& lint) {
    const auto& kinds = lint.level.rules.units;
    for (const auto [value, index] :
         unusedAmong(lint, "units", lint.names.units, kinds, lint.soldiers, lint.root.find("hero"))) {
        lint.warn(value->start(), tr(R"({} never takes the field; name it in a "garrison", or as the hero's "base")",
                                     cited(kinds[index].name)));
    }
}

} // namespace

void lintUnusedKinds(Lint& lint) {
    unusedMonsters(lint);
    unusedTowers(lint);
    unusedUnits(lint);
}

} // namespace waymark::io
