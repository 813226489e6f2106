// Trips across an open field, while walls go up and are sold.
#pragma once

#include "io/level/level_file.hpp"
#include "lab/pathing/invariants.hpp"
#include "lab/pathing/itinerary.hpp"
#include "lab/pathing/reports.hpp"
#include "sim/model/state.hpp"

namespace waymark::lab {

/// The level with one such monster, who does nothing but move and comes after a second, and a free wall on offer.
sim::Level fieldStage(const sim::Level& level, Pairing pairing);

struct FieldInspection : Inspection {
    Trail expected; ///< Empty for one that steers.
    int built = 0;
    int refused = 0;
};

/// Plays a game of such a stage with seeded builds and sales, and holds it to what `told` says. The two are the same
/// level, but in the tests of this check.
FieldInspection inspectField(sim::State game, const sim::Level& told, std::uint64_t seed);

/// Adds a few such trips to a report, for a monster on the ground.
void checkField(const io::LevelFile& file, Pairing pairing, LevelReport& report);

} // namespace waymark::lab
