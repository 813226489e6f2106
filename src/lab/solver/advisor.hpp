// What to buy next, by the survey's estimates.
#pragma once

#include "lab/solver/survey.hpp"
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
using Taste = std::vector<double>;

/// The best site for each tower on offer, and every upgrade, whether or not the gold is there yet; the best first.
std::vector<Advice> advise(const Survey& survey, const sim::State& state, const Taste& taste = {});

} // namespace waymark::lab
