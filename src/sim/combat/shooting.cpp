#include "sim/combat/shooting.hpp"

#include "sim/combat/nerve.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/nearby.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// Lets the others round a target feel a shot of rapid fire.
[[gnu::noinline]] void spray(State& state, const TowerKind& kind, Slot target) {
    const HitTable& table = state.rules().hit;
    for (const Slot other : monstersNear(state, positionOf(state, target), table.rapidSpray, kind.hurts)) {
        if (other != target) {
            shootAt(state, other, kind, table.rapidRattle);
        }
    }
}

/// `number` is its place in the volley.
void shootOnce(State& state, Tower& tower, Slot slot, int number, Events& events) {
    const Event shot = eventBetween(state, EventType::Shot, tower, slot);
    ++tower.tally.shots;
    ++state.shots;
    const TowerKind& kind = state.rules()[tower.kind];
    const HitTable& table = state.rules().hit;
    shootAt(state, slot, kind, tower.fire == FireMode::Rapid ? table.rapidRattle : 1);
    if (tower.fire == FireMode::Rapid && table.rapidSpray > 0) {
        spray(state, kind, slot);
    }
    const double roll = rollOf(state, tower.at, number);
    if (rollShot(shot, oddsOf(state, tower, slot), roll, events)) {
        ++tower.tally.hits;
        ++state.hits;
        launch(state, tower, shot.monster, shot.at);
        return;
    }
    if (table.ranging > 0 && number == 0) {
        tower.misses = std::min(tower.misses + 1, mostRangingMisses);
    }
    if (table.scatter > 0 && findEffect<Splash>(kind.effects) != nullptr) {
        launch(state, tower, MonsterId::None, shot.at + scatterOf(table, roll));
    }
}

} // namespace

[[gnu::noinline, gnu::flatten]] void shoot(State& state, Tower& tower, Slot slot, Events& events) {
    tower.readyAt = state.tick + reloadTicks(state, tower);
    shootOnce(state, tower, slot, 0, events);
    if (state.rules()[tower.kind].multishot > 1) {
        int number = 0;
        for (const Pick& other : pickOtherTargets(state, tower)) {
            shootOnce(state, tower, other.slot, ++number, events);
        }
    }
}

bool rollShot(Event shot, const Odds& odds, double roll, Events& events) {
    shot.value = odds.chance();
    shot.hit = roll < shot.value;
    if (!shot.hit) {
        shot.cause = largestCause(odds);
    }
    events.push_back(shot);
    return shot.hit;
}

void shootAt(State& state, Slot slot, const Attack& attack, double force) {
    if (const MonsterKind& kind = kindOf(state, slot); kind.weapon || kind.channels) {
        forEachEffect(attack.effects, [&](const Rattles auto& effect) { force *= effect.rattling(); });
        const double calm = std::min(ailmentOf(state, state.monsters.id[slot], Ailment::Embolden), 1.0);
        rattle(state.monsters.nerve[slot], state.rules().hit, state.tick, calm, force);
        if (state.monsters.nerve[slot].composure < state.rules().hit.pinned) {
            state.index.pacing.set(slot);
        }
    }
}

Event eventBetween(const State& state, EventType type, const Tower& tower, Slot slot) {
    Event event = eventAbout(state, type, slot);
    event.tower = tower.id;
    event.towerKind = tower.kind;
    event.from = centreOf(tower.at);
    return event;
}

} // namespace waymark::sim
