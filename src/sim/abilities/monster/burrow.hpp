#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Spends the last `duration` seconds of each period underground, where only ailments laid before can hurt it.
struct Burrow {
    double every = 6;
    double duration = 3;

    static constexpr std::string_view type = "burrow";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"burrow", "Burrows", "{duration} s in every {every}"};

    static void list(auto&& field) {
        field("every", &Burrow::every, ranges::period, "Seconds from one dive to the next.");
        field("duration", &Burrow::duration, ranges::seconds, "Seconds that it stays down.");
    }

    /// Until it next dives or comes up.
    Tick rest(const MonsterView& self) const {
        const Tick toSurface = self.restOfPeriod(every);
        return toSurface > toTicks(duration) ? toSurface - toTicks(duration) : toSurface;
    }

    Whereabouts concealment(const MonsterView& self) const {
        return self.restOfPeriod(every) <= toTicks(duration) ? Whereabouts::Buried : Whereabouts{};
    }
};

} // namespace waymark::sim
