// The maze that the solver and the hints build on an open field.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::lab {

struct Blueprint {
    sim::TowerKindId brick{};  ///< What it is made of: a wall if one is on offer, or else the cheapest tower.
    std::vector<Tile> tiles{}; ///< In the order to build them, each on the route that those before it leave.
    /// The level as if it had roads where the finished maze leads, and no walls on offer: what to judge sites by.
    std::shared_ptr<const sim::Level> charted{};
};

/// As large a maze as a game's gold may come to pay for. A level with roads has no tiles, and is its own chart.
/// It is the same from one position to the next for as long as the towers that stand leave it a way through.
Blueprint blueprintFor(const sim::State& state);

} // namespace waymark::lab
