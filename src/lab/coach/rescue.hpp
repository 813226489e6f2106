// The latest moment of a game from which the solver can still win it.
#pragma once

#include "lab/coach/mending.hpp"
#include "lab/coach/rehearsal.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waymark::lab {

struct Rescue {
    Rewind from{};
    std::int64_t wave = 0;             ///< How many had started.
    std::string when{};                ///< "during wave 7".
    std::vector<sim::Order> orders{};  ///< The player's until then, and then the solver's.
    std::int64_t lives = 0;            ///< That it keeps on the game's own seed.
    Trials fresh{};                    ///< From that moment on, with other luck.
    std::vector<Correction> opening{}; ///< The solver's first few purchases.
};

/// The player's orders played again, with the moments that the searches start from. It is not finished if the game
/// is too long for the budget.
Take ownTake(Rehearsal& rehearsal);

/// Runs the whole solver from the start of the game, until `until` of the budget is spent.
std::optional<Rescue> solveAfresh(Rehearsal& rehearsal, const Take& own, double until);

/// Works until `until` of the budget is spent. Given one that is known, it borrows its towers, and gives that one
/// unless it finds a later.
std::optional<Rescue> findRescue(Rehearsal& rehearsal, const Take& own, const std::optional<Rescue>& known,
                                 double until);

} // namespace waymark::lab
