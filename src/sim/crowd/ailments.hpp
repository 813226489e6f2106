// Laying ailments on monsters, and lifting them.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// Whether it takes health on every tick.
constexpr bool lingers(Ailment ailment) {
    return ailment == Ailment::Poison || ailment == Ailment::Burn;
}

/// Lays an ailment on a monster for the `duration` seconds after this tick, unless it is immune. Until
/// `settleAfflictions`, only exposure tells.
void afflictSoon(State& state, Slot slot, Ailment ailment, double amount, double duration,
                 TowerId tower = TowerId::None);
void settleAfflictions(State& state);
/// Both at once, for a stage that is set by hand.
void afflict(State& state, Slot slot, Ailment ailment, double amount, double duration);
/// Lifts those of the monsters that went on the last tick.
void forgetAfflictionsOfTheGone(State& state);
/// Lifts those that have run out.
void endAfflictions(State& state);
/// Lifts those that its kind is immune to.
void shedAfflictions(State& state, Slot slot);
/// Notes its strongest exposure.
void setExposure(State& state, Slot slot, double amount);
/// For a game that was read from a file.
void reindexAfflictions(State& state);

} // namespace waymark::sim
