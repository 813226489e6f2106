#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// At the end of each of its first `limit` periods, breaks a wall beside it if that shortens its way. The gap is open
/// to all. The limit keeps a player from turning it back for ever with new walls.
struct Smash {
    double every = 4;
    int limit = 12;

    static constexpr std::string_view type = "smash";
    static constexpr int format = 2;
    static constexpr bool channelled = true;
    static constexpr AbilityLine line{"bomb", "Breaks walls", "every {every} s, {limit:times}"};

    static void list(auto&& field) {
        field("every", &Smash::every, ranges::period, "Seconds from one blow to the next.");
        field("limit", &Smash::limit, Range{1, 1000}, "How many chances it gets. One with no wall to break is lost.");
    }

    Tick rest(const MonsterView& self) const { return self.restOfPeriod(every); }

    void onTick(const MonsterHandle& self) const {
        if (self.endsPeriod(every) && self.periodsLived(every) <= limit) {
            self.breakWall();
        }
    }
};

} // namespace waymark::sim
