#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Its shield stops the share `amount` of each shot that comes from within `arc` degrees of straight ahead.
struct Guard {
    double amount = 0.8;
    double arc = 60;

    static constexpr std::string_view type = "guard";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"shield", "Blocks in front", "{amount%} within {arc}°"};

    static void list(auto&& field) {
        field("amount", &Guard::amount, ranges::share, "The share of damage stopped.");
        field("arc", &Guard::arc, Range{0, 180}, "Degrees to either side of its heading.");
    }

    double deflection(const MonsterView& self, Vec2 from) const {
        const Pose pose = self.pose();
        const Vec2 offset = from - pose.position;
        return offset != Vec2{} && degreesBetween(pose.heading, offset) <= arc + slack ? 1 - amount : 1;
    }
};

} // namespace waymark::sim
