#include "sim/units/units.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/shooting.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/lookout.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/field/field.hpp"
#include "sim/routes/route.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace waymark::sim {
namespace {

void walk(Unit& unit, double stride) {
    while (!unit.route.empty()) {
        const Vec2 leg = unit.route.front() - unit.position;
        unit.facing = unitOr(leg, unit.facing);
        if (length(leg) > stride + slack) {
            unit.position = unit.position + unit.facing * stride;
            return;
        }
        stride = std::max(stride - length(leg), 0.0);
        unit.position = unit.route.front();
        unit.route.erase(unit.route.begin());
    }
}

/// As often as a tower does. A hero with no post looks on every tick, as classic's hashes have it.
bool looksNow(const State& state, const Unit& unit) {
    return !unit.post || (state.tick + unit.rank) % scoringPeriod == 0;
}

/// False only if there is no monster for it to fight or hold.
bool mayFindAny(State& state, const Unit& unit) {
    const UnitKind& kind = kindOf(state, unit);
    return unit.target != MonsterId::None ||
           !isAllClear(state, state.index.units[&unit - state.units.data()].lookout, unit.position,
                       std::max(kind.range + kind.leash, holdingReach), Hurts::Both);
}

/// Makes for its target while that is within the leash but not yet in range, and with none for its station.
void roam(State& state, Unit& unit, const UnitKind& kind) {
    constexpr double closing = 0.6; // The share of its range that it closes to.
    const Slot target = slotOf(state, unit.target);
    const Vec2 goal =
        target != noSlot ? positionOf(state, target) : state.index.units[&unit - state.units.data()].station;
    if (goal == unit.position) {
        return;
    }
    const double gap = distance(unit.position, goal) - (target != noSlot ? kind.range * closing : 0);
    if (gap <= slack) {
        return;
    }
    unit.facing = unitOr(goal - unit.position, unit.facing);
    const Vec2 next = unit.position + unit.facing * std::min(covered(1, kind.speed), gap);
    const Map& ground = groundOf(state);
    // On an open field, not between two towers that touch at a corner.
    const bool open =
        ground.isOpen(tileOf(next)) && (!isOpenField(state) || ground.isOpen(tileOf({next.x, unit.position.y})) ||
                                        ground.isOpen(tileOf({unit.position.x, next.y})));
    if (open && (target == noSlot || within(centreOf(*unit.post), next, kind.leash))) {
        unit.position = next;
    } else if (target == noSlot && looksNow(state, unit)) {
        sendUnit(state, unit, *unit.post);
    }
}

/// Keeps the monster that it holds for as long as it can, and then takes the oldest in reach.
Slot whomToHold(State& state, const Unit& unit) {
    if (const Slot held = slotOf(state, unit.holding);
        held != noSlot && canHold(state, unit, held) &&
        within(unit.position, positionOf(state, held), 2 * holdingReach)) {
        return held;
    }
    Slot oldest = noSlot;
    if (looksNow(state, unit) && mayFindAny(state, unit)) {
        forEachMonsterNear(state, unit.position, holdingReach, Hurts::Ground,
                           [&](Slot slot) { oldest = slot < oldest && canHold(state, unit, slot) ? slot : oldest; });
    }
    return oldest;
}

void markHeld(State& state, const Unit& unit, bool held) {
    if (const Slot slot = slotOf(state, unit.holding); slot != noSlot) {
        state.index.held[slot] = held ? 1 : 0;
    }
}

/// Says whether it is back. A soldier waits for his barracks to be working.
[[gnu::noinline]] bool bringBack(State& state, Unit& unit, Events& events) {
    if (state.tick < unit.returnsAt || (unit.home != TowerId::None && !findTower(state, unit.home)->working())) {
        return false;
    }
    unit = {.position = doorOf(state, homeOf(state, unit), unit.post),
            .health = kindOf(state, unit).health,
            .tally = unit.tally,
            .home = unit.home,
            .rank = unit.rank,
            .kind = unit.kind,
            .post = unit.post,
            .skillReadyAt = std::move(unit.skillReadyAt)};
    state.index.defenceChanges.add(unit.position);
    events.push_back(eventAbout(state, EventType::UnitBack, unit));
    if (unit.post) {
        sendUnit(state, unit, *unit.post);
    }
    return true;
}

void strikeHolder(State& state, Slot held, std::uint32_t holder) {
    const MonsterKind& kind = kindOf(state, held);
    std::vector<Blow>& blows = state.index.blows;
    blows.push_back({.damage = kind.strike / ticksPerSecond, .unit = holder});
    if (const auto* sweep = findEffect<Sweep>(kind.effects)) {
        const auto before = std::ssize(blows);
        forEachUnitNear(state, positionOf(state, held), sweep->radius, [&](std::uint32_t place) {
            if (place != holder) {
                blows.push_back({.damage = kind.strike / ticksPerSecond, .unit = place});
            }
        });
        std::ranges::sort(blows.begin() + before, blows.end(), {}, &Blow::unit);
    }
}

void moveUnit(State& state, Unit& unit) {
    const UnitKind& kind = kindOf(state, unit);
    if (mayRoam(state, unit)) {
        roam(state, unit, kind);
    } else {
        walk(unit, covered(1, kind.speed));
    }
    markHeld(state, unit, false);
    const Slot held = unit.route.empty() ? whomToHold(state, unit) : noSlot;
    unit.holding = held != noSlot ? state.monsters.id[held] : MonsterId::None;
    markHeld(state, unit, true);
    if (held == noSlot && !isUnderFire(unit.nerve, state.tick)) {
        unit.health = std::min(unit.health + kind.regain / ticksPerSecond, kind.health);
    }
}

/// Ends any rest.
void unsettle(State& state, const Unit& unit) {
    if (!state.index.units.empty()) {
        state.index.units[&unit - state.units.data()].settled = false;
    }
}

bool isSettled(const State& state, const Unit& unit, const UnitCache& cache) {
    return unit.target == MonsterId::None && unit.holding == MonsterId::None && unit.route.empty() &&
           unit.position == cache.lookout.from && unit.health == kindOf(state, unit).health &&
           (!mayRoam(state, unit) || distance(unit.position, cache.station) <= slack);
}

/// Some skills only give support.
bool isBlow(const Skill& skill) {
    return skill.damage > 0 || forEachEffect(skill.effects, []<class Type>(const Type&)
                                                 requires(!GivesSupport<Type>)
                                             {});
}

/// 1 more than the place of the last skill that is ready and could hurt the monster, or 0.
std::size_t skillFor(const State& state, const Unit& unit, Slot target) {
    std::size_t skill = unit.skillReadyAt.size();
    for (; skill > 0; --skill) {
        const Skill& known = kindOf(state, unit).skills[skill - 1];
        if (state.tick >= unit.skillReadyAt[skill - 1] && isBlow(known) &&
            canSee(known.hurts, whereaboutsOf(state, target))) {
            break;
        }
    }
    return skill;
}

void strike(State& state, Unit& unit, Slot slot, Events& events) {
    const UnitKind& kind = kindOf(state, unit);
    const HitTable& table = state.rules().hit;
    const std::size_t skill = skillFor(state, unit, slot);
    Event blow = eventAbout(state, EventType::UnitShot, unit);
    blow.monster = unit.target;
    blow.monsterKind = state.monsters.kind[slot];
    blow.from = std::exchange(blow.at, positionOf(state, slot));
    blow.skill = static_cast<std::uint8_t>(skill);
    const Shot shot{.source = Source::Unit,
                    .tower = unit.home,
                    .kind = blow.towerKind,
                    .target = unit.target,
                    .position = unit.position,
                    .goal = blow.at,
                    .firedAt = state.tick,
                    .landsAt = state.tick,
                    .skill = static_cast<int>(skill)};
    unit.readyAt =
        state.tick + atLeastATick(kind.reload * reloadFactor(isPinned(unit.nerve, table, state.tick), table));
    if (skill > 0) {
        unit.skillReadyAt[skill - 1] = state.tick + atLeastATick(kind.skills[skill - 1].cooldown);
    }
    Tally& tally = unit.home == TowerId::None ? unit.tally : *tallyOf(state, unit.home);
    ++tally.shots;
    shootAt(state, slot, attackOf(state, shot));
    if (rollShot(blow, skill > 0 ? Odds{} : oddsOf(state, unit, slot), rollOf(state, unit), events)) {
        ++tally.hits;
        addShot(state, shot);
    }
}

void fight(State& state, Unit& unit, Events& events) {
    const UnitKind& kind = kindOf(state, unit);
    Slot slot = slotOf(state, unit.target);
    const bool lost =
        unit.target != MonsterId::None && (slot == noSlot || !canSee(kind.hurts, whereaboutsOf(state, slot)));
    if (lost || looksNow(state, unit)) {
        slot = mayFindAny(state, unit) ? pickTarget(state, unit).slot : noSlot;
        unit.target = slot != noSlot ? state.monsters.id[slot] : MonsterId::None;
    }
    if (slot == noSlot) {
        return;
    }
    const Vec2 at = positionOf(state, slot);
    if (unit.route.empty()) {
        unit.facing = unitOr(at - unit.position, unit.facing);
    }
    if (state.tick >= unit.readyAt &&
        sees(state.level->map, unit.position, kind.range, at, kindOf(state, slot).flying)) {
        strike(state, unit, slot, events);
    }
}

} // namespace

Vec2 stationOf(const State& state, const Unit& unit) {
    constexpr double ring = 0.32;
    // For each size of garrison and each rank: idle soldiers ask on every tick.
    static const auto offsets = [] {
        std::array<std::array<Vec2, Garrison::most>, Garrison::most + 1> all{};
        for (int count = 2; count <= Garrison::most; ++count) {
            for (int rank = 0; rank < count; ++rank) {
                all[count][rank] = directionAt(90 + 360.0 * rank / count) * ring;
            }
        }
        return all;
    }();
    const Tower* barracks = unit.home != TowerId::None ? findTower(state, unit.home) : nullptr;
    const int count = barracks != nullptr ? findEffect<Garrison>(state.rules()[barracks->kind].effects)->count : 1;
    return centreOf(*unit.post) + offsets[count][unit.rank];
}

Tile homeOf(const State& state, const Unit& unit) {
    return unit.home == TowerId::None ? state.level->hero->at : findTower(state, unit.home)->at;
}

bool mayRoam(const State& state, const Unit& unit) {
    return unit.post && unit.route.empty() && unit.holding == MonsterId::None && kindOf(state, unit).leash > 0;
}

bool canHold(const State& state, const Unit& unit, Slot slot) {
    const MonsterKind& kind = kindOf(state, slot);
    return canSee(Hurts::Ground, whereaboutsOf(state, slot)) && state.index.held[slot] == 0 &&
           (kind.movement == Movement::Walk || findEffect<Sap>(kind.effects) != nullptr) &&
           state.monsters.held[slot] < toTicks(kindOf(state, unit).hold) && !isImmune(kind, Hindrance::Hold);
}

Vec2 doorOf(const State& state, Tile home, std::optional<Tile> post) {
    const Map& ground = groundOf(state);
    if (!isOpenField(state) || ground.isOpen(home)) {
        return centreOf(home);
    }
    const Vec2 toward = unitOr(centreOf(post.value_or(home)) - centreOf(home), {});
    return centreOf(
        *nearestTile(ground, centreOf(home) + toward * 0.1, [&](Tile tile) { return ground.isOpen(tile); }));
}

void makeWay(State& state, Unit& unit) {
    if (!isOpenField(state)) {
        return;
    }
    const Tile goal = tileOf(doorOf(
        state, unit.post.value_or(tileOf(unit.route.empty() ? unit.position : unit.route.back())), std::nullopt));
    const bool displaced = !state.index.ground.isOpen(tileOf(unit.position));
    if (displaced) {
        unsettle(state, unit);
        state.index.defenceChanges.addAnywhere();
        unit.position = doorOf(state, tileOf(unit.position), goal);
    }
    if (displaced || !unit.route.empty() || goal != unit.post.value_or(goal)) {
        unit.route.clear();
        sendUnit(state, unit, goal);
    }
}

[[gnu::noinline]] void sendUnit(State& state, Unit& unit, Tile to) {
    if (unit.post && unit.post != to) {
        unit.post = to;
        state.index.units.clear();
    }
    unsettle(state, unit);
    const auto find = unit.home == TowerId::None ? findRoute : findNearRoute;
    if (auto route = unit.standing() ? find(groundOf(state), unit.position, to) : std::nullopt) {
        unit.route = std::move(*route);
        unit.route.back() = unit.post ? stationOf(state, unit) : unit.route.back();
        unit.holding = MonsterId::None;
    }
}

[[gnu::noinline, gnu::flatten]] void moveUnits(State& state, Events& events) {
    std::vector<UnitCache>& caches = state.index.units;
    for (const Unit& unit : std::span(state.units).subspan(caches.size())) {
        caches.push_back({unit.post ? stationOf(state, unit) : Vec2{}});
    }
    UnitCache* cache = caches.data();
    for (Unit& unit : state.units) {
        cache->settled = isResting(state, *cache);
        if (!cache->settled && (unit.standing() || bringBack(state, unit, events))) {
            moveUnit(state, unit);
        }
        ++cache;
    }
    if (state.units.size() >= fewestForGrid) {
        fillUnitGrid(state);
    }
    for (const Unit& unit : state.units) {
        if (const Slot held = slotOf(state, unit.holding); held != noSlot) {
            state.index.anyHold = true;
            strikeHolder(state, held, static_cast<std::uint32_t>(&unit - state.units.data()));
        }
    }
}

void unitsFight(State& state, Events& events) {
    UnitCache* cache = state.index.units.data();
    for (Unit& unit : state.units) {
        if (!cache->settled && unit.standing()) {
            fight(state, unit, events);
            cache->settled = state.tick < cache->lookout.until && isSettled(state, unit, *cache);
        }
        ++cache;
    }
    for (const Unit& unit : state.units) {
        markHeld(state, unit, false);
    }
}

void hurtUnit(State& state, Unit& unit, double damage, Events& events) {
    if (!unit.standing()) {
        return;
    }
    const UnitKind& kind = kindOf(state, unit);
    unsettle(state, unit);
    unit.health = std::max(unit.health - damage * (1 - kind.armour), 0.0);
    if (!unit.standing()) {
        unit.returnsAt = state.tick + toTicks(kind.downtime);
        unit.route.clear();
        unit.target = unit.holding = MonsterId::None;
        events.push_back(eventAbout(state, EventType::UnitFell, unit));
    }
}

bool learnSkills(State& state, Events& events) {
    Unit* hero = heroOf(state);
    const std::vector<Skill>& skills = state.level->hero->skills;
    std::vector<Tick>& known = hero->skillReadyAt;
    const std::size_t before = known.size();
    while (known.size() < skills.size() && hero->tally.damage >= skills[known.size()].earned) {
        known.push_back(state.tick + 1);
        events.push_back(eventAbout(state, EventType::Learned, *hero));
        events.back().skill = static_cast<std::uint8_t>(known.size());
    }
    return known.size() > before;
}

Event eventAbout(const State& state, EventType type, const Unit& unit) {
    const Tower* barracks = findTower(state, unit.home);
    return {.tick = state.tick,
            .type = type,
            .tower = unit.home,
            .towerKind = barracks != nullptr ? barracks->kind : TowerKindId{},
            .at = unit.position,
            .rank = static_cast<std::uint8_t>(unit.rank)};
}

} // namespace waymark::sim
