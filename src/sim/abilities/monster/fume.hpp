#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Leaves a cloud of smoke at the end of each period.
struct Fume {
    double every = 3;
    double radius = 1.5;
    double duration = 7;

    static constexpr std::string_view type = "fume";
    static constexpr int format = 2;
    static constexpr bool channelled = true;
    static constexpr AbilityLine line{"smoke", "Lays smoke", "every {every} s, for {duration} s"};

    static void list(auto&& field) {
        field("every", &Fume::every, ranges::period, "Seconds from one cloud to the next.");
        field("radius", &Fume::radius, ranges::reach, "How far it reaches, in tiles.");
        field("duration", &Fume::duration, ranges::seconds, "Seconds that it lasts.");
    }

    Tick rest(const MonsterView& self) const { return self.restOfPeriod(every); }

    void onTick(const MonsterHandle& self) const {
        if (self.endsPeriod(every)) {
            self.laySmoke(radius, duration);
        }
    }
};

} // namespace waymark::sim
