#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Unseen monsters within the tower's range are seen by all: see MonsterView::isWatched.
struct Watch {
    static constexpr std::string_view type = "watch";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"eye", "Keeps watch", "shows the unseen"};

    static void list(auto&& /*field*/) {}
};

} // namespace waymark::sim
