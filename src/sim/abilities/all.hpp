// Every ability, in its family. ability.hpp says how to write one, and docs/rules.md gives each one's formula.
#pragma once

#include "sim/abilities/monster/barrier.hpp"
#include "sim/abilities/monster/blink.hpp"
#include "sim/abilities/monster/burrow.hpp"
#include "sim/abilities/monster/drum.hpp"
#include "sim/abilities/monster/embolden.hpp"
#include "sim/abilities/monster/evade.hpp"
#include "sim/abilities/monster/explode.hpp"
#include "sim/abilities/monster/fume.hpp"
#include "sim/abilities/monster/guard.hpp"
#include "sim/abilities/monster/heal.hpp"
#include "sim/abilities/monster/immune.hpp"
#include "sim/abilities/monster/phase.hpp"
#include "sim/abilities/monster/regenerate.hpp"
#include "sim/abilities/monster/resist.hpp"
#include "sim/abilities/monster/sap.hpp"
#include "sim/abilities/monster/shelter.hpp"
#include "sim/abilities/monster/smash.hpp"
#include "sim/abilities/monster/split.hpp"
#include "sim/abilities/monster/summon.hpp"
#include "sim/abilities/monster/sweep.hpp"
#include "sim/abilities/monster/unseen.hpp"
#include "sim/abilities/monster/ward.hpp"
#include "sim/abilities/shot/bonus.hpp"
#include "sim/abilities/shot/burn.hpp"
#include "sim/abilities/shot/chain.hpp"
#include "sim/abilities/shot/expose.hpp"
#include "sim/abilities/shot/pierce.hpp"
#include "sim/abilities/shot/poison.hpp"
#include "sim/abilities/shot/reveal.hpp"
#include "sim/abilities/shot/slow.hpp"
#include "sim/abilities/shot/smoke.hpp"
#include "sim/abilities/shot/splash.hpp"
#include "sim/abilities/shot/suppress.hpp"
#include "sim/abilities/support/garrison.hpp"
#include "sim/abilities/support/haste.hpp"
#include "sim/abilities/support/mend.hpp"
#include "sim/abilities/support/shield.hpp"
#include "sim/abilities/support/steady.hpp"
#include "sim/abilities/support/veil.hpp"
#include "sim/abilities/support/watch.hpp"

#include <variant>

namespace waymark::sim {

template <class... Abilities>
struct Family {
    using Variant = std::variant<Abilities...>;
    static constexpr std::array<std::string_view, sizeof...(Abilities)> types{Abilities::type...};

    template <class... Others>
    Family<Abilities..., Others...> operator+(Family<Others...>) const;
};

/// Carried by a shot of a tower, a unit or a spell.
using ShotEffects = Family<Splash, Chain, Slow, Poison, Expose, Pierce, Bonus, Burn, Suppress, Reveal, Smoke>;
/// What a working tower does for those round it.
using SupportEffects = Family<Steady, Mend, Haste, Shield, Veil, Watch, Garrison>;
using MonsterAbilities = Family<Heal, Split, Drum, Embolden, Shelter, Ward, Barrier, Regenerate, Guard, Evade, Sweep,
                                Immune, Unseen, Burrow, Blink, Summon, Phase, Explode, Sap, Fume, Resist, Smash>;

using TowerEffects = decltype(ShotEffects{} + SupportEffects{});
using AllAbilities = decltype(TowerEffects{} + MonsterAbilities{});

using Effect = AllAbilities::Variant;
/// Holds each type at most once, but for those that repeat.
using Effects = std::vector<Effect>;

template <class Type>
const Type* findEffect(const Effects& effects) {
    for (const Effect& effect : effects) {
        if (const auto* found = std::get_if<Type>(&effect)) {
            return found;
        }
    }
    return nullptr;
}

/// Calls visit(effect) if it takes this type of effect, and says whether it did.
template <class Type>
bool visitAs(const Effect& effect, auto& visit) {
    if constexpr (std::invocable<decltype(visit), const Type&>) {
        if (const auto* found = std::get_if<Type>(&effect)) {
            visit(*found);
            return true;
        }
    }
    return false;
}

/// Calls visit(effect), in order, for each effect that it takes: `[&](const Breeds auto& ability) {...}`.
/// Says whether there was any.
template <class... Types>
bool forEachEffect(const std::vector<std::variant<Types...>>& effects, auto&& visit) {
    bool any = false;
    for (const Effect& effect : effects) {
        any = (visitAs<Types>(effect, visit) || ...) || any;
    }
    return any;
}

} // namespace waymark::sim
