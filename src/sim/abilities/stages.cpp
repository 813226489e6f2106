#include "sim/abilities/stages.hpp"

#include "sim/combat/nerve.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace waymark::sim {
namespace {

/// Notes in Index::offered what Index::auras offer each monster.
[[gnu::flatten]] void offerAuras(State& state) {
    Index& index = state.index;
    const auto circleOf = [](const AuraSource& aura) {
        return std::tie(aura.position.y, aura.position.x, aura.radius);
    };
    std::ranges::sort(index.auras, [&](const AuraSource& a, const AuraSource& b) {
        return std::tuple_cat(circleOf(a), std::tie(b.amount, a.slot)) <
               std::tuple_cat(circleOf(b), std::tie(a.amount, b.slot));
    });
    index.offered.assign(state.monsters.id.size(), -1);
    for (std::size_t place = 0; place < index.auras.size(); ++place) {
        const AuraSource& aura = index.auras[place];
        // Of those in one spot, the strongest serves all the others, and the next serves it.
        if (place >= 2 && circleOf(index.auras[place - 2]) == circleOf(aura)) {
            continue;
        }
        forEachMonsterNear(state, aura.position, aura.radius, Hurts::Both, [&](Slot slot) {
            index.offered[slot] = std::max(index.offered[slot], slot != aura.slot ? aura.amount : -1);
        });
    }
}

template <class Ability>
void pulse(State& state, Events& events) {
    if constexpr (GivesAura<Ability>) {
        Index& index = state.index;
        index.auras.clear();
        for (const Slot slot : index.auraGivers) {
            const auto* aura = findEffect<Ability>(kindOf(state, slot).effects);
            if (aura != nullptr && state.monsters.health[slot] > 0 &&
                !(Channelled<Ability> && isSilenced(state, slot))) {
                index.auras.push_back({positionOf(state, slot), aura->radius, aura->amount, slot});
            }
        }
        if (index.auras.empty()) {
            return;
        }
        offerAuras(state);
        for (Slot slot = 0; slot < index.offered.size(); ++slot) {
            if (const double amount = index.offered[slot]; amount >= 0 && state.monsters.health[slot] > 0) {
                Ability::receive(MonsterHandle(state, slot, events), amount);
            }
        }
    }
}

template <class... Abilities>
void pulseEach(State& state, Events& events, Family<Abilities...> /*family*/) {
    (pulse<Abilities>(state, events), ...);
}

template <class Ability>
concept FollowsTicks = ActsEachTick<Ability> || Conceals<Ability> || Lures<Ability>;

/// How soon its abilities must run again, or nothing if it has none of that sort.
std::optional<Tick> restOf(const State& state, Slot slot) {
    std::optional<Tick> least;
    forEachEffect(kindOf(state, slot).effects, [&]<FollowsTicks Ability>(const Ability& ability) {
        if constexpr (Rests<Ability>) {
            least = std::min(least.value_or(never), ability.rest(MonsterView(state, slot)));
        } else {
            least = 1;
        }
    });
    return least;
}

void act(State& state, Slot slot, Events& events) {
    Index& index = state.index;
    const MonsterKind& kind = kindOf(state, slot);
    if (!kind.weapon) {
        setFiring(state, slot, kind.channels || (kind.movement == Movement::Steer && lureOf(state, slot)));
    }
    const std::optional<Tick> rest = restOf(state, slot);
    if (!rest) {
        return;
    }
    index.acting.set(slot, *rest);
    if (const Whereabouts now = workOutWhereabouts(state, slot); now != std::exchange(index.whereabouts[slot], now)) {
        disturb(state, slot);
    }
    MonsterHandle self(state, slot, events);
    forEachEffect(kind.effects, [&]<ActsEachTick Ability>(const Ability& ability) {
        if (self.health() > 0 && &kindOf(state, slot) == &kind && !(Channelled<Ability> && isSilenced(state, slot))) {
            ability.onTick(self);
        }
    });
}

} // namespace

bool keepsTime(const MonsterKind& kind) {
    return forEachEffect(kind.effects, []<class Ability>(const Ability&)
                             requires ActsEachTick<Ability> || Conceals<Ability>
                         {});
}

bool hasAura(const MonsterKind& kind) {
    return forEachEffect(kind.effects, [](const GivesAura auto&) {});
}

bool carriesDamage(const MonsterKind& kind) {
    bool carries = false;
    forEachEffect(kind.effects, [&](const Split& split) { carries = carries || split.carry > 0; });
    return carries;
}

bool followsTicks(const MonsterKind& kind) {
    return forEachEffect(kind.effects, [](const FollowsTicks auto&) {});
}

Whereabouts workOutWhereabouts(const State& state, Slot slot) {
    const MonsterKind& kind = kindOf(state, slot);
    Whereabouts whereabouts = inTheOpen(kind.flying);
    forEachEffect(kind.effects, [&](const Conceals auto& ability) {
        whereabouts = whereabouts | ability.concealment(MonsterView(state, slot));
    });
    return whereabouts;
}

std::optional<Vec2> lureOf(const State& state, Slot slot) {
    std::optional<Vec2> lure;
    if (state.monsters.hunted[slot] < huntingTicks) {
        forEachEffect(kindOf(state, slot).effects,
                      [&](const Lures auto& ability) { lure = lure ? lure : ability.lure(MonsterView(state, slot)); });
    }
    return lure;
}

bool isSilenced(const State& state, Slot slot) {
    return isPinned(state, slot) || has(whereaboutsOf(state, slot), Whereabouts::Buried);
}

[[gnu::noinline, gnu::flatten]] void runAbilities(State& state, Events& events) {
    // Those summoned meanwhile first act on the next tick.
    state.index.acting.ring([&](Slot slot) {
        if (isAlive(state, slot)) {
            act(state, slot, events);
        }
    });
}

[[gnu::noinline]] void pulseAuras(State& state, Events& events) {
    std::vector<Slot>& givers = state.index.auraGivers;
    std::erase_if(givers, [&](Slot slot) { return !isAlive(state, slot) || !hasAura(kindOf(state, slot)); });
    // One that has changed its kind may be listed twice.
    if (std::ranges::adjacent_find(givers, std::greater_equal{}) != givers.end()) {
        std::ranges::sort(givers);
        givers.erase(std::ranges::unique(givers).begin(), givers.end());
    }
    if (!givers.empty()) {
        pulseEach(state, events, MonsterAbilities{});
    }
}

void runDeathAbilities(State& state, Slot slot, Events& events) {
    MonsterHandle self(state, slot, events);
    forEachEffect(kindOf(state, slot).effects, [&](const ActsOnDeath auto& ability) { ability.onDeath(self); });
}

} // namespace waymark::sim
