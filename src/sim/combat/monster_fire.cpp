#include "sim/combat/monster_fire.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/combat/shooting.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/combat/vigil.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/units/units.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

bool seesTower(const State& state, Vec2 from, const MonsterKind& kind, std::size_t place) {
    const Tower& tower = state.towers[place];
    return tower.working() && sees(state.level->map, from, kind.weapon->range, centreOf(tower.at), kind.flying,
                                   state.index.towers[place].sight, from);
}

void addBlow(State& state, const Tower& tower, Blow blow) {
    blow.tower = tower.id;
    blow.damage *= 1 - cacheOf(state, tower).support.shield;
    state.index.blows.push_back(blow);
}

/// On to the nearest working tower not yet struck; of equals, the oldest.
void leapAmongTowers(State& state, Slot slot, const Tower& first, Blow blow, Events& events) {
    std::vector<const Tower*> struck{&first};
    for (int leap = 0; leap < kindOf(state, slot).weapon->leaps; ++leap) {
        const Vec2 from = centreOf(struck.back()->at);
        const Tower* nearest = nearestWorkingTower(
            state, from, hexReach, [&](const Tower& tower) { return std::ranges::count(struck, &tower) == 0; });
        if (nearest == nullptr) {
            return;
        }
        const Tower& next = *struck.emplace_back(nearest);
        blow.damage *= hexKeep;
        addBlow(state, next, blow);
        Event& hex = events.emplace_back(eventAbout(state, EventType::Hex, next));
        hex.monster = state.monsters.id[slot];
        hex.monsterKind = state.monsters.kind[slot];
        hex.from = from;
    }
}

Event eventBetween(const State& state, EventType type, Slot slot, const Victim& victim) {
    Event event =
        victim.tower != nullptr ? eventAbout(state, type, *victim.tower) : eventAbout(state, type, *victim.unit);
    event.monster = state.monsters.id[slot];
    event.monsterKind = state.monsters.kind[slot];
    event.from = positionOf(state, slot);
    return event;
}

void startReload(State& state, Slot slot) {
    const double factor = reloadFactor(isPinned(state, slot), state.rules().hit);
    state.monsters.readyAt[slot] = state.tick + atLeastATick(kindOf(state, slot).weapon->reload * factor);
}

[[gnu::noinline]] void shootVictim(State& state, Slot slot, const Victim& victim, Events& events) {
    const Weapon& weapon = *kindOf(state, slot).weapon;
    const HitTable& table = state.rules().hit;
    const bool atTower = victim.tower != nullptr;
    const auto place =
        static_cast<std::uint32_t>(atTower ? victim.tower - state.towers.data() : victim.unit - state.units.data());
    startReload(state, slot);
    rattle(atTower ? state.towers[place].nerve : state.units[place].nerve, table, state.tick,
           atTower ? state.index.towers[place].support.calm : 0, weapon.rattle);
    const double roll = rollOf(state, state.monsters.id[slot]);
    const bool hit = rollShot(eventBetween(state, atTower ? EventType::Attack : EventType::UnitAttack, slot, victim),
                              oddsOf(state, slot, victim.position), roll, events);
    const Blow blow{.damage = weapon.damage, .unit = place, .stun = weapon.stun};
    if (weapon.burst > 0 && (hit || table.scatter > 0)) {
        burstAmongDefenders(state, slot, hit ? victim.position : victim.position + scatterOf(table, roll), weapon.burst,
                            blow, events);
    } else if (hit && atTower) {
        addBlow(state, *victim.tower, blow);
    } else if (hit) {
        state.index.blows.push_back(blow);
    }
    if (hit && atTower && weapon.leaps > 0) {
        leapAmongTowers(state, slot, *victim.tower, blow, events);
    }
}

/// For one that has reloaded: starts its wind-up, loses it, or ends it with the shot.
[[gnu::noinline]] void windUp(State& state, Slot slot, const std::optional<Victim>& victim, Events& events) {
    Tick& strikesAt = state.monsters.status[slot].strikesAt;
    const Tick before = strikesAt;
    if (!victim || isPinned(state, slot)) {
        if (std::exchange(strikesAt, 0) > 0) {
            state.monsters.readyAt[slot] = state.tick + atLeastATick(kindOf(state, slot).weapon->reload);
            events.push_back(eventAbout(state, EventType::Broken, slot));
        }
    } else if (strikesAt == 0) {
        const double seconds = kindOf(state, slot).weapon->windUp;
        strikesAt = state.tick + atLeastATick(seconds);
        events.push_back(eventBetween(state, EventType::WindUp, slot, *victim));
        events.back().value = seconds;
    } else if (state.tick >= strikesAt) {
        strikesAt = 0;
        shootVictim(state, slot, *victim, events);
    }
    if (strikesAt != before) {
        state.index.pacing.set(slot);
    }
}

void stun(State& state, Tower& tower, double seconds, Events& events) {
    if (tower.working() && (tower.stunnedUntil == 0 || state.tick >= tower.stunnedUntil + stunRespite)) {
        wakeTower(state, tower);
        tower.stunnedUntil = state.tick + 1 + toTicks(seconds);
        events.push_back(eventAbout(state, EventType::Stunned, tower, seconds));
    }
}

const Tower* nearestTowerSeen(const State& state, Slot slot) {
    const MonsterKind& kind = kindOf(state, slot);
    const Vec2 from = positionOf(state, slot);
    return nearestWorkingTower(state, from, kind.weapon->range, [&](const Tower& tower) {
        return seesTower(state, from, kind, &tower - state.towers.data());
    });
}

/// That tower, or a unit that is nearer.
std::optional<Victim> victimBeside(const State& state, Slot slot, const Tower* tower) {
    const MonsterKind& kind = kindOf(state, slot);
    const Vec2 from = positionOf(state, slot);
    const auto squareTo = [&](Vec2 point) { return dot(point - from, point - from); };
    const Unit* unit =
        kind.weapon->siege ? nullptr : nearestUnit(state, from, kind.weapon->range, [&](const Unit& near) {
            return (tower == nullptr || squareTo(near.position) < squareTo(centreOf(tower->at))) &&
                   (kind.flying || !rockBetween(state.level->map, from, near.position));
        });
    if (unit != nullptr) {
        return Victim{nullptr, unit, unit->position};
    }
    return tower != nullptr ? std::optional(Victim{tower, nullptr, centreOf(tower->at)}) : std::nullopt;
}

/// While it reloads, winds up undisturbed, or is too pinned to start, all that matters is whether it sees any victim.
/// This is for how long, unless it is pinned or freed meanwhile.
Tick ticksToWait(const State& state, Slot slot, const Weapon& weapon) {
    if (state.tick < state.monsters.readyAt[slot] || weapon.windUp <= 0) {
        return state.monsters.readyAt[slot] - state.tick;
    }
    const Tick strikesAt = state.monsters.status[slot].strikesAt;
    if (isPinned(state, slot)) {
        return strikesAt == 0 ? Alarms::longest : 0;
    }
    return strikesAt - state.tick;
}

/// Does what an armed monster does on this tick, and says how soon it might next do anything.
Tick takeAim(State& state, Slot slot, Events& events) {
    Index& index = state.index;
    const MonsterKind& kind = kindOf(state, slot);
    const bool buried = has(whereaboutsOf(state, slot), Whereabouts::Buried);
    const std::size_t last = index.victim[slot];
    if (const Tick wait = ticksToWait(state, slot, *kind.weapon);
        wait > 0 && !buried && last < state.towers.size() && index.towers[last].range > 0 &&
        seesTower(state, positionOf(state, slot), kind, last)) {
        setFiring(state, slot, true);
        return std::min(wait, ticksInSight(state, slot, state.towers[last], kind.weapon->range));
    }
    const Tower* tower = buried ? nullptr : nearestTowerSeen(state, slot);
    const std::optional<Victim> victim = buried ? std::nullopt : victimBeside(state, slot, tower);
    setFiring(state, slot, victim || kind.channels || (mayCharge(kind) && lureOf(state, slot)));
    const bool reloaded = state.tick >= state.monsters.readyAt[slot];
    if (reloaded && kind.weapon->windUp > 0) {
        windUp(state, slot, victim, events);
    } else if (reloaded && victim) {
        shootVictim(state, slot, *victim, events);
    }
    if (tower != nullptr) {
        index.victim[slot] = static_cast<std::uint16_t>(tower - state.towers.data());
        return std::min(ticksToWait(state, slot, *kind.weapon), ticksInSight(state, slot, *tower, kind.weapon->range));
    }
    return victim || buried || mayCharge(kind) || state.monsters.status[slot].strikesAt > 0
               ? 1
               : ticksWithNoVictim(state, slot);
}

} // namespace

std::optional<Victim> victimOf(const State& state, Slot slot) {
    if (!kindOf(state, slot).weapon || has(whereaboutsOf(state, slot), Whereabouts::Buried)) {
        return std::nullopt;
    }
    return victimBeside(state, slot, nearestTowerSeen(state, slot));
}

[[gnu::noinline, gnu::flatten]] void monstersFire(State& state, Events& events) {
    Index& index = state.index;
    index.aiming.ring(
        [&](Slot slot) {
            if (isAlive(state, slot) && kindOf(state, slot).weapon) {
                index.aiming.set(slot, takeAim(state, slot, events));
            }
        },
        [&](Slot slot) {
            const Monsters& monsters = state.monsters;
            prefetch(index.course[slot], monsters.kind[slot], monsters.readyAt[slot], monsters.pace[slot],
                     monsters.status[slot].strikesAt, monsters.nerve[slot], index.victim[slot]);
        });
}

void burstAmongDefenders(State& state, Slot source, Vec2 at, double radius, Blow blow, Events& events) {
    Event& burst = events.emplace_back(eventAbout(state, EventType::Explosion, source, radius));
    burst.from = std::exchange(burst.at, at);
    const auto blowAt = [&](Vec2 position, std::size_t unit) {
        const double share = 1 - (1 - burstEdge) * std::min(distance(at, position) / radius, 1.0);
        return Blow{.damage = blow.damage * share, .unit = static_cast<std::uint32_t>(unit), .stun = blow.stun};
    };
    std::vector<Blow>& blows = state.index.blows;
    const auto before = std::ssize(blows);
    forEachTowerNear(state, at, radius, [&](std::size_t place) {
        addBlow(state, state.towers[place], blowAt(centreOf(state.towers[place].at), 0));
    });
    std::ranges::sort(blows.begin() + before, blows.end(), {}, &Blow::tower);
    const auto afterTowers = std::ssize(blows);
    forEachUnitNear(state, at, radius,
                    [&](std::uint32_t place) { blows.push_back(blowAt(state.units[place].position, place)); });
    std::ranges::sort(blows.begin() + afterTowers, blows.end(), {}, &Blow::unit);
}

void landBlows(State& state, Events& events) {
    for (const Blow& blow : state.index.blows) {
        if (Tower* tower = blow.tower != TowerId::None ? findTower(state, blow.tower) : nullptr) {
            setHealth(state, *tower, tower->health - blow.damage, events);
            if (blow.stun > 0) {
                stun(state, *tower, blow.stun, events);
            }
        } else {
            hurtUnit(state, state.units[blow.unit], blow.damage, events);
        }
    }
    state.index.blows.clear();
}

} // namespace waymark::sim
