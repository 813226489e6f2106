#include "sim/combat/firing.hpp"

#include "sim/combat/aiming.hpp"
#include "sim/combat/monster_fire.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/lookout.hpp"
#include "sim/crowd/nearby.hpp"

#include <algorithm>
#include <utility>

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

Slot retarget(State& state, Tower& tower, Events& events) {
    const Pick pick = pickTarget(state, tower);
    if (pick.slot == noSlot) {
        tower.target = MonsterId::None;
    } else if (pick.slot != slotOf(state, tower.target)) {
        tower.target = state.monsters.id[pick.slot];
        tower.misses = 0;
        events.push_back(eventBetween(state, EventType::Target, tower, pick.slot));
        events.back().value = pick.score;
    }
    return pick.slot;
}

bool isInSight(const State& state, const Tower& tower, const TowerCache& cache, Slot slot) {
    return slot != noSlot && seesMonster(state, centreOf(tower.at), cache.range, cache.hurts, cache.sight, slot);
}

/// An arc tangent is slow, so it decides only near the edge.
bool isWithinArc(const State& state, const Tower& tower, const TowerCache& cache, Vec2 bearing) {
    const double spare = dot(tower.aim, bearing) - cache.arcCosine;
    return std::abs(spare) > 1e-2 ? spare > 0
                                  : degreesBetween(tower.aim, bearing) <= state.rules()[tower.kind].arc + slack;
}

Tick ticksToScoring(const TowerCache& cache, Tick now) {
    return scoringPeriod - static_cast<Tick>(static_cast<std::uint64_t>(now + cache.phase) % scoringPeriod);
}

// Each of the next few does what a tower does on this tick, and says how soon it might next do anything.

/// For one that is locked on, and has done all else.
Tick keepFollowing(const State& state, const Tower& tower, const TowerCache& cache) {
    return std::min(ticksToScoring(cache, state.tick), std::min(tower.readyAt, cache.lock.until + 1) - state.tick);
}

[[gnu::noinline, gnu::flatten]] Tick turnAndFire(State& state, std::size_t place, Slot slot, Events& events) {
    Tower& tower = state.towers[place];
    const TowerCache& cache = state.index.towers[place];
    const Vec2 bearing = bearingTo(tower, positionOf(state, slot));
    tower.aim = turnToward(tower.aim, bearing, cache.turnStep);
    if (state.tick >= tower.readyAt && isWithinArc(state, tower, cache, bearing)) {
        shoot(state, tower, slot, events);
    }
    if (tower.aim != bearing) {
        return 1;
    }
    lockOn(state, place, slot);
    return keepFollowing(state, tower, cache);
}

Tick aimAndFire(State& state, std::size_t place, Events& events) {
    Tower& tower = state.towers[place];
    TowerCache& cache = state.index.towers[place];
    const Tick wait = ticksToScoring(cache, state.tick);
    const bool scores = wait == scoringPeriod;
    if (tower.target == MonsterId::None &&
        (!scores || isAllClear(state, cache.lookout, centreOf(tower.at), cache.range, cache.hurts))) {
        return std::max(wait, cache.lookout.until + 1 - state.tick);
    }
    Slot slot = slotOf(state, tower.target);
    if (scores || !isInSight(state, tower, cache, slot)) {
        slot = retarget(state, tower, events);
    }
    return slot != noSlot ? turnAndFire(state, place, slot, events) : wait;
}

Tick followAndFire(State& state, std::size_t place, Events& events) {
    Tower& tower = state.towers[place];
    TowerCache& cache = state.index.towers[place];
    const Slot slot = state.index.lockedOn[place];
    if (ticksToScoring(cache, state.tick) == scoringPeriod) {
        recallAim(state, tower, cache.lock, slot);
        if (const Slot best = retarget(state, tower, events); best != slot) {
            unlock(state.index, place);
            return turnAndFire(state, place, best, events);
        }
    }
    if (state.tick >= tower.readyAt) {
        tower.aim = aimByLock(state, tower, cache.lock, slot);
        shoot(state, tower, slot, events);
    }
    return keepFollowing(state, tower, cache);
}

Tick attendTo(State& state, std::size_t place, Events& events) {
    Tower& tower = state.towers[place];
    const TowerCache& cache = state.index.towers[place];
    Tick wait = Alarms::longest;
    if (cache.range == 0) {
        return wait; // A wall.
    }
    if (tower.health < cache.fullHealth && (cache.support.mend > 0 || !tower.working())) {
        tendTower(state, tower, events);
        wait = tower.working() ? 1 : tower.recoversAt - state.tick;
    }
    if (state.tick <= cache.lock.until) {
        return std::min(wait, followAndFire(state, place, events));
    }
    if (state.index.lockedOn[place] != noSlot) {
        recallAim(state, tower, cache.lock, state.index.lockedOn[place]);
        unlock(state.index, place);
    }
    if (!tower.working() || cache.hurts == Hurts::Nothing) {
        return wait;
    }
    return std::min(wait, isStunned(state, tower) ? tower.stunnedUntil - state.tick : aimAndFire(state, place, events));
}

[[gnu::noinline]] void wakeFollowersOfTheDisturbed(Index& index) {
    for (const std::uint32_t place : index.spots) {
        if (const Slot slot = index.lockedOn[place]; slot != noSlot && index.followed[slot] == 0) {
            wakeTower(index, place);
        }
    }
}

/// A tower that has recovered may mend those after it on the same tick, whether or not they were due.
[[gnu::noinline]] void attendToAllAfter(State& state, std::size_t recovered, Events& events) {
    for (auto place = static_cast<std::uint32_t>(recovered + 1); place < state.towers.size(); ++place) {
        state.index.firing.set(place, attendTo(state, place, events));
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

void towersFire(State& state, Events& events) {
    Index& index = state.index;
    if (std::exchange(index.anyDisturbed, false)) {
        wakeFollowersOfTheDisturbed(index);
    }
    index.firing.ring(
        [&](std::uint32_t place) {
            const bool worked = state.towers[place].working();
            index.firing.set(place, attendTo(state, place, events));
            if (!worked && state.towers[place].working()) {
                attendToAllAfter(state, place, events);
            }
        },
        [&](std::uint32_t place) {
            prefetch(state.towers[place], index.towers[place].fullHealth, index.towers[place].lock);
            if (const Slot slot = index.lockedOn[place]; slot != noSlot) {
                prefetch(index.course[slot], index.incoming[slot], state.monsters.health[slot]);
            }
        });
}

} // namespace waymark::sim
