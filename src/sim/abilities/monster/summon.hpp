#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Calls up `count` monsters, which pay no bounty, at the end of each of its first `limit` periods.
struct Summon {
    MonsterKindId monster{};
    int count = 2;
    double every = 5;
    int limit = 6;

    static constexpr std::string_view type = "summon";
    static constexpr int format = 2;
    static constexpr bool channelled = true;
    static constexpr bool repeats = true;
    static constexpr std::array<std::string_view, 1> required{"monster"};
    static constexpr AbilityLine line{"summon", "Summons", "{count} × {monster} every {every} s, {limit:times}"};

    static void list(auto&& field) {
        field("monster", &Summon::monster, ranges::none, "What it calls up.");
        field("count", &Summon::count, Range{1, 1000}, "How many at a time.");
        field("every", &Summon::every, ranges::period, "Seconds from one summons to the next.");
        field("limit", &Summon::limit, Range{1, 1000}, "How many chances it gets. One that finds it pinned is lost.");
    }

    Tick rest(const MonsterView& self) const { return self.restOfPeriod(every); }

    void onTick(MonsterHandle& self) const {
        if (self.endsPeriod(every) && self.periodsLived(every) <= limit) {
            self.report(EventType::Summon, count);
            self.bear(monster, count, true);
        }
    }

    Offspring offspring() const { return {monster, count * limit}; }
};

} // namespace waymark::sim
