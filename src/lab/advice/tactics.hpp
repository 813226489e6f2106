// The orders that cost no gold, for a hint to try.
#pragma once

#include "lab/advice/hint.hpp"
#include "lab/solver/coverage.hpp"

#include <vector>

namespace waymark::lab {

/// A few dozen that may help now, each in words, and all allowed: casts, marks, posts, modes, weights and a sale.
std::vector<Hint> tacticsFor(const Coverage& coverage, const sim::State& state);

} // namespace waymark::lab
