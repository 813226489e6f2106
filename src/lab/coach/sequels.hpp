// Ways for the solver to go on with a game that a player has begun.
#pragma once

#include "lab/coach/rehearsal.hpp"
#include "lab/solver/random.hpp"

#include <vector>

namespace waymark::lab {

/// One that buys what the player liked; the advisor's own; and one for each tower.
/// Where there is a maze to make, every other one makes it.
std::vector<Strategy> firstSequels(const Rehearsal& rehearsal, Random& random);

/// A little otherwise than one that was played, or advised afresh.
Strategy otherSequel(const Rehearsal& rehearsal, const Strategy& played, Random& random);

} // namespace waymark::lab
