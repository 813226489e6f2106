#include "sim/abilities/ability.hpp"
#include "sim/abilities/stages.hpp"
#include "sim/combat/cover.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/shooting.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/ailments.hpp"
#include "sim/crowd/nearby.hpp"

namespace waymark::sim {

Impact::Impact(State& state, const Shot& shot, Events& events)
    : state_(state), shot_(shot), events_(events), attack_(attackOf(state, shot)),
      tally_(shot.source == Source::Unit && shot.tower == TowerId::None ? &heroOf(state)->tally
                                                                        : tallyOf(state, shot.tower)),
      target_(slotOf(state, shot.target)) {}

[[gnu::noinline, gnu::flatten]] void Impact::land() {
    std::vector<Slot>& struck = state_.index.struckInOrder;
    if (target_ != noSlot && !canHurt(attack_.hurts, whereaboutsOf(state_, target_))) {
        target_ = noSlot; // It went underground meanwhile.
    }
    if (target_ != noSlot) {
        strike(target_, 1);
    }
    if (shot_.source == Source::Spell) {
        const Splash area{state_.rules()[shot_.spell].radius, 1};
        reportBurst(EventType::SpellLanded, area.radius);
        area.strikeAround(*this);
        if (forEachEffect(attack_.effects, [](const Rattles auto&) {})) {
            std::ranges::for_each(struck, [&](Slot slot) { shootAt(state_, slot, attack_); });
        }
        target_ = struck.empty() ? noSlot : struck.front();
    }
    forEachEffect(attack_.effects, [&](const ActsOnLanding auto& effect) { effect.onLanding(*this); });
    forEachEffect(attack_.effects, [&](const ActsAfterLanding auto& effect) { effect.afterLanding(*this); });
    for (const Slot slot : struck) {
        state_.index.struck[slot] = 0;
    }
    struck.clear();
}

Vec2 Impact::point() const {
    return shot_.goal;
}

const std::vector<Slot>& Impact::near(Vec2 centre, double radius) const {
    return monstersNear(state_, centre, radius, attack_.hurts);
}

bool Impact::sees(Slot slot) const {
    return canSee(attack_.hurts, whereaboutsOf(state_, slot));
}

bool Impact::hasStruck(Slot slot) const {
    return state_.index.struck[slot] != 0;
}

[[gnu::noinline, gnu::flatten]] void Impact::strike(Slot slot, double share) {
    state_.index.struck[slot] = 1;
    state_.index.struckInOrder.push_back(slot);
    hurt(slot, share);
    forEachEffect(attack_.effects, [&](const ActsOnStrike auto& effect) { effect.onStrike(*this, slot); });
}

void Impact::hurt(Slot slot, double share) {
    const double damage = damageNow(state_, attack_, shot_.position, slot) * share;
    const double taken = wound(state_, slot, damage, tally_);
    if (taken > 0) {
        report(eventAbout(state_, EventType::Damage, slot, taken), shot_.position);
    }
    if (taken < damage && state_.monsters.health[slot] == 0 && carriesDamage(kindOf(state_, slot))) {
        state_.index.overkills.push_back({slot, share * (damage - taken) / damage, shot_});
    }
}

void Impact::afflict(Slot slot, Ailment ailment, double amount, double duration) const {
    afflictSoon(state_, slot, ailment, amount, duration, shot_.tower);
}

void Impact::lightBrush(Vec2 at) const {
    sim::lightBrush(state_, tileOf(at), events_);
}

void Impact::laySmoke(double radius, double duration) const {
    sim::laySmoke(state_, point(), radius, duration, events_);
}

void Impact::reportBurst(EventType type, double radius) const {
    report({.tick = state_.tick, .type = type, .at = point(), .value = radius}, shot_.position);
}

void Impact::reportLeap(Vec2 from, Slot to) const {
    report(eventAbout(state_, EventType::Leap, to), from);
}

void Impact::report(Event event, Vec2 from) const {
    event.tower = shot_.tower;
    event.towerKind = shot_.kind;
    event.spell = shot_.spell;
    event.skill = static_cast<std::uint8_t>(shot_.skill);
    event.from = from;
    events_.push_back(event);
}

} // namespace waymark::sim
