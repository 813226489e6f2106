// Where to cast a spell.
#pragma once

#include "lab/solver/strategy.hpp"

namespace waymark::lab {

/// The casting to start from, by what the spell does.
Casting usualCasting(const sim::Spell& spell);

/// Where it does most, if it comes `lateness` seconds late. Nothing while the spell is not
/// ready, or there is too little to catch.
std::optional<sim::Cast> castOf(const sim::State& state, sim::SpellId id, const Casting& casting, double lateness = 0);

} // namespace waymark::lab
