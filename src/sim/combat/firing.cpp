#include "sim/combat/firing.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/monster_fire.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/combat/tracking.hpp"
#include "sim/crowd/nearby.hpp"

#include <algorithm>
#include <optional>

namespace waymark::sim {
namespace {

Event eventBetween(const State& state, EventType type, const Tower& tower, Slot slot) {
    Event event = eventAbout(state, type, slot);
    event.tower = tower.id;
    event.towerKind = tower.kind;
    event.from = centreOf(tower.at);
    return event;
}

/// Lets the others round a target feel a shot of rapid fire.
void spray(State& state, const TowerKind& kind, Slot target) {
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

[[gnu::noinline]] void shoot(State& state, Tower& tower, Slot slot, Events& events) {
    tower.readyAt = state.tick + reloadTicks(state, tower);
    shootOnce(state, tower, slot, 0, events);
    if (state.rules()[tower.kind].multishot > 1) {
        int number = 0;
        for (const Pick& other : pickOtherTargets(state, tower)) {
            shootOnce(state, tower, other.slot, ++number, events);
        }
    }
}

[[gnu::noinline]] Slot retarget(State& state, Tower& tower, Events& events) {
    const Pick pick = monsterCount(state) > 0 ? pickTarget(state, tower) : Pick{};
    if (pick.slot == noSlot) {
        tower.target = MonsterId::None;
    } else if (state.monsters.id[pick.slot] != tower.target) {
        tower.target = state.monsters.id[pick.slot];
        tower.misses = 0;
        events.push_back(eventBetween(state, EventType::Target, tower, pick.slot));
        events.back().value = pick.score;
    }
    return pick.slot;
}

bool isInSight(const State& state, const Tower& tower, TowerCache& cache, Vec2 position, bool flying) {
    return within(centreOf(tower.at), position, cache.range) &&
           (flying || cache.sight.follows(position) || !rockBetween(state.level->map, centreOf(tower.at), position));
}

void aimAndFire(State& state, Tower& tower, TowerCache& cache, bool scores, Events& events) {
    Slot slot = noSlot;
    Vec2 position;
    if (!scores) {
        bool flying = cache.track.flying;
        if (const std::optional<double> along = trackedAlong(state, cache.track, tower.target)) {
            slot = cache.track.slot;
            position = cache.track.positionAt(*along);
        } else if (const Slot target = slotOf(state, tower.target);
                   target != noSlot && canSee(cache.hurts, whereaboutsOf(state, target))) {
            slot = target;
            position = startTracking(state, cache.track, slot);
            flying = has(whereaboutsOf(state, slot), Whereabouts::Air);
        }
        scores = slot == noSlot || !isInSight(state, tower, cache, position, flying);
    }
    if (scores) {
        slot = retarget(state, tower, events);
        if (slot == noSlot) {
            return;
        }
        position = startTracking(state, cache.track, slot);
    }
    const Vec2 bearing = unitOr(position - centreOf(tower.at), tower.aim);
    tower.aim = turnToward(tower.aim, bearing, cache.turnStep);
    if (state.tick >= tower.readyAt && degreesBetween(tower.aim, bearing) <= state.rules()[tower.kind].arc + slack) {
        shoot(state, tower, slot, events);
    }
}

} // namespace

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

[[gnu::flatten]] void towersFire(State& state, Events& events) {
    const auto scoringPhase = static_cast<std::uint8_t>((scoringPeriod - state.tick % scoringPeriod) % scoringPeriod);
    Tower* const towers = state.towers.data();
    TowerCache* const caches = state.index.towers.data();
    for (const std::uint32_t place : state.index.spots) {
        Tower& tower = towers[place];
        TowerCache& cache = caches[place];
        if (tower.health < cache.fullHealth) {
            tendTower(state, tower, events);
        }
        const bool scores = cache.phase == scoringPhase;
        if ((scores || tower.target != MonsterId::None) && tower.working() && cache.hurts != Hurts::Nothing &&
            !isStunned(state, tower)) {
            aimAndFire(state, tower, cache, scores, events);
        }
    }
}

} // namespace waymark::sim
