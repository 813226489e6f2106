#include "io/lint/lint.hpp"

#include "io/level/level_file.hpp"
#include "io/stored_file.hpp"
#include "sim/model/roster.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

template <class Id>
auto kindsInOrder(const sim::Rules& rules, std::vector<Id> ids) {
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    std::vector<decltype(&rules[Id{}])> kinds(ids.size());
    std::ranges::transform(ids, kinds.begin(), [&](Id id) { return &rules[id]; });
    return kinds;
}

std::vector<sim::UnitKindId> garrisonsOf(const std::vector<const sim::TowerKind*>& towers) {
    std::vector<sim::UnitKindId> ids;
    for (const sim::TowerKind* tower : towers) {
        if (const auto* garrison = sim::findEffect<sim::Garrison>(tower->effects)) {
            ids.push_back(garrison->unit);
        }
    }
    return ids;
}

} // namespace

Lint::Lint(const sim::Level& checked, const Document& text)
    : level(checked), document(text), root(text.root()), names(namesOf(checked.rules)),
      monsters(kindsInOrder(checked.rules, sim::monstersOf(checked))),
      towers(kindsInOrder(checked.rules, sim::towersOf(checked))),
      soldiers(kindsInOrder(checked.rules, garrisonsOf(towers))),
      hasUnseen(std::ranges::any_of(monsters, [](const auto* kind) { return hasEffect<sim::Unseen>(kind->effects); })) {
}

std::vector<const sim::Attack*> Lint::attacks() const {
    std::vector<const sim::Attack*> all(towers.begin(), towers.end());
    all.insert(all.end(), soldiers.begin(), soldiers.end());
    if (level.hero) {
        all.push_back(&*level.hero);
        for (const sim::Skill& skill : level.hero->skills) {
            all.push_back(&skill);
        }
    }
    for (const sim::Spell& spell : level.rules.spells) {
        all.push_back(&spell);
    }
    return all;
}

std::vector<KindEntry> Lint::entries(std::string_view key, const NameIndex& index) const {
    std::vector<KindEntry> found;
    if (const Value* section = root.find(key); section != nullptr && section->is(JsonType::Object)) {
        for (const Value& entry : *section) {
            if (const auto place = index.find(entry.key())) {
                found.push_back({&entry, *place});
            }
        }
    }
    return found;
}

std::size_t Lint::offsetOf(std::initializer_list<std::string_view> keys) const {
    const Value* value = &root;
    for (const std::string_view key : keys) {
        const Value* member = value->find(key);
        if (member == nullptr) {
            break;
        }
        value = member;
    }
    return value->start();
}

std::size_t Lint::offsetOf(const sim::MonsterKind& kind) const {
    const Value* section = root.find("monsters");
    if (const Value* entry = section != nullptr ? section->find(kind.name) : nullptr) {
        return entry->start();
    }
    const Value* waves = root.find("waves");
    // Every value inside a list follows it directly, however deep.
    for (const Value* value = waves; value != &*waves->end(); ++value) {
        if (sameName(value->key(), "monster") && sameName(value->text(), kind.name)) {
            return value->span().begin;
        }
    }
    return waves->start();
}

void Lint::warn(Finding finding) {
    if (!full()) {
        findings.push_back(std::move(finding));
    }
}

void Lint::warnIdle(const Value* object, std::initializer_list<std::string_view> keys, std::string_view reason) {
    for (const std::string_view key : keys) {
        if (const Value* member = object != nullptr ? object->find(key) : nullptr) {
            warn(member->start(), tr("{} has no effect, since {}", cited(key), tr(reason)));
        }
    }
}

Problems problemsOf(const LevelFile& file) {
    if (!file) {
        return file.errors;
    }
    const std::string text = migrated(file.text, FileKind::Level, factsOf(FileKind::Level).migrations);
    const Document document(text);
    Lint lint(*file.level, document);
    for (const auto passes :
         {lintDefence, lintMap, lintWaves, lintUnusedKinds, lintIdleKeys, lintUpgrades, lintDamage}) {
        passes(lint);
    }
    return locate(std::move(lint.findings), Severity::Warning, text, file.name);
}

} // namespace waymark::io
