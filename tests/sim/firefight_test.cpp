// What must hold all through a firefight, and plain all-pairs versions of auras, support and stealth.
#include "sim/combat/nerve.hpp"
#include "sim/maze_game.hpp"
#include "sim/property.hpp"
#include "sim/units/units.hpp"

#include <array>
#include <cmath>
#include <set>
#include <span>

namespace waymark::sim {
namespace {

constexpr std::uint64_t firefights = 6;

/// Calls check(before, after) for each tick, where `before` has had that tick's orders.
void forEachTickOf(const melee::Game& game, auto&& check) {
    State state = game.start;
    Events events;
    auto order = game.orders.begin();
    while (state.tick < firefight::length && state.outcome == Outcome::Running && !testing::Test::HasFailure()) {
        for (; order != game.orders.end() && order->tick == state.tick + 1; ++order) {
            sim::apply(state, order->command, events);
        }
        const State before = state;
        step(state, events);
        events.clear();
        check(before, state);
    }
}

bool isNear(Vec2 a, Vec2 b, double reach) {
    return std::hypot(a.x - b.x, a.y - b.y) <= reach + 1e-9;
}

double plainRangeOf(const State& state, const Tower& tower) {
    return state.rules()[tower.kind].range * (state.level->map.at(tower.at) == Terrain::Hill ? 1.25 : 1);
}

TEST(Firefight, UsesEveryEffectEventAndCommand) {
    std::set<EventType> types;
    std::set<std::size_t> commands;
    std::set<std::size_t> effects;
    for (std::uint64_t seed = 1; seed <= firefights; ++seed) {
        const melee::Game game = firefight::game(seed);
        Match match(game.start, game.orders);
        Events events;
        for (Tick tick = 0; tick <= firefight::length; ++tick) {
            match.advance(events);
        }
        std::ranges::for_each(events, [&](const Event& event) { types.insert(event.type); });
        std::ranges::for_each(match.done(), [&](const Order& order) { commands.insert(order.command.index()); });
        const auto note = [&](const auto& kind) {
            std::ranges::for_each(kind.effects, [&](const Effect& effect) { effects.insert(effect.index()); });
        };
        std::ranges::for_each(game.start.rules().monsters, note);
        std::ranges::for_each(game.start.rules().towers, note);
    }
    EXPECT_EQ(types.size(), indexOf(EventType::Learned) + 1);
    EXPECT_EQ(commands.size(), std::variant_size_v<Command> - 1); // Spawn is for a sandbox.
    EXPECT_EQ(effects.size() + 1, std::variant_size_v<Effect>) << "all but the smash, which needs an open field";
}

TEST(Firefight, OnAnOpenFieldGoesOnAlikeFromAnIndexMadeAfresh) {
    Events events;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const melee::Game game = maze::game(seed);
        Match match(game.start, game.orders);
        while (match.state().tick < melee::length && match.state().outcome == Outcome::Running) {
            State rebuilt = match.state();
            compact(rebuilt);
            reindex(rebuilt);
            Match afresh(rebuilt, {match.pending().begin(), match.pending().end()});
            afresh.runTo(rebuilt.tick + 20);
            while (match.state().tick < afresh.state().tick && match.state().outcome == Outcome::Running) {
                match.advance(events);
            }
            ASSERT_EQ(hashOf(afresh.state()), hashOf(match.state())) << "tick " << match.state().tick;
        }
    }
    EXPECT_GT(std::ranges::count(events, EventType::Breached, &Event::type), 0);
}

TEST(Firefight, GoesOnAlikeFromAnIndexMadeAfreshOnAnyTick) {
    for (std::uint64_t seed = 1; seed <= firefights; ++seed) {
        forEachTickOf(firefight::game(seed), [&](State rebuilt, const State& after) {
            compact(rebuilt);
            if (after.tick % 3 > 0) {
                reindex(rebuilt);
            }
            Events events;
            step(rebuilt, events);
            EXPECT_EQ(hashOf(rebuilt), hashOf(after)) << "seed " << seed << ", tick " << after.tick;
        });
    }
}

TEST(Firefight, EndsWithEveryMonsterAccountedFor) {
    for (std::uint64_t seed = 1; seed <= 2 * firefights; ++seed) {
        const melee::Game game = firefight::game(seed);
        Match match(game.start, game.orders);
        match.runTo(30'000);
        const State& state = match.state();
        EXPECT_EQ(state.outcome, Outcome::Won) << seed;
        EXPECT_EQ(state.kills + state.leaks, state.monstersSpawned) << seed;
    }
}

TEST(Firefight, UnitsKeepToOpenGroundAndToOneLinkEach) {
    int holds = 0;
    for (std::uint64_t seed = 1; seed <= firefights; ++seed) {
        forEachTickOf(firefight::game(seed), [&](const State& /*before*/, const State& state) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", tick " << state.tick);
            std::set<MonsterId> held;
            for (const Unit& unit : state.units) {
                const Tile tile = tileOf(unit.position);
                EXPECT_TRUE(state.level->map.contains(tile) && !isObstacle(state.level->map.at(tile)));
                if (const Slot slot = slotOf(state, unit.holding); slot != noSlot) {
                    ++holds;
                    EXPECT_TRUE(unit.standing() && held.insert(unit.holding).second);
                    EXPECT_TRUE(isNear(unit.position, poseOf(state, slot).position, 1.2));
                    EXPECT_LT(state.monsters.held[slot], toTicks(kindOf(state, unit).hold));
                }
            }
        });
    }
    EXPECT_GT(holds, 1000);
}

std::vector<double> plainSupportOf(const State& state, const Tower& tower) {
    std::vector<double> best(6);
    const auto take = [&](const Effects& effects) {
        const auto offer = [&](std::size_t place, double amount) { best[place] = std::max(best[place], amount); };
        for (const Effect& effect : effects) {
            std::visit(Overloaded{[&](const Steady& steady) {
                                      offer(0, steady.accuracy);
                                      offer(1, steady.calm);
                                  },
                                  [&](const Mend& mend) { offer(2, mend.rate); },
                                  [&](const Haste& haste) { offer(3, haste.amount); },
                                  [&](const Shield& shield) { offer(4, shield.amount); },
                                  [&](const Veil&) { offer(5, 1); }, [](const auto&) {}},
                       effect);
        }
    };
    for (const Tower& giver : state.towers) {
        if (giver.id != tower.id && giver.health > 0 &&
            isNear(centreOf(giver.at), centreOf(tower.at), plainRangeOf(state, giver))) {
            take(state.rules()[giver.kind].effects);
        }
    }
    const Unit& hero = state.units.front();
    if (hero.health > 0 && isNear(centreOf(tileOf(hero.position)), centreOf(tower.at), state.level->hero->range)) {
        for (std::size_t skill = 0; skill < hero.skillReadyAt.size(); ++skill) {
            take(state.level->hero->skills[skill].effects);
        }
    }
    return best;
}

TEST(Firefight, SupportIsWhatAllPairsGiveAfterAnyBuildsSalesAndFalls) {
    int supported = 0;
    for (std::uint64_t seed = 1; seed <= firefights; ++seed) {
        forEachTickOf(firefight::game(seed), [&](const State& before, const State& after) {
            const State& state = after.tick % 2 == 0 ? before : after;
            for (const Tower& tower : after.tick % 5 == 0 ? std::span(state.towers) : std::span<const Tower>{}) {
                const Support& has = cacheOf(state, tower).support;
                supported += has.haste > 0 ? 1 : 0;
                EXPECT_EQ((std::vector{has.accuracy, has.calm, has.mend, has.haste, has.shield, has.cover ? 1.0 : 0}),
                          plainSupportOf(state, tower))
                    << "seed " << seed << ", tick " << after.tick;
            }
        });
    }
    EXPECT_GT(supported, 1000);
}

/// The defenders count as they stood before the tick, and the monster where it has moved to.
bool isPlainlySeen(const State& before, MonsterId monster, Vec2 at, double radius) {
    const auto spots = [&](const Tower& tower) {
        const bool watches = findEffect<Watch>(before.rules()[tower.kind].effects) != nullptr;
        return tower.health > 0 &&
               isNear(centreOf(tower.at), at, std::max(radius, watches ? plainRangeOf(before, tower) : 0));
    };
    const auto isBeside = [&](const Unit& unit) { return unit.health > 0 && isNear(unit.position, at, radius); };
    const auto reveals = [&](const Affliction& laid) {
        return laid.monster == monster && laid.ailment == Ailment::Reveal && laid.until > before.tick;
    };
    return std::ranges::any_of(before.towers, spots) || std::ranges::any_of(before.units, isBeside) ||
           std::ranges::any_of(before.afflictions.all(), reveals);
}

TEST(Firefight, TheUnseenAreThoseThatAllPairsLeaveUnseen) {
    std::array<int, 2> counts{};
    for (std::uint64_t seed = 1; seed <= firefights; ++seed) {
        forEachTickOf(firefight::game(seed), [&](const State& before, const State& after) {
            forEachMonster(after, [&](Slot slot) {
                const MonsterId id = after.monsters.id[slot];
                const auto* unseen = findEffect<Unseen>(kindOf(after, slot).effects);
                if (unseen != nullptr && slotOf(before, id) != noSlot) {
                    const bool seen = isPlainlySeen(before, id, poseOf(after, slot).position, unseen->radius);
                    ++counts.at(seen ? 1 : 0);
                    EXPECT_NE(has(whereaboutsOf(after, slot), Whereabouts::Unseen), seen) << seed << ", " << after.tick;
                }
            });
        });
    }
    EXPECT_GT(std::min(counts[0], counts[1]), 1000);
}

/// Many stand on one spot, and many walk in lanes. Those that burrow are down on tick 60.
Scene crowdWithAuras(Dice& dice) {
    Scene scene(12);
    scene.level.rules.hit.pinned = 0.7;
    const std::array paths{scene.path({{0, 5}, {30, 5}}), scene.path({{5, 0}, {5, 30}}),
                           scene.path({dice.point(12), {40, 40}})};
    for (int kinds = 0; kinds < 12; ++kinds) {
        const double amount = 1 + dice.below(4);
        const double radius = 0.71 + dice.below(3);
        const Effects all{Heal{amount, radius},         Ward{8 * amount, radius}, Drum{amount / 8, radius},
                          Embolden{amount / 8, radius}, Shelter{radius},          Burrow{5, 4.99}};
        Effects effects;
        std::ranges::copy_if(all, std::back_inserter(effects), [&](const Effect&) { return dice.below(4) == 0; });
        const MonsterKindId kind = scene.monster(100, 2 + dice.below(3) * 3, std::move(effects));
        scene[kind].channels = !scene[kind].effects.empty();
        const PathId path = paths.at(dice.below(3));
        const int count = 1 + dice.below(12);
        scene.send(kind, path, 0.05, count, dice.below(2) * 0.07);
    }
    return scene;
}

bool burrows(const State& state, Slot slot) {
    return findEffect<Burrow>(kindOf(state, slot).effects) != nullptr;
}

template <class Aura>
double plainOfferTo(const State& state, Slot slot) {
    double best = 0;
    forEachMonster(state, [&](Slot giver) {
        const auto* aura = findEffect<Aura>(kindOf(state, giver).effects);
        const bool silent = burrows(state, giver) || state.monsters.nerve[giver].composure < 0.7;
        if (aura != nullptr && giver != slot && !burrows(state, slot) && (!silent || std::is_same_v<Aura, Shelter>) &&
            isNear(poseOf(state, giver).position, poseOf(state, slot).position, aura->radius)) {
            best = std::max(best, aura->amount);
        }
    });
    return best;
}

RC_GTEST_PROP(Auras, AreWhatAllPairsGive, ()) {
    Dice dice(anySeed());
    Scene scene = crowdWithAuras(dice);
    scene.runTo(59);
    State& state = scene.state;
    forEachMonster(state, [&](Slot slot) {
        state.monsters.health[slot] = 97;
        state.monsters.status[slot].barrier = 10;
        if (kindOf(state, slot).channels && dice.below(5) == 0) {
            state.monsters.nerve[slot] = {59, 0.5};
        }
    });
    scene.runTo(60);
    forEachMonster(state, [&](Slot slot) {
        const MonsterId id = state.monsters.id[slot];
        const double ward = plainOfferTo<Ward>(state, slot);
        RC_ASSERT(state.monsters.health[slot] == std::min(97 + plainOfferTo<Heal>(state, slot), 100.0));
        RC_ASSERT(state.monsters.status[slot].barrier == (ward > 10 ? std::min(10 + ward / 4, ward) : 10));
        RC_ASSERT(ailmentOf(state, id, Ailment::Hasten) == plainOfferTo<Drum>(state, slot));
        RC_ASSERT(ailmentOf(state, id, Ailment::Embolden) == plainOfferTo<Embolden>(state, slot));
        RC_ASSERT(ailmentOf(state, id, Ailment::Shelter) == plainOfferTo<Shelter>(state, slot));
    });
}

} // namespace
} // namespace waymark::sim
