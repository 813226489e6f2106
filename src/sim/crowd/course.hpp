// Keeping the index's courses and blips true.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// A monster's pose from its logical state, not from the index.
Pose workOutPose(const State& state, Slot slot);

/// Brings the index up to date with where a monster is, until monsters next move.
void notePlace(State& state, Slot slot);

/// The same, but it keeps a course that still holds.
void fileAgain(State& state, Slot slot);

/// Has a walker get a new course when courses are next renewed.
void dropCourse(State& state, Slot slot);

/// Files one that steers as going straight on, and gives the last tick for which that could hold.
Tick fileSteerer(State& state, Slot slot);

/// Sets a new course for each whose old one has run out, and lists the walkers that reach an exit.
void renewCourses(State& state);

/// Sorts the radar into smaller squares, for a crowd that has outgrown it.
void refitRadar(State& state);

/// For when the ways across an open field have changed.
void followNewWays(State& state);

} // namespace waymark::sim
