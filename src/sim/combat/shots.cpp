#include "sim/combat/shots.hpp"

#include "sim/combat/damage.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// A homing shot that has not caught its target by then lands anyway: a rolled hit is a promise.
constexpr Tick longestChase = Tick{5} * ticksPerSecond;

} // namespace

Vec2 goalOf(const State& state, const Shot& shot) {
    const Slot slot = state.index.untidy ? lastSlotOf(state, shot.target) : noSlot;
    return slot != noSlot ? positionOf(state, slot) : shot.goal;
}

void addShot(State& state, const Shot& shot) {
    state.inFlight.push_back(shot);
    state.index.firstLanding = std::min(state.index.firstLanding, shot.landsAt);
}

void launch(State& state, const Tower& tower, MonsterId target, Vec2 goal) {
    const TowerKind& kind = state.rules()[tower.kind];
    const Vec2 from = centreOf(tower.at);
    Tick flight = 0;
    if (kind.homing) {
        flight = longestChase;
    } else if (kind.shotSpeed > 0) {
        flight = toTicks(distance(from, goal) / kind.shotSpeed);
    }
    addShot(state, {.tower = tower.id,
                    .kind = tower.kind,
                    .target = target,
                    .position = from,
                    .goal = goal,
                    .firedAt = state.tick,
                    .landsAt = state.tick + flight});
    if (flight > 0 && target != MonsterId::None) {
        recountShotsAt(state, slotOf(state, target));
    }
}

// Each sum is made afresh and in the order fired, so that its rounding does not depend on what has landed before.
[[gnu::noinline, gnu::flatten]] void countIncoming(State& state) {
    Index& index = state.index;
    for (const Slot slot : index.recount) {
        index.incoming[slot] = 0;
    }
    for (const Shot& shot : state.inFlight) {
        if (const Slot slot = slotOf(state, shot.target); slot != noSlot && index.miscounted[slot] != 0) {
            index.incoming[slot] += damageNow(state, attackOf(state, shot), shot.position, slot);
            forEachEffect(kindOf(state, slot).effects, [&](const Deflects auto&) { index.shielded.push_back(slot); });
        }
    }
    for (const Slot slot : index.recount) {
        index.miscounted[slot] = 0;
        if (mayBeDoomed(state, slot)) {
            reappraise(state, slot);
        }
    }
    index.recount.clear();
    // What a shield stops changes as its bearer walks.
    for (const Slot slot : index.shielded) {
        recountShotsAt(state, slot);
    }
    index.shielded.clear();
}

[[gnu::noinline, gnu::flatten]] void steerShots(State& state) {
    const TowerKind* const kinds = state.rules().towers.data();
    for (Shot& shot : state.inFlight) {
        if (shot.source == Source::Tower && kinds[indexOf(shot.kind)].homing) {
            shot.goal = goalOf(state, shot);
            if (steer(shot.position, shot.velocity, shot.goal, *kinds[indexOf(shot.kind)].homing)) {
                shot.landsAt = state.index.firstLanding = state.tick;
            }
        }
    }
}

[[gnu::flatten]] void landShots(State& state, Events& events) {
    std::vector<Shot>& shots = state.inFlight;
    state.index.firstLanding = never;
    auto kept = shots.begin();
    for (Shot& shot : shots) {
        if (shot.landsAt > state.tick) {
            state.index.firstLanding = std::min(state.index.firstLanding, shot.landsAt);
            *kept++ = shot;
            continue;
        }
        shot.goal = goalOf(state, shot);
        if (const Slot slot = slotOf(state, shot.target); slot != noSlot && state.index.incoming[slot] != 0) {
            recountShotsAt(state, slot);
        }
        Impact(state, shot, events).land();
    }
    shots.erase(kept, shots.end());
}

} // namespace waymark::sim
