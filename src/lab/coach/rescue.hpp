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
    std::int64_t wave = 0;            ///< How many had started.
    std::string when{};               ///< "during wave 7".
    std::vector<sim::Order> orders{}; ///< The player's until then, and then the solver's.
    std::int64_t lives = 0;           ///< That it keeps on the game's own seed.
    Trials fresh{};                   ///< From that moment on, with other luck.
};

/// The player's orders played again, with the moments that the searches start from. It is not finished if the game
/// is too long for the budget.
Take ownTake(Rehearsal& rehearsal);

/// Works until `until` of the budget is spent. Given a mend, it borrows its towers, and looks only at later moments
/// than the one where that begins.
std::optional<Rescue> findRescue(Rehearsal& rehearsal, const Take& own, const Mend* mend, double until);

} // namespace waymark::lab
