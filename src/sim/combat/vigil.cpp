#include "sim/combat/vigil.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/nearby.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::sim {
namespace {

/// Nothing is known of what lies farther than this beyond its range.
constexpr double lookAhead = 5;

/// How far it could go before a point came into its range, or left it.
double tilesToCross(const State& state, Slot slot, Vec2 toPoint, double range) {
    const double square = dot(toPoint, toPoint);
    if (state.index.presence[slot] == Presence::Steering) {
        return std::abs(std::sqrt(square) - range);
    }
    const double ahead = dot(toPoint, state.index.course[slot].direction);
    const double inner = std::max(range - hair, 0.0);
    const double outer = range + hair;
    if (square < inner * inner) {
        return ahead + std::sqrt(ahead * ahead + inner * inner - square);
    }
    if (square <= outer * outer) {
        return 0;
    }
    const double chord = ahead * ahead + outer * outer - square;
    return ahead < 0 || chord < 0 ? lookAhead : ahead - std::sqrt(chord);
}

} // namespace

Tick ticksInSight(const State& state, Slot slot, const Tower& tower, double range, double leastRange) {
    const Vec2 from = positionOf(state, slot);
    const Vec2 toTower = centreOf(tower.at) - from;
    double tiles = tilesToCross(state, slot, toTower, range);
    if (leastRange > 0) {
        tiles = within({}, toTower, leastRange) ? 0 : std::min(tiles, tilesToCross(state, slot, toTower, leastRange));
    }
    if (!has(whereaboutsOf(state, slot), Whereabouts::Air)) {
        const SightCache& sight = cacheOf(state, tower).sight;
        tiles = state.index.presence[slot] == Presence::Steering
                    ? sight.clearance(from, tiles)
                    : sight.clearanceAlong(from, state.index.course[slot].direction, tiles);
    }
    return ticksToPass(tiles - hair, state.monsters.pace[slot]);
}

Tick ticksWithNoVictim(const State& state, Slot slot) {
    const Weapon& weapon = *kindOf(state, slot).weapon;
    const Vec2 from = positionOf(state, slot);
    const double pace = state.monsters.pace[slot];
    Tick ticks = Alarms::longest;
    if (!weapon.siege && !state.units.empty()) {
        const Unit* unit = nearestUnit(state, from, weapon.range + lookAhead, [](const Unit&) { return true; });
        const double gap = unit != nullptr ? distance(from, unit->position) - weapon.range : lookAhead;
        ticks = ticksToPass(gap - hair, pace + state.index.fastestUnit);
    }
    // A tower that it could not reach by then is no matter.
    double tiles = std::min(lookAhead, covered(ticks, pace) + 2 * hair);
    forEachTowerNear(state, from, weapon.range + tiles, [&](std::size_t place) {
        const Tower& tower = state.towers[place];
        if (tower.working()) {
            const bool hidden = within(from, centreOf(tower.at), weapon.range);
            tiles = std::min(tiles, hidden ? -cacheOf(state, tower).sight.clearance(from, 0)
                                           : tilesToCross(state, slot, centreOf(tower.at) - from, weapon.range));
        }
    });
    return std::min(ticks, ticksToPass(tiles - hair, pace));
}

[[gnu::noinline]] void heedDefenceChanges(State& state) {
    Index& index = state.index;
    if (index.defenceChanges.anywhere()) {
        index.aiming.hastenAll();
    }
    for (const Vec2 point : index.defenceChanges.points()) {
        index.radar.scan(state.tick, point, index.longestWeapon + lookAhead, Blip::mayFire,
                         [&](const Blips& blips, const Echoes& echoes) {
                             forEachOf(echoes.near, [&](int which) { index.aiming.hasten(blips.place[which]); });
                         });
    }
    index.defenceChanges.clear();
}

} // namespace waymark::sim
