#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Cannot be aimed at, unless it is revealed, watched, or within `radius` of a tower or a unit. Bursts still hurt it.
struct Unseen {
    double radius = 1.2;

    static constexpr std::string_view type = "unseen";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"unseen", "Unseen", "beyond {radius:tiles}"};

    static void list(auto&& field) {
        field("radius", &Unseen::radius, Range{0, 64}, "A tower or a unit this near sees it, and then so do all.");
    }

    Whereabouts concealment(const MonsterView& self) const {
        return self.suffers(Ailment::Reveal) || self.isWatched(radius) ? Whereabouts{} : Whereabouts::Unseen;
    }
};

} // namespace waymark::sim
