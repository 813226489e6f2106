#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Becomes another kind, with the same share of its health, once that share is `below` or less.
struct Phase {
    MonsterKindId into{};
    double below = 0.5;

    static constexpr std::string_view type = "phase";
    static constexpr int format = 2;
    static constexpr std::array<std::string_view, 1> required{"into"};
    static constexpr AbilityLine line{"warning", "At {below%} health", "becomes {into}"};

    static void list(auto&& field) {
        field("into", &Phase::into, ranges::none, "What it becomes. Both must move, and fly or not, alike.");
        field("below", &Phase::below, ranges::share, "The share of its health at which it changes.");
    }

    static Tick rest(const MonsterView& /*self*/) { return never; }

    void onTick(const MonsterHandle& self) const {
        if (self.health() <= below * self.fullHealth()) {
            self.become(into);
        }
    }

    Offspring offspring() const { return {into, 1, true}; }
};

} // namespace waymark::sim
