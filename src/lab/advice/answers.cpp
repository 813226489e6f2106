#include "lab/advice/answers.hpp"

#include "sim/combat/damage.hpp"
#include "sim/model/roster.hpp"

#include <algorithm>
#include <array>

namespace waymark::lab {
namespace {

using sim::MonsterKind;
using sim::TowerKind;

constexpr double thickArmour = 0.3;
constexpr double fastSpeed = 1.5;
constexpr double frailHealth = 30;
constexpr double toughHealth = 200;
constexpr double quickReload = 0.7;
constexpr double heavyDamage = 35;

template <class Effect>
bool has(const TowerKind& tower) {
    return sim::findEffect<Effect>(tower.effects) != nullptr;
}

bool strikesMany(const TowerKind& tower) {
    return (has<sim::Splash>(tower) && !has<sim::Slow>(tower)) || has<sim::Chain>(tower);
}

struct Reason {
    std::string_view why;
    bool (*holds)(const TowerKind&, const MonsterKind&);
    bool needsToHurt = true;
};

using T = const TowerKind&;
using M = const MonsterKind&;

/// The most telling first.
constexpr std::array<Reason, 14> reasons{{
    {"hits it harder", [](T tower, M monster) { return sim::damageTo(tower, monster) > tower.damage; }},
    {"is made for fliers", [](T tower, M) { return tower.hurts == sim::Hurts::Air; }},
    {"pierces its armour", [](T tower, M monster) { return monster.armour >= thickArmour && has<sim::Pierce>(tower); }},
    {"poisons it through armour",
     [](T tower, M monster) { return monster.armour >= thickArmour && has<sim::Poison>(tower); }},
    {"hits many at once", [](T tower, M monster) { return monster.health <= frailHealth && strikesMany(tower); }},
    {"catches its young together",
     [](T tower, M monster) {
         return sim::findEffect<sim::Split>(monster.effects) != nullptr && !monster.boss && strikesMany(tower);
     }},
    {"slows it down", [](T tower, M monster) { return monster.speed >= fastSpeed && has<sim::Slow>(tower); }},
    {"outranges it", [](T tower, M monster) { return monster.weapon && tower.range >= monster.weapon->range + 1; }},
    {"keeps towers steady under its fire",
     [](T tower, M monster) { return monster.weapon && (has<sim::Steady>(tower) || has<sim::Shield>(tower)); }, false},
    {"makes it brittle", [](T tower, M monster) { return monster.health >= toughHealth && has<sim::Expose>(tower); }},
    {"hits harder than it heals",
     [](T tower, M monster) {
         return sim::findEffect<sim::Heal>(monster.effects) != nullptr && sim::damageTo(tower, monster) >= heavyDamage;
     }},
    {"shoots quickly",
     [](T tower, M monster) {
         return tower.reload <= quickReload && monster.armour < thickArmour && monster.health < toughHealth;
     }},
    {"reaches it in the air", [](T tower, M monster) { return monster.flying && !has<sim::Slow>(tower); }},
    {"hits it in a crowd",
     [](T tower, M monster) { return !monster.boss && monster.armour < thickArmour && strikesMany(tower); }},
}};

} // namespace

std::vector<Answer> answersTo(const sim::Level& level, sim::MonsterKindId monster) {
    const MonsterKind& kind = level.rules[monster];
    const std::vector<sim::TowerKindId> kinds = sim::obtainableKinds(level);
    std::vector<Answer> answers;
    std::vector<bool> answered(level.rules.towers.size());
    for (const Reason& reason : reasons) {
        for (const sim::TowerKindId id : kinds) {
            const TowerKind& tower = level.rules[id];
            if (!answered[sim::indexOf(tower.family)] &&
                (!reason.needsToHurt || sim::canHurt(tower.hurts, kind.flying)) && reason.holds(tower, kind)) {
                answered[sim::indexOf(tower.family)] = true;
                answers.push_back({id, reason.why});
            }
        }
    }
    return answers;
}

} // namespace waymark::lab
