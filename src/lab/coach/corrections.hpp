// Changes to a player's orders, in plain words.
#pragma once

#include "lab/coach/changes.hpp"
#include "lab/coach/mending.hpp"

#include <span>
#include <string>
#include <vector>

namespace waymark::lab {

/// "your second Cannon", counting the towers of its family in the order built.
std::string holdingName(const sim::Rules& rules, std::span<const OwnTower> holdings, std::size_t holding);

/// The first few builds, upgrades and sales among some orders that go on from `state`. Walls are left out.
std::vector<Correction> openingOf(const sim::State& state, std::span<const sim::Order> orders,
                                  std::span<const sim::Tick> waveStarts);

/// In the order in which they happen in `take`, the game that they make, which must have its moments.
std::vector<Correction> correctionsOf(const Played& game, std::span<const OwnTower> holdings,
                                      std::span<const Change> changes, const Take& take);

} // namespace waymark::lab
