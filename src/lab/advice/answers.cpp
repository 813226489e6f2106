#include "lab/advice/answers.hpp"

#include "sim/combat/damage.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/model/roster.hpp"
#include "json/translate.hpp"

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
bool has(const auto& kind) {
    return sim::findEffect<Effect>(kind.effects) != nullptr;
}

bool strikesMany(const TowerKind& tower) {
    return (has<sim::Splash>(tower) && !has<sim::Slow>(tower)) || has<sim::Chain>(tower);
}

bool canBeHeld(const MonsterKind& monster) {
    return !monster.flying && !monster.boss && !sim::isImmune(monster, sim::Hindrance::Hold) &&
           !has<sim::Sweep>(monster) && !has<sim::Explode>(monster) &&
           (monster.movement == sim::Movement::Walk || has<sim::Sap>(monster));
}

bool poisons(const TowerKind& tower, const MonsterKind& monster) {
    return has<sim::Poison>(tower) && !sim::isImmune(monster, sim::Hindrance::Poison);
}

bool burns(const TowerKind& tower, const MonsterKind& monster) {
    return has<sim::Burn>(tower) && !sim::isImmune(monster, sim::Hindrance::Burn);
}

bool lingers(const TowerKind& tower, const MonsterKind& monster) {
    return poisons(tower, monster) || burns(tower, monster);
}

bool outrangesItsBlast(const TowerKind& tower, const MonsterKind& monster) {
    const auto* sap = sim::findEffect<sim::Sap>(monster.effects);
    const auto* explode = sim::findEffect<sim::Explode>(monster.effects);
    return (sap != nullptr && tower.range >= sap->range + 0.8) ||
           (explode != nullptr && tower.range >= explode->radius + 1.5);
}

struct Reason {
    std::string_view why;
    bool (*holds)(const TowerKind&, const MonsterKind&, const sim::HitTable&);
    bool needsToHurt = true;
};

using T = const TowerKind&;
using M = const MonsterKind&;
using H = const sim::HitTable&;

/// The most telling first.
constexpr auto reasons = std::to_array<Reason>({
    {phrase("shows it to every tower"), [](T tower, M monster, H) { return has<sim::Unseen>(monster) && has<sim::Watch>(tower); }, false},
    {phrase("pins it, in rapid fire"), pins},
    {phrase("stops its wounds closing"), [](T tower, M monster, H) { return has<sim::Regenerate>(monster) && lingers(tower, monster); }},
    {phrase("hurts it past its shield"), [](T tower, M monster, H) { return has<sim::Guard>(monster) && lingers(tower, monster); }},
    {phrase("hurts it underground too"), [](T tower, M monster, H) { return has<sim::Burrow>(monster) && lingers(tower, monster); }},
    {phrase("kills it at a safe distance"), [](T tower, M monster, H) { return outrangesItsBlast(tower, monster); }},
    {phrase("holds it up"), [](T tower, M monster, H) {
         return has<sim::Garrison>(tower) && canBeHeld(monster) && (monster.speed >= fastSpeed || has<sim::Sap>(monster));
     }, false},
    {phrase("finds it with a burst"), [](T tower, M monster, H) { return has<sim::Unseen>(monster) && has<sim::Splash>(tower); }},
    {phrase("bursts where it dodges to"), [](T tower, M monster, H table) { return has<sim::Evade>(monster) && has<sim::Splash>(tower) && table.scatter > 0; }},
    {phrase("breaks a barrier in one blow"), [](T tower, M monster, H) {
         const auto* barrier = sim::findEffect<sim::Barrier>(monster.effects);
         return barrier != nullptr && tower.damage >= barrier->amount;
     }},
    {phrase("kills it with one shot"), [](T tower, M monster, H table) {
         return table.pinned > 0 && (monster.channels || monster.weapon) && sim::damageTo(tower, monster) >= monster.health;
     }},
    {phrase("hits it harder"), [](T tower, M monster, H) { return sim::damageTo(tower, monster) > tower.damage; }},
    {phrase("is made for fliers"), [](T tower, M, H) { return tower.hurts == sim::Hurts::Air; }},
    {phrase("pierces its armour"), [](T tower, M monster, H) { return monster.armour >= thickArmour && has<sim::Pierce>(tower); }},
    {phrase("poisons it through armour"),
     [](T tower, M monster, H) { return monster.armour >= thickArmour && poisons(tower, monster); }},
    {phrase("burns it through armour"), [](T tower, M monster, H) { return monster.armour >= thickArmour && burns(tower, monster); }},
    {phrase("hits many at once"), [](T tower, M monster, H) { return monster.health <= frailHealth && strikesMany(tower); }},
    {phrase("catches its young together"),
     [](T tower, M monster, H) {
         return has<sim::Split>(monster) && !monster.boss && strikesMany(tower);
     }},
    {phrase("clears what it summons"), [](T tower, M monster, H) { return has<sim::Summon>(monster) && strikesMany(tower); }},
    {phrase("slows it down"), [](T tower, M monster, H) { return monster.speed >= fastSpeed && has<sim::Slow>(tower) && !sim::isImmune(monster, sim::Hindrance::Slow); }},
    {phrase("outranges it"), [](T tower, M monster, H) { return monster.weapon && tower.range >= monster.weapon->range + 1; }},
    {phrase("keeps towers steady under its fire"),
     [](T tower, M monster, H) { return monster.weapon && (has<sim::Steady>(tower) || has<sim::Shield>(tower)); }, false},
    {phrase("makes it brittle"), [](T tower, M monster, H) { return monster.health >= toughHealth && has<sim::Expose>(tower); }},
    {phrase("hits harder than it heals"),
     [](T tower, M monster, H) {
         return (has<sim::Heal>(monster) || has<sim::Regenerate>(monster)) && sim::damageTo(tower, monster) >= heavyDamage;
     }},
    {phrase("draws its fire"), [](T tower, M monster, H) { return has<sim::Garrison>(tower) && monster.weapon && !monster.weapon->siege; }, false},
    {phrase("shoots quickly"),
     [](T tower, M monster, H) {
         return tower.reload <= quickReload && monster.armour < thickArmour && monster.health < toughHealth;
     }},
    {phrase("reaches it in the air"), [](T tower, M monster, H) { return monster.flying && !has<sim::Slow>(tower); }},
    {phrase("hits it in a crowd"),
     [](T tower, M monster, H) { return !monster.boss && monster.armour < thickArmour && strikesMany(tower); }},
    {phrase("holds it up"), [](T tower, M monster, H) { return has<sim::Garrison>(tower) && canBeHeld(monster); }, false},
    {phrase("wears it down with heavy shots"), [](T tower, M monster, H) { return monster.health >= toughHealth && sim::damageTo(tower, monster) >= 3 * heavyDamage; }},
});

} // namespace

bool pins(const TowerKind& tower, const MonsterKind& monster, const sim::HitTable& table) {
    const auto* suppress = sim::findEffect<sim::Suppress>(tower.effects);
    const double rattle = table.rattle * table.rapidRattle * (suppress != nullptr ? suppress->factor : 1);
    return table.pinned > 0 && (monster.channels || (monster.weapon && monster.weapon->windUp > 0)) &&
           !sim::isImmune(monster, sim::Hindrance::Pin) &&
           rattle >= 2.5 * table.recover * tower.reload * table.rapidReload;
}

std::vector<Answer> answersTo(const sim::Level& level, sim::MonsterKindId monster) {
    const MonsterKind& kind = level.rules[monster];
    const std::vector<sim::TowerKindId> kinds = sim::obtainableKinds(level);
    std::vector<Answer> answers;
    std::vector<bool> answered(level.rules.towers.size());
    for (const Reason& reason : reasons) {
        for (const sim::TowerKindId id : kinds) {
            const TowerKind& tower = level.rules[id];
            if (!answered[sim::indexOf(tower.family)] &&
                (!reason.needsToHurt || sim::canHurt(tower.hurts, kind.flying)) &&
                reason.holds(tower, kind, level.rules.hit)) {
                answered[sim::indexOf(tower.family)] = true;
                answers.push_back({id, reason.why});
            }
        }
    }
    return answers;
}

} // namespace waymark::lab
