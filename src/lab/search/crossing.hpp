// A child of two strategies, with each tower and each standing order from one or the other.
#pragma once

#include "lab/solver/random.hpp"
#include "lab/solver/strategy.hpp"

namespace waymark::lab {

Strategy crossOf(const sim::Rules& rules, const Strategy& mother, const Strategy& father, Random& random);

} // namespace waymark::lab
