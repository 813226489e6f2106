// Keeps what each tower is given up to date, touching only the towers near a change.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// How far a tower of its kind gives support while it works; 0 if it gives none.
double supportReachOf(const State& state, const Tower& tower);
/// Adds what a tower gives to those round it, if it works.
void giveSupport(State& state, const Tower& giver);
/// Works out afresh what one tower is given.
void gatherSupport(State& state, const Tower& tower);
/// Likewise for all within a radius, where a giver has stopped.
void regatherSupport(State& state, Tile centre, double radius);
/// Catches up if the hero, who may give support, has moved, fallen, returned or learnt.
void followHeroSupport(State& state);

} // namespace waymark::sim
