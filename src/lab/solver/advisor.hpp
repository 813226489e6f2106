// What to buy next, by the coverage's estimates.
#pragma once

#include "lab/solver/coverage.hpp"
#include "sim/commands.hpp"

#include <span>
#include <vector>

namespace waymark::lab {

struct Advice {
    sim::Command command; ///< A Build or an Upgrade.
    sim::TowerKindId kind{};
    Tile at;
    double worth = 0; ///< Estimated gain for each gold.
};

/// How much a plan favours each kind of tower, by its id; empty for no favour.
using TowerPreference = std::vector<double>;

/// The best site for each tower on offer, and every upgrade, whether or not the gold is there yet; the best first.
std::vector<Advice> advise(const Coverage& coverage, const sim::State& state, const TowerPreference& preference = {});

} // namespace waymark::lab
