#include "sim/crowd/motion.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/crowd/course.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/field/roaming.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>

namespace waymark::sim {

Vec2 nextTokenOf(const State& state, Slot slot) {
    return isOnField(state, slot) ? nextCentreOf(state, slot) : pathOf(state, slot).tokens()[waypointOf(state, slot)];
}

[[gnu::noinline]] std::optional<Vec2> quarryOf(const State& state, Slot slot) {
    const MonsterKind& kind = kindOf(state, slot);
    if ((kind.hunts == 0 && kind.effects.empty()) || state.monsters.hunted[slot] >= huntingTicks) {
        return std::nullopt;
    }
    const Vec2 from = state.monsters.position[slot];
    const Unit* hunted = kind.hunts > 0
                             ? nearestUnit(state, from, kind.hunts,
                                           [&](const Unit& unit) { return canRunAt(state, slot, unit.position); })
                             : nullptr;
    if (hunted != nullptr) {
        return hunted->position;
    }
    return kind.effects.empty() ? std::nullopt : lureOf(state, slot);
}

void jumpAlong(State& state, Slot slot, double tiles) {
    Monsters& monsters = state.monsters;
    if (kindOf(state, slot).movement == Movement::Walk) {
        monsters.base[slot] = distanceOf(state, slot) + tiles;
        monsters.since[slot] = state.tick;
        if (isOnField(state, slot)) {
            catchUp(state, slot);
        }
    } else if (isOnField(state, slot)) {
        jumpOnField(state, slot, tiles);
    } else {
        const Vec2 leg = nextTokenOf(state, slot) - monsters.position[slot];
        monsters.position[slot] = monsters.position[slot] + unitOr(leg, {}) * std::min(tiles, length(leg));
    }
    notePlace(state, slot);
    state.index.surprises.add(positionOf(state, slot));
    state.index.steerersMoved = true;
}

} // namespace waymark::sim
