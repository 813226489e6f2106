// What the solver can be forbidden, to see how much weaker it gets. docs/solver.md defines each.
#pragma once

#include "sim/model/level.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::lab {

/// Without `spread`, every tower is built within this of one spot.
inline constexpr double clumpRadius = 3;

/// Without `threat`, every tower has these weights: classic's `first`.
inline constexpr sim::Threat plainFirst{.progress = 1, .marked = 10, .doomed = -20};

struct Without {
    bool threat = false;
    bool retargeting = false; ///< Towers keep their kinds' own modes: no order about targeting, and no mark.
    bool rapid = false;
    bool aimed = false;
    bool spread = false;
    bool units = false;
    bool spells = false;
    std::vector<sim::TowerKindId> towers{};

    bool fixesTargeting() const { return threat || retargeting; }
    bool fixesFire() const { return rapid || aimed; }
};

/// The name of every choice that can be forbidden in a level: the general ones, then the towers on offer.
std::vector<std::string> choicesOf(const sim::Level& level);

/// Adds the choice of that name, which may also be an upgrade's. If it cannot, says why.
std::optional<std::string> forbid(Without& without, const sim::Level& level, std::string_view name);

/// The level less the towers, spells and hero that are forbidden, with every id as it was. The very same level if it
/// has none of them.
std::shared_ptr<const sim::Level> levelLess(const std::shared_ptr<const sim::Level>& level, const Without& without);

} // namespace waymark::lab
