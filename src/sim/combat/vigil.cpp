#include "sim/combat/vigil.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/nearby.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::sim {
namespace {

/// Nothing is known of what lies farther than this beyond its range.
constexpr double lookAhead = 2;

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

Tick ticksInSight(const State& state, Slot slot, const Tower& tower) {
    const MonsterKind& kind = kindOf(state, slot);
    const Vec2 from = positionOf(state, slot);
    double tiles = tilesToCross(state, slot, centreOf(tower.at) - from, kind.weapon->range);
    if (!kind.flying) {
        tiles = std::min(tiles, cacheOf(state, tower).sight.clearance(from));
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
    double tiles = lookAhead;
    forEachTowerNear(state, from, weapon.range + lookAhead, [&](std::size_t place) {
        const Tower& tower = state.towers[place];
        if (tower.working()) {
            const bool hidden = within(from, centreOf(tower.at), weapon.range);
            tiles = std::min(tiles, hidden ? -cacheOf(state, tower).sight.clearance(from)
                                           : tilesToCross(state, slot, centreOf(tower.at) - from, weapon.range));
        }
    });
    return std::min(ticks, ticksToPass(tiles - hair, pace));
}

} // namespace waymark::sim
