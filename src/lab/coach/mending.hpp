// The search for the fewest changes to a player's orders that win, on the game's own luck and on fresh luck.
#pragma once

#include "lab/coach/rehearsal.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waymark::lab {

/// A change in words.
struct Correction {
    std::string words{};
    std::optional<Tile> at{};
    std::optional<Tile> from{};              ///< Where the tower that it replaces stood, if that is elsewhere.
    std::optional<sim::TowerKindId> tower{}; ///< What it builds or upgrades to.
};

struct Mend {
    std::vector<Correction> changes{};
    std::vector<sim::Order> orders{}; ///< The whole game, as a plan.
    Rewind from{};                    ///< Where it parts with the player's game.
    std::int64_t lives = 0;           ///< That it keeps on the game's own seed.
    Trials fresh{};                   ///< On seeds that the search never played.
    /// From 1: the first wave that the player never saw, from which the orders are the solver's. 0 if it gave none.
    std::int64_t solverFrom = 0;
};

/// Works until `until` of the budget is spent, at the most. `own` is the player's game, with its moments.
std::optional<Mend> findMend(Rehearsal& rehearsal, const Take& own, double until);

} // namespace waymark::lab
