#include "sim/combat/damage.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/ailments.hpp"
#include "sim/crowd/crowd.hpp"

#include <algorithm>

namespace waymark::sim {

double shareTaken(const MonsterKind& kind, std::string_view damageType) {
    double share = 1;
    forEachEffect(kind.effects, [&](const Absorbs auto& ability) { share *= ability.shareTaken(damageType); });
    return share;
}

double lingeringDamage(Ailment ailment, double amount, const MonsterKind& kind) {
    return amount * shareTaken(kind, ailment == Ailment::Burn ? fireDamage : poisonDamage);
}

double damageTo(const Attack& attack, const MonsterKind& kind) {
    if (!canHurt(attack.hurts, kind.flying)) {
        return 0;
    }
    Hit hit{attack.damage, kind.armour, kind.flying, kind.weapon.has_value(), kind.armour > 0};
    forEachEffect(attack.effects, [&](const AdjustsHit auto& effect) { effect.adjust(hit); });
    return hit.damage * (1 - hit.armour) * (kind.effects.empty() ? 1 : shareTaken(kind, attack.typeOfDamage()));
}

double damageNow(const State& state, const Attack& attack, Vec2 from, Slot slot) {
    const MonsterKind& kind = kindOf(state, slot);
    double damage = damageTo(attack, kind) * (1 + state.index.exposed[slot]);
    forEachEffect(kind.effects,
                  [&](const Deflects auto& ability) { damage *= ability.deflection(MonsterView(state, slot), from); });
    return damage;
}

const Attack& attackOf(const State& state, const Shot& shot) {
    if (shot.source == Source::Unit) {
        const UnitKind& kind = shot.tower == TowerId::None
                                   ? *state.level->hero
                                   : state.rules()[findEffect<Garrison>(state.rules()[shot.kind].effects)->unit];
        return shot.skill > 0 ? static_cast<const Attack&>(kind.skills[shot.skill - 1]) : kind;
    }
    return shot.source == Source::Spell ? static_cast<const Attack&>(state.rules()[shot.spell])
                                        : state.rules()[shot.kind];
}

double damageInFlight(const State& state, Slot slot) {
    double damage = 0;
    for (const Shot& shot : state.inFlight) {
        damage +=
            shot.target == state.monsters.id[slot] ? damageNow(state, attackOf(state, shot), shot.position, slot) : 0;
    }
    return damage;
}

Tally* tallyOf(State& state, TowerId id) {
    Tower* tower = findTower(state, id);
    return tower != nullptr ? &tower->tally : nullptr;
}

double wound(State& state, Slot slot, double damage, Tally* tally) {
    double& barrier = state.monsters.status[slot].barrier;
    const double health = state.monsters.health[slot];
    const double stopped = std::min(barrier, damage);
    const double taken = std::min(health, damage - stopped);
    barrier -= stopped;
    lowerHealth(state, slot, health - taken);
    // Only the blow that takes the last of its health counts as the kill.
    const bool kills = taken > 0 && taken == health;
    if (kills) {
        state.index.dying.push_back(slot);
    }
    if (tally != nullptr) {
        tally->damage += stopped + taken;
        tally->kills += kills ? 1 : 0;
    }
    return stopped + taken;
}

[[gnu::noinline, gnu::flatten]] void poisonAndBurn(State& state) {
    state.index.wasting.ring(
        [&](Slot slot) {
            state.afflictions.forEachActing(state.monsters.id[slot], [&](const Affliction& laid) {
                if (lingers(laid.ailment)) {
                    wound(state, slot, lingeringDamage(laid.ailment, laid.amount, kindOf(state, slot)) / ticksPerSecond,
                          tallyOf(state, laid.tower));
                    state.index.wasting.set(slot);
                }
            });
        },
        [&](Slot slot) {
            prefetch(state.monsters.health[slot], state.monsters.status[slot].barrier, state.monsters.kind[slot]);
        });
}

} // namespace waymark::sim
