// Monsters on the ground of an open field. A walker knows only the step that it is taking, and chooses the next on
// reaching its centre, so a change of the field costs it no part of a step.
#pragma once

#include "sim/crowd/crowd.hpp"

namespace waymark::sim {

/// Whether it is on the ground of an open field. Its path then only names its spawn.
inline bool isOnField(const State& state, Slot slot) {
    return state.level->routing == Routing::Open && !kindOf(state, slot).flying;
}

/// The tile that a walker steps to or stands on, or that one who steers is on.
inline Footing footingOf(const State& state, Slot slot) {
    const Stride& stride = state.monsters.stride[slot];
    return kindOf(state, slot).movement == Movement::Walk
               ? Footing{stride.to, stride.heading, stride.leg}
               : Footing{tileOf(state.monsters.position[slot]), headingOf(state.monsters.velocity[slot]), stride.leg};
}

/// Whether a walker has finished its step.
inline bool isOnCentre(const State& state, Slot slot) {
    return distanceOf(state, slot) >= static_cast<double>(state.monsters.stride[slot].steps) - slack;
}

/// The same as its footing's, unless it is a walker between two centres.
inline Tile tileLeftBy(const State& state, Slot slot) {
    const Footing to = footingOf(state, slot);
    const bool between = kindOf(state, slot).movement == Movement::Walk && !isOnCentre(state, slot);
    return between ? stepFrom(to.tile, to.heading, -1) : to.tile;
}

/// The tokens of its way on, from where it stands. On roads too.
std::vector<Vec2> routeOf(const State& state, Slot slot);

// The rest is for the simulation's own steps.

/// Of a walker whose stride has caught up with its arc length.
Pose poseOnField(const State& state, Slot slot);
double tilesLeftOnField(const State& state, Slot slot);
std::uint32_t waypointOnField(const State& state, Slot slot);
/// Where a walker is drawn at an arc length near its own, with its corners rounded.
Vec2 drawnOnField(const State& state, Slot slot, double distance);
/// Takes the steps that a walker's arc length has paid for.
void catchUp(State& state, Slot slot);
/// For a monster that is new at its spawn.
void setOut(State& state, Slot slot);
/// Sets down one that is born of another on an open field, a walker up to `behind` tiles behind it.
void setDownYoung(State& state, Slot young, Slot parent, double behind);
/// The wall beside its footing whose loss would shorten its way the most, if any would.
std::optional<Tile> wallToBreak(const State& state, Slot slot);

} // namespace waymark::sim
