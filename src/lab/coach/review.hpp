// The coach: where a game was decided, and what would have won it. docs/coach.md describes the method.
#pragma once

#include "lab/coach/account.hpp"
#include "lab/coach/mending.hpp"
#include "lab/coach/rescue.hpp"
#include "lab/coach/thrift.hpp"

#include <optional>
#include <string>

namespace waymark::lab {

inline constexpr Effort defaultReviewBudget = 7'000'000;

enum class Conclusion : std::uint8_t {
    Mended,       ///< Some changes to the player's orders win.
    Rescued,      ///< None were found, but the solver wins from some moment.
    NothingFound, ///< Which is no proof that there is nothing.
    TooLong,      ///< Too few games fit in the budget to search.
    Stopped,
    Won,
    NothingToWin, ///< The game is endless, a sandbox, or not over.
};

struct Review {
    Conclusion finding = Conclusion::NothingFound;
    // After a defeat.
    std::optional<Mend> mend{};
    std::optional<Rescue> rescue{};
    // After a win.
    std::optional<ParStanding> standing{};
    std::optional<IdleGold> idleGold{};
    Effort effort = 0;
};

Review reviewOf(const Played& game, const Account& account, const Allowance& allowance);

/// The account's first words: its leading breach, or that there was none.
std::string headlineOf(const Account& account);
/// What the search came to, in a sentence or two.
std::string verdictOf(const Review& review);
/// "The solver can still win from 3:07, during wave 7, with 12 lives left."
std::string rescueWords(const Rescue& rescue);

std::string jsonOf(const Played& game, const Account& account, const Review& review);

} // namespace waymark::lab
