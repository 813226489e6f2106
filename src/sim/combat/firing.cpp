#include "sim/combat/firing.hpp"

#include "sim/combat/aiming.hpp"
#include "sim/combat/monster_fire.hpp"
#include "sim/combat/shooting.hpp"
#include "sim/combat/tenure.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/lookout.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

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

/// The first tick from a given one on which a tower scores.
Tick scoringFrom(const TowerCache& cache, Tick tick) {
    const auto periods = static_cast<std::uint64_t>(tick + cache.phase + scoringPeriod - 1) / scoringPeriod;
    return static_cast<Tick>(periods * scoringPeriod) - cache.phase;
}

bool scoresNow(const State& state, const TowerCache& cache) {
    return scoringFrom(cache, state.tick) == state.tick;
}

/// The scoring of one that is locked on. It may lock on to another.
void reconsider(State& state, std::size_t place, Events& events) {
    // One that was turning may face its target by now, as tenure needs.
    const bool wasTurning = state.index.towers[place].lock.turnedTo.has_value();
    if (wasTurning) {
        recallAim(state, place, state.tick - 1);
    }
    if (renewTenure(state, place)) {
        return;
    }
    if (!wasTurning) {
        recallAim(state, place, state.tick - 1);
    }
    if (const Slot best = retarget(state, state.towers[place], events); best != state.index.lockedOn[place]) {
        lockOn(state, place, best);
    }
}

// Each of the next few does what a tower does on this tick, and says how soon it might next do anything.

/// For one that is locked on, and has done any scoring.
Tick turnAndFire(State& state, std::size_t place, Events& events) {
    Tower& tower = state.towers[place];
    const TowerCache& cache = state.index.towers[place];
    const Lock& lock = cache.lock;
    // A turret that faces its target is within any arc.
    if (state.tick >= tower.readyAt &&
        (!lock.turnedTo || isWithinArc(state, tower, cache, turnTo(state, place, state.tick)))) {
        shoot(state, tower, state.index.lockedOn[place], events);
    }
    // Where one that steers has been is soon forgotten, so a turret turns toward it a tick at a time.
    if (lock.steers && lock.turnedTo) {
        recallAim(state, place, state.tick);
        if (lock.turnedTo) {
            return 1;
        }
    }
    const Tick scoring = scoringFrom(cache, std::max(state.tick, lock.tenure.until) + 1);
    return std::min({scoring, tower.readyAt, lock.until + 1}) - state.tick;
}

Tick aimAndFire(State& state, std::size_t place, Events& events) {
    Tower& tower = state.towers[place];
    TowerCache& cache = state.index.towers[place];
    const bool scores = scoresNow(state, cache);
    if (tower.target == MonsterId::None &&
        (!scores || isAllClear(state, cache.lookout, centreOf(tower.at), cache.range, cache.hurts))) {
        return scoringFrom(cache, std::max(state.tick, cache.lookout.until) + 1) - state.tick;
    }
    Slot slot = slotOf(state, tower.target);
    if (scores || !isInSight(state, tower, cache, slot)) {
        slot = retarget(state, tower, events);
    }
    if (slot == noSlot) {
        return scoringFrom(cache, state.tick + 1) - state.tick;
    }
    lockOn(state, place, slot);
    return turnAndFire(state, place, events);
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
        if (state.tick > cache.lock.tenure.until && scoresNow(state, cache)) {
            reconsider(state, place, events);
        }
        return std::min(wait, turnAndFire(state, place, events));
    }
    if (state.index.lockedOn[place] != noSlot) {
        recallAim(state, place, state.tick - 1);
        unlock(state.index, place);
    }
    if (!tower.working() || cache.hurts == Hurts::Nothing) {
        return wait;
    }
    return std::min(wait, isStunned(state, tower) ? tower.stunnedUntil - state.tick : aimAndFire(state, place, events));
}

/// A tower that has recovered may mend those after it on the same tick, whether or not they were due.
[[gnu::noinline]] void attendToAllAfter(State& state, std::size_t recovered, Events& events) {
    for (auto place = static_cast<std::uint32_t>(recovered + 1); place < state.towers.size(); ++place) {
        state.index.firing.set(place, attendTo(state, place, events));
    }
}

} // namespace

[[gnu::noinline, gnu::flatten]] void towersFire(State& state, Events& events) {
    Index& index = state.index;
    index.firing.ring(
        [&](std::uint32_t place) {
            const bool worked = state.towers[place].working();
            index.firing.set(place, attendTo(state, place, events));
            if (!worked && state.towers[place].working()) {
                attendToAllAfter(state, place, events);
            }
        },
        [&](std::uint32_t place) {
            prefetch(state.towers[place], index.towers[place].fullHealth, index.towers[place].lock,
                     index.towers[place].turnStep);
            if (const Slot slot = index.lockedOn[place]; slot != noSlot) {
                prefetch(index.course[slot], index.incoming[slot], state.monsters.health[slot]);
            }
        });
}

} // namespace waymark::sim
