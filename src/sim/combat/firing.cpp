#include "sim/combat/firing.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// What an armed monster would shoot at: a tower, or with none the hero.
struct Victim {
    Tower* tower = nullptr;
    Vec2 position;
    double squareDistance = 0;
};

bool seesTower(const State& state, Vec2 from, const MonsterKind& kind, std::size_t place) {
    const Tower& tower = state.towers[place];
    return tower.working() && sees(state.level->map, from, kind.weapon->range, centreOf(tower.at),
                                   kind.flying || state.index.towers[place].sight.isOpen(from));
}

/// The nearest that it sees. Ties go to the oldest tower, and to a tower before the hero.
std::optional<Victim> findVictim(State& state, Vec2 from, const MonsterKind& kind) {
    std::optional<Victim> best;
    const auto victimAt = [&](Tower* tower, Vec2 position) {
        return Victim{tower, position, dot(position - from, position - from)};
    };
    const auto isNearer = [&](const Victim& other) {
        return !best || other.squareDistance < best->squareDistance ||
               (other.squareDistance == best->squareDistance && other.tower != nullptr &&
                other.tower->id < best->tower->id);
    };
    forEachTowerNear(state, from, kind.weapon->range, [&](std::size_t place) {
        const Victim tower = victimAt(&state.towers[place], centreOf(state.towers[place].at));
        if (isNearer(tower) && seesTower(state, from, kind, place)) {
            best = tower;
        }
    });
    if (heroOf(state) && heroOf(state)->standing()) {
        const Victim hero = victimAt(nullptr, heroOf(state)->position);
        if (isNearer(hero) && sees(state.level->map, from, kind.weapon->range, hero.position, kind.flying)) {
            best = hero;
        }
    }
    return best;
}

[[gnu::noinline]] void fireAt(State& state, Slot slot, const Victim& victim, Events& events) {
    const Weapon& weapon = *kindOf(state, slot).weapon;
    state.monsters.readyAt[slot] = state.tick + std::max<Tick>(toTicks(weapon.reload), 1);
    Event shot = eventAbout(state, victim.tower != nullptr ? EventType::Attack : EventType::HeroAttack, slot);
    shot.from = shot.at;
    shot.at = victim.position;
    Support support;
    if (victim.tower != nullptr) {
        shot.tower = victim.tower->id;
        shot.towerKind = victim.tower->kind;
        support = cacheOf(state, *victim.tower).support;
    }
    rattle(victim.tower != nullptr ? victim.tower->nerve : heroOf(state)->nerve, state.rules().hit, state.tick,
           support.steady.calm);
    if (rollShot(shot, oddsOf(state, slot, victim.position), rollOf(state, shot.monster), events)) {
        state.index.blows.push_back({shot.tower, weapon.damage * (1 - support.shield.amount)});
    }
}

Event eventBetween(const State& state, EventType type, const Tower& tower, Slot slot) {
    Event event = eventAbout(state, type, slot);
    event.tower = tower.id;
    event.towerKind = tower.kind;
    event.from = centreOf(tower.at);
    return event;
}

[[gnu::noinline]] void shoot(State& state, Tower& tower, Slot slot, Events& events) {
    const Event shot = eventBetween(state, EventType::Shot, tower, slot);
    tower.readyAt = state.tick + reloadTicks(state, tower);
    ++tower.tally.shots;
    ++state.shots;
    shootAt(state, slot);
    if (rollShot(shot, oddsOf(state, tower, slot), rollOf(state, tower.at), events)) {
        ++tower.tally.hits;
        ++state.hits;
        launch(state, tower, shot.monster, shot.at);
    }
}

[[gnu::noinline]] Slot retarget(State& state, Tower& tower, Events& events) {
    const Pick pick = monsterCount(state) > 0 ? pickTarget(state, tower) : Pick{};
    if (pick.slot == noSlot) {
        tower.target = MonsterId::None;
    } else if (state.monsters.id[pick.slot] != tower.target) {
        tower.target = state.monsters.id[pick.slot];
        events.push_back(eventBetween(state, EventType::Target, tower, pick.slot));
        events.back().value = pick.score;
    }
    return pick.slot;
}

/// The position of a tower's target: the same as poseOf's, bit for bit.
Vec2 follow(const State& state, TargetCache& track, MonsterId monster, Slot slot) {
    const bool queued = state.index.presence[slot] == Presence::Queued;
    if (queued && track.monster == monster) {
        if (const double along = covered(state.tick - track.since, track.speed); along < track.end) {
            return track.from + track.direction * (along - track.start);
        }
    }
    track.flying = kindOf(state, slot).flying;
    if (!queued) {
        track.monster = MonsterId::None;
        return state.index.pose[slot].position;
    }
    const Path& path = pathOf(state, slot);
    const double along = distanceOf(state, slot);
    const Segment& segment = path.segmentAt(along);
    track = {.monster = monster,
             .flying = track.flying,
             .since = state.monsters.since[slot],
             .speed = state.monsters.pace[slot],
             .from = segment.from,
             .direction = segment.direction,
             .start = segment.start,
             .end = segment.start + segment.length - 1000 * slack};
    return path.poseOn(segment, along).position;
}

void aimAndFire(State& state, Tower& tower, const TowerKind& kind, TowerCache& cache, bool scores, Events& events) {
    const Vec2 from = centreOf(tower.at);
    Slot slot = slotOf(state, tower.target);
    Vec2 position;
    if (!scores && slot != noSlot) {
        position = follow(state, cache.track, tower.target, slot);
        const bool flying = cache.track.flying;
        scores = !canHurt(kind.hurts, flying) ||
                 !sees(state.level->map, from, kind.range, position, flying || cache.sight.isOpen(position));
    }
    if (scores || slot == noSlot) {
        slot = retarget(state, tower, events);
        if (slot == noSlot) {
            return;
        }
        position = follow(state, cache.track, tower.target, slot);
    }
    const Vec2 bearing = unitOr(position - from, tower.aim);
    tower.aim = turnToward(tower.aim, bearing, cache.turnStep);
    if (state.tick >= tower.readyAt && degreesBetween(tower.aim, bearing) <= kind.arc + slack) {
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

void shootAt(State& state, Slot slot) {
    if (kindOf(state, slot).weapon) {
        rattle(state.monsters.nerve[slot], state.rules().hit, state.tick);
    }
}

[[gnu::flatten]] void monstersFire(State& state, Events& events) {
    for (const Slot slot : state.index.loose) {
        const MonsterKind& kind = kindOf(state, slot);
        if (!kind.weapon) {
            continue;
        }
        const bool reloaded = state.tick >= state.monsters.readyAt[slot];
        const Vec2 from = state.index.pose[slot].position;
        // While it reloads, all that matters is whether it sees any.
        const std::size_t last = state.index.victim[slot];
        if (!reloaded && last < state.towers.size() && seesTower(state, from, kind, last)) {
            state.monsters.firing[slot] = 1;
            continue;
        }
        const std::optional<Victim> victim = findVictim(state, from, kind);
        state.monsters.firing[slot] = victim ? 1 : 0;
        if (victim && victim->tower != nullptr) {
            state.index.victim[slot] = static_cast<std::uint16_t>(victim->tower - state.towers.data());
        }
        if (victim && reloaded) {
            fireAt(state, slot, *victim, events);
        }
    }
}

[[gnu::flatten]] void towersFire(State& state, Events& events) {
    const auto scoringPhase = static_cast<std::uint8_t>((scoringPeriod - state.tick % scoringPeriod) % scoringPeriod);
    const Rules& rules = state.rules();
    for (std::size_t place = 0; place < state.towers.size(); ++place) {
        Tower& tower = state.towers[place];
        const TowerKind& kind = rules[tower.kind];
        TowerCache& cache = state.index.towers[place];
        if (tower.health < kind.health) {
            tendTower(state, tower, events);
        }
        const bool scores = cache.phase == scoringPhase;
        if ((scores || tower.target != MonsterId::None) && tower.working() && kind.hurts != Hurts::Nothing) {
            aimAndFire(state, tower, kind, cache, scores, events);
        }
    }
}

} // namespace waymark::sim
