#include "sim/crowd/ailments.hpp"

#include "sim/crowd/crowd.hpp"

#include <algorithm>
#include <utility>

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

/// Has it looked at again once the first of its afflictions has run out.
void awaitFirstToEnd(State& state, Slot slot) {
    if (const Tick until = state.afflictions.firstToEnd(state.monsters.id[slot]); until != never) {
        state.index.ailing.set(slot, until + 1 - state.tick);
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
            awaitFirstToEnd(state, slot);
        }
    }
    state.index.laid.clear();
}

void afflict(State& state, Slot slot, Ailment ailment, double amount, double duration) {
    afflictSoon(state, slot, ailment, amount, duration);
    settleAfflictions(state);
}

void forgetAfflictionsOfTheGone(State& state) {
    for (const MonsterId gone : state.index.departed) {
        state.afflictions.lift(gone, [](const Affliction&) { return true; });
    }
    state.index.departed.clear();
}

[[gnu::noinline, gnu::flatten]] void endAfflictions(State& state) {
    state.index.ailing.ring([&](Slot slot) {
        state.afflictions.lift(state.monsters.id[slot], [&](const Affliction& laid) {
            if (laid.until < state.tick) {
                noteChange(state, slot, laid.ailment);
            }
            return laid.until < state.tick;
        });
        awaitFirstToEnd(state, slot);
    });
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
