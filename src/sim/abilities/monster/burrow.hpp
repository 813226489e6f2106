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

    Whereabouts concealment(const MonsterView& self) const {
        const Tick period = atLeastATick(every);
        return self.age() % period >= period - toTicks(duration) ? Whereabouts::Buried : Whereabouts{};
    }
};

} // namespace waymark::sim
