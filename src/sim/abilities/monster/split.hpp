#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Leaves `count` monsters of another kind where it is killed. Each takes `carry` of what its killers had left.
struct Split {
    MonsterKindId into{};
    int count = 2;
    double carry = 0;

    static constexpr std::string_view type = "split";
    static constexpr bool repeats = true;
    static constexpr std::array<std::string_view, 1> required{"into"};
    static constexpr AbilityLine line{"wave", "Splits into", "{count} × {into}"};

    static void list(auto&& field) {
        field("into", &Split::into, ranges::none, "The monster that it leaves when killed.");
        field("count", &Split::count, Range{1, 1000}, "How many it leaves.");
        field("carry", &Split::carry, ranges::share,
              since(2, "The share of a killing shot's unspent damage that each of them takes."));
    }

    void onDeath(MonsterHandle& self) const { self.bear(into, count, false, carry); }
    Offspring offspring() const { return {into, count}; }
};

} // namespace waymark::sim
