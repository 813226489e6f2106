// What the passes share. Each warns of something legal that can have no effect, or not the one that it seems to have.
#pragma once

#include "io/decoder.hpp"
#include "sim/model/level.hpp"

namespace waymark::io {

/// A kind that the level's text defines or changes.
struct KindEntry {
    const Value* value = nullptr;
    std::size_t index = 0;
};

struct Lint {
    Lint(const sim::Level& checked, const Document& text);

    const sim::Level& level;
    const Document& document;
    const Value& root;
    Names names;
    // Those that can appear in a game, in the order of the rules.
    std::vector<const sim::MonsterKind*> monsters;
    std::vector<const sim::TowerKind*> towers;
    std::vector<const sim::UnitKind*> soldiers;
    bool hasUnseen;
    std::vector<Finding> findings;

    bool full() const { return findings.size() >= errorLimit; }
    bool hasUnits() const { return level.hero || !soldiers.empty(); }
    /// Every tower's, unit's, skill's and spell's.
    std::vector<const sim::Attack*> attacks() const;

    /// Those under a key such as `towers`, in file order.
    std::vector<KindEntry> entries(std::string_view key, const NameIndex& index) const;
    /// As far down a chain of keys as the file goes.
    std::size_t offsetOf(std::initializer_list<std::string_view> keys) const;
    /// A monster's own entry, or else the first group that names it.
    std::size_t offsetOf(const sim::MonsterKind& kind) const;

    void warn(Finding finding);
    void warn(std::size_t offset, std::string message) { warn({offset, std::move(message)}); }
    /// Warns of each of these keys that the object gives. It may be null.
    void warnIdle(const Value* object, std::initializer_list<std::string_view> keys, std::string_view reason);
};

template <class... Types>
bool hasEffect(const sim::Effects& effects) {
    return ((sim::findEffect<Types>(effects) != nullptr) || ...);
}

void lintMap(Lint& lint);
void lintWaves(Lint& lint);
void lintDefence(Lint& lint);
void lintUnusedKinds(Lint& lint);
void lintIdleKeys(Lint& lint);
void lintUpgrades(Lint& lint);
void lintDamage(Lint& lint);

} // namespace waymark::io
