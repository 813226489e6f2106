#pragma once

#include "sim/abilities/ability.hpp"

namespace waymark::sim {

/// Once a second regains the share `amount` of its full health, unless it is poisoned or burning.
struct Regenerate {
    double amount = 0.05;

    static constexpr std::string_view type = "regenerate";
    static constexpr int format = 2;
    static constexpr AbilityLine line{"plus", "Regenerates", "{amount%}/s unless burnt or poisoned"};

    static void list(auto&& field) {
        field("amount", &Regenerate::amount, ranges::share, "The share of its full health regained each second.");
    }

    static Tick rest(const MonsterView& self) { return self.restOfPeriod(1); }

    void onTick(const MonsterHandle& self) const {
        if (self.endsPeriod(1) && self.health() < self.fullHealth() && !self.suffers(Ailment::Poison) &&
            !self.suffers(Ailment::Burn)) {
            self.report(EventType::Heal, self.heal(amount * self.fullHealth()));
        }
    }
};

} // namespace waymark::sim
