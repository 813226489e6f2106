// Lets a tower or a unit that has nothing near it stop looking, for as long as nothing could come.
#pragma once

#include "sim/crowd/crowd.hpp"

namespace waymark::sim {

bool lookAfresh(State& state, Lookout& lookout, Vec2 from, double radius, Hurts hurts);

/// True only if no monster that could be hurt is within the radius. One lookout is for one radius.
inline bool isAllClear(State& state, Lookout& lookout, Vec2 from, double radius, Hurts hurts) {
    return (state.tick <= lookout.until && lookout.from == from) || lookAfresh(state, lookout, from, radius, hurts);
}

/// Ends each lookout or tenure that a monster may have got past, by appearing, jumping or speeding up.
void heedSurprises(State& state);

} // namespace waymark::sim
