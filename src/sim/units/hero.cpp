#include "sim/units/hero.hpp"

#include "sim/combat/firing.hpp"
#include "sim/combat/threat.hpp"
#include "sim/crowd/nearby.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

void walk(Unit& hero, double stride) {
    while (!hero.route.empty()) {
        const Vec2 leg = hero.route.front() - hero.position;
        hero.facing = unitOr(leg, hero.facing);
        if (length(leg) > stride + slack) {
            hero.position = hero.position + hero.facing * stride;
            return;
        }
        stride = std::max(stride - length(leg), 0.0);
        hero.position = hero.route.front();
        hero.route.erase(hero.route.begin());
    }
}

/// Keeps the walker that he holds until its time is up, then takes the oldest in reach.
MonsterId whomToHold(State& state, const Unit& hero) {
    const Tick limit = toTicks(state.level->hero->hold);
    if (const Slot held = slotOf(state, hero.holding); held != noSlot && state.monsters.held[held] < limit) {
        return hero.holding;
    }
    for (const Slot slot : monstersNear(state, hero.position, holdingReach, Hurts::Ground)) {
        if (kindOf(state, slot).movement == Movement::Walk && state.monsters.held[slot] < limit) {
            return state.monsters.id[slot];
        }
    }
    return MonsterId::None;
}

} // namespace

void moveHero(State& state, Events& events) {
    const HeroPost& post = *state.level->hero;
    Unit& hero = *heroOf(state);
    if (!hero.standing()) {
        if (state.tick < hero.returnsAt) {
            return;
        }
        hero = {.position = centreOf(post.at), .health = post.health, .tally = hero.tally};
        events.push_back({.tick = state.tick, .type = EventType::HeroBack, .at = hero.position});
    }
    walk(hero, covered(1, post.speed));
    hero.holding = hero.route.empty() ? whomToHold(state, hero) : MonsterId::None;
    if (const Slot held = slotOf(state, hero.holding); held != noSlot) {
        state.index.blows.push_back({TowerId::None, kindOf(state, held).strike / ticksPerSecond});
    } else if (!isUnderFire(hero.nerve, state.tick)) {
        hero.health = std::min(hero.health + post.regain / ticksPerSecond, post.health);
    }
}

void heroFights(State& state, Events& events) {
    Unit& hero = *heroOf(state);
    const Slot slot = hero.standing() ? pickTarget(state, hero).slot : noSlot;
    hero.target = slot != noSlot ? state.monsters.id[slot] : MonsterId::None;
    if (slot == noSlot) {
        return;
    }
    Event shot = eventAbout(state, EventType::HeroShot, slot);
    shot.from = hero.position;
    if (hero.route.empty()) {
        hero.facing = unitOr(shot.at - hero.position, hero.facing);
    }
    if (state.tick < hero.readyAt) {
        return;
    }
    hero.readyAt = state.tick + std::max<Tick>(toTicks(state.level->hero->reload), 1);
    ++hero.tally.shots;
    shootAt(state, slot);
    if (rollShot(shot, oddsOf(state, hero, slot), heroRoll(state), events)) {
        ++hero.tally.hits;
        state.inFlight.push_back({.source = Source::Hero,
                                  .target = hero.target,
                                  .position = hero.position,
                                  .goal = shot.at,
                                  .firedAt = state.tick,
                                  .landsAt = state.tick});
    }
}

void hurtHero(State& state, double damage, Events& events) {
    Unit& hero = *heroOf(state);
    if (!hero.standing()) {
        return;
    }
    hero.health = std::max(hero.health - damage, 0.0);
    if (!hero.standing()) {
        hero.returnsAt = state.tick + toTicks(state.level->hero->downtime);
        hero.route.clear();
        hero.target = hero.holding = MonsterId::None;
        events.push_back({.tick = state.tick, .type = EventType::HeroFell, .at = hero.position});
    }
}

} // namespace waymark::sim
