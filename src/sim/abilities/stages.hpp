// The points in a tick at which monsters' abilities run.
#pragma once

#include "sim/model/state.hpp"

#include <optional>

namespace waymark::sim {

/// Whether any of its abilities goes by its age.
bool keepsTime(const MonsterKind& kind);
bool hasAura(const MonsterKind& kind);
/// Whether its young take any of the damage that it dies of.
bool carriesDamage(const MonsterKind& kind);
bool followsTicks(const MonsterKind& kind);

Whereabouts workOutWhereabouts(const State& state, Slot slot);
/// Where an ability sends one that steers.
std::optional<Vec2> lureOf(const State& state, Slot slot);
/// Whether its channelled abilities are stopped, because it is pinned or buried.
bool isSilenced(const State& state, Slot slot);

// The rest is for the simulation's own steps.

void runAbilities(State& state, Events& events);
/// Call once a second.
void pulseAuras(State& state, Events& events);
void runDeathAbilities(State& state, Slot slot, Events& events);

} // namespace waymark::sim
