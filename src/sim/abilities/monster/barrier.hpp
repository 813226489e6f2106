#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Has a barrier, which takes damage before its health does, and is whole again every so often.
struct Barrier {
    double amount = 50;
    double every = 6;

    static constexpr std::string_view type = "barrier";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"barrier", "Barrier", "{amount} every {every} s"};

    static void list(auto&& field) {
        field("amount", &Barrier::amount, ranges::amount, "The damage that it takes; scaled as health is.");
        field("every", &Barrier::every, ranges::period, "Seconds from one renewal to the next.");
    }

    Tick rest(const MonsterView& self) const { return self.restOfPeriod(every); }

    void onTick(const MonsterHandle& self) const {
        if (self.age() == 0 || self.endsPeriod(every)) {
            self.setBarrier(std::max(self.barrier(), amount * self.healthScale()));
        }
    }
};

} // namespace waymark::sim
