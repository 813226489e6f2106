#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Jumps `tiles` along its path at the end of each of its first `limit` periods.
struct Blink {
    double tiles = 3;
    double every = 5;
    int limit = 3;

    static constexpr std::string_view type = "blink";
    static constexpr int format = 2;
    static constexpr bool channelled = true;
    static constexpr AbilityLine line{"blink", "Blinks", "{tiles:tiles} every {every} s, {limit:times}"};

    static void list(auto&& field) {
        field("tiles", &Blink::tiles, ranges::reach, "How far it jumps.");
        field("every", &Blink::every, ranges::period, "Seconds from one jump to the next.");
        field("limit", &Blink::limit, Range{1, 1000}, "How many chances it gets. One that finds it pinned is lost.");
    }

    Tick rest(const MonsterView& self) const { return self.restOfPeriod(every); }

    void onTick(const MonsterHandle& self) const {
        if (self.endsPeriod(every) && self.periodsLived(every) <= limit) {
            self.jump(tiles);
        }
    }
};

} // namespace waymark::sim
