#include "sim/combat/shots.hpp"

#include "sim/combat/damage.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// A homing shot that has not caught its target by then lands anyway: a rolled hit is a promise.
constexpr Tick longestChase = Tick{5} * ticksPerSecond;

/// Each sum is made afresh and in the order fired, so that its rounding does not depend on what has landed before.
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
    }
    index.recount.clear();
    // What a shield stops changes as its bearer walks.
    for (const Slot slot : index.shielded) {
        recountShotsAt(state, slot);
    }
    index.shielded.clear();
}

} // namespace

Vec2 goalOf(const State& state, const Shot& shot) {
    const Slot slot = state.index.untidy ? lastSlotOf(state, shot.target) : noSlot;
    return slot != noSlot ? positionOf(state, slot) : shot.goal;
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
    state.inFlight.push_back({.tower = tower.id,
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

[[gnu::flatten]] void trackShots(State& state) {
    if (!state.index.recount.empty()) {
        countIncoming(state);
    }
    const TowerKind* const kinds = state.rules().towers.data();
    for (Shot& shot : state.inFlight) {
        if (shot.source == Source::Tower && kinds[indexOf(shot.kind)].homing) {
            shot.goal = goalOf(state, shot);
            if (steer(shot.position, shot.velocity, shot.goal, *kinds[indexOf(shot.kind)].homing)) {
                shot.landsAt = state.tick;
            }
        }
    }
}

[[gnu::flatten]] void landShots(State& state, Events& events) {
    std::vector<Shot>& shots = state.inFlight;
    const auto isDue = [now = state.tick](const Shot& shot) { return shot.landsAt <= now; };
    auto kept = std::ranges::find_if(shots, isDue);
    for (Shot& shot : std::span(kept, shots.end())) {
        if (!isDue(shot)) {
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
