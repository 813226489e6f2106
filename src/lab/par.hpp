// A won game as one result, to set beside the solver's.
#pragma once

#include "sim/match.hpp"

namespace waymark::lab {

/// The lives that a game has kept, and all that it has paid for. A refund does not count, so selling up gains nothing.
/// It plays the orders again.
sim::Par resultOf(const sim::Match& match);

} // namespace waymark::lab
