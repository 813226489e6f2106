#include "sim/crowd/ailments.hpp"

#include "sim/crowd/crowd.hpp"

#include <algorithm>
#include <optional>

namespace waymark::sim {
namespace {

bool isImmuneTo(const MonsterKind& kind, Ailment ailment) {
    switch (ailment) {
    case Ailment::Slow: return isImmune(kind, Hindrance::Slow);
    case Ailment::Poison: return isImmune(kind, Hindrance::Poison);
    case Ailment::Burn: return isImmune(kind, Hindrance::Burn);
    default: return false;
    }
}

/// For an ailment that has come or gone.
void noteChange(State& state, Slot slot, Ailment ailment) {
    if (lingers(ailment)) {
        state.index.wasting.set(slot);
    } else if (ailment == Ailment::Slow || ailment == Ailment::Hasten || ailment == Ailment::Expose) {
        state.index.pacing.set(slot);
    }
}

/// Lifts those that ended before a tick, which is that of the next ring or of the present one.
void liftEnded(State& state, Slot slot, Tick before) {
    Tick firstToEnd = never;
    state.afflictions.lift(state.monsters.id[slot], [&](const Affliction& laid) {
        if (laid.until >= before) {
            firstToEnd = std::min(firstToEnd, laid.until);
            return false;
        }
        noteChange(state, slot, laid.ailment);
        return true;
    });
    if (firstToEnd != never) {
        state.index.ailing.set(slot, firstToEnd + 1 - state.tick);
    }
}

} // namespace

void afflictSoon(State& state, Slot slot, Ailment ailment, double amount, double duration, TowerId tower) {
    if (isImmuneTo(kindOf(state, slot), ailment)) {
        return;
    }
    state.index.laid.push_back({state.monsters.id[slot], ailment, amount, state.tick + toTicks(duration), tower});
    if (ailment == Ailment::Expose) {
        setExposure(state, slot, std::max(state.index.exposed[slot], amount));
    }
}

[[gnu::noinline, gnu::flatten]] void settleAfflictions(State& state) {
    for (const Affliction& added : state.index.laid) {
        const bool isNew = state.afflictions.lay(added);
        if (const Slot slot = slotOf(state, added.monster); slot != noSlot) {
            if (isNew) {
                noteChange(state, slot, added.ailment);
            }
            liftEnded(state, slot, longAgo);
        }
    }
    state.index.laid.clear();
}

void afflict(State& state, Slot slot, Ailment ailment, double amount, double duration) {
    afflictSoon(state, slot, ailment, amount, duration);
    settleAfflictions(state);
}

void endAfflictions(State& state) {
    for (const MonsterId gone : state.index.departed) {
        state.afflictions.lift(gone, [](const Affliction&) { return true; });
    }
    state.index.departed.clear();
    state.index.ailing.ring([&](Slot slot) { liftEnded(state, slot, state.tick); });
}

void shedAfflictions(State& state, Slot slot) {
    state.afflictions.lift(state.monsters.id[slot],
                           [&](const Affliction& laid) { return isImmuneTo(kindOf(state, slot), laid.ailment); });
}

void setExposure(State& state, Slot slot, double amount) {
    if (std::exchange(state.index.exposed[slot], amount) != amount) {
        recountShotsAt(state, slot);
    }
}

void reindexAfflictions(State& state) {
    for (const Affliction& laid : state.afflictions.all()) {
        if (const Slot slot = slotOf(state, laid.monster); slot == noSlot) {
            state.index.departed.push_back(laid.monster);
        } else if (laid.ailment == Ailment::Expose) {
            state.index.exposed[slot] = laid.amount; // The strongest comes last.
        }
    }
}

} // namespace waymark::sim
