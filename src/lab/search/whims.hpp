// The random parts of a strategy that are not steps: its preference and its doctrine.
#pragma once

#include "lab/solver/random.hpp"
#include "lab/solver/strategy.hpp"

namespace waymark::lab {

/// The best of a few sites drawn at random, so that good ones are likely and any is possible.
Tile goodSite(const Coverage& coverage, sim::TowerKindId kind, Random& random);
/// A tile of some monsters' way near a point.
Tile roadNear(const Coverage& coverage, Vec2 point, Random& random);

/// Which kinds are favoured: anew, or a little otherwise.
void drawFavour(const SearchProblem& problem, TowerPreference& preference, Random& random);
void nudgeFavour(const SearchProblem& problem, TowerPreference& preference, Random& random);
/// Where towers go: likewise.
void drawGround(const SearchProblem& problem, TowerPreference& preference, Random& random);
void nudgeGround(const SearchProblem& problem, TowerPreference& preference, Random& random);

/// Those of one of the level's modes, or `present` with one term changed.
sim::Threat otherWeights(const sim::Rules& rules, sim::Threat present, Random& random);
Casting otherCasting(Casting present, Random& random);

} // namespace waymark::lab
