// What to buy next, by the coverage's estimates.
#pragma once

#include "lab/solver/coverage.hpp"
#include "sim/commands.hpp"

#include <optional>
#include <span>
#include <vector>

namespace waymark::lab {

struct Advice {
    sim::Command command; ///< A Build or an Upgrade.
    sim::TowerKindId kind{};
    Tile at;
    double worth = 0; ///< Estimated gain for each gold.
};

inline constexpr double anywhere = 1e9;

/// How the advisor's estimates are swayed.
struct TowerPreference {
    std::vector<double> favour{}; ///< By kind of tower; empty for no favour.
    Vec2 spot{};
    double reach = anywhere; ///< It builds only so near the spot.
    double spacing = 0;      ///< How much it dislikes building beside another tower,
    double caution = 0;      ///< and within reach of the monsters' guns.
    int foresight = 0;       ///< How many waves ahead it looks.
};

/// The best site for each tower on offer, and every upgrade, whether or not the gold is there yet; the best first.
std::vector<Advice> advise(const Coverage& coverage, const sim::State& state, const TowerPreference& preference = {});

/// The best free site for one kind, other than those `reserved`. A positive `whim` makes it one of the good ones.
std::optional<Tile> adviseSite(const Coverage& coverage, const sim::State& state, const TowerPreference& preference,
                               sim::TowerKindId kind, std::span<const Tile> reserved, int whim);

/// Gives a tower these weights: by the name of a mode, if one has them.
sim::Command targetingOrder(const sim::Rules& rules, Tile at, const sim::Threat& weights);

} // namespace waymark::lab
