// After a win: how the game compares with par, and which of its gold did least.
#pragma once

#include "lab/coach/account.hpp"
#include "lab/coach/rehearsal.hpp"

#include <optional>
#include <string>

namespace waymark::lab {

struct ParStanding {
    sim::Par result{};
    std::optional<sim::Par> par{}; ///< Empty if the level has none, and the search found no win.
    bool searched = false;         ///< The par is not the level's own.
    std::string words{};
};

ParStanding standingOf(const Played& game, const Allowance& allowance);

/// The tower whose absence costs the fewest lives for its gold.
struct IdleGold {
    Tile at;
    sim::TowerKindId tower{};
    sim::Gold gold = 0;
    double damage = 0;
    std::int64_t livesWithout = 0; ///< On the game's own seed; 0 if it is then lost.
    std::string words{};
};

/// Plays the game without each of its towers in turn, the least damaging first, while the budget lasts.
std::optional<IdleGold> idleGoldOf(Rehearsal& rehearsal, const Account& account);

} // namespace waymark::lab
