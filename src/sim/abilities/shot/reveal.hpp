#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// For `duration` seconds the monster is seen, and has no cover.
struct Reveal {
    double duration = 5;

    static constexpr std::string_view type = "reveal";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"flare", "Reveals", "for {duration} s"};

    static void list(auto&& field) { field("duration", &Reveal::duration, ranges::seconds, "Seconds that it lasts."); }

    void onStrike(const Impact& impact, Slot slot) const { impact.afflict(slot, Ailment::Reveal, 1, duration); }
};

} // namespace waymark::sim
