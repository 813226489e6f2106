// Some work is done another way once there is enough of it. Each test here is large enough for that other way.
#include "sim/crowd/nearby.hpp"
#include "sim/expect.hpp"
#include "sim/melee.hpp"
#include "sim/property.hpp"

#include <map>
#include <tuple>

namespace waymark::sim {
namespace {

TEST(ManyKinds, OnOnePathAreAllFoundAndLeaveOnTime) {
    Scene scene;
    scene.level.lives = 1000;
    const PathId road = scene.path({{0, 0}, {12, 0}});
    Ticks exits;
    for (int kind = 50; kind > 0; --kind) {
        exits.push_back(60 + Tick{6} * kind);
        scene.send(scene.monster(100, 12 / toSeconds(exits.back())), road);
    }
    scene.orderOn(30, Cast{scene.spell(10, 9), {3, 0}});
    scene.runTo(400);
    EXPECT_EQ(scene.all(EventType::Damage).size(), 50U);
    std::ranges::sort(exits);
    EXPECT_EQ(scene.ticksOf(EventType::Leak), exits);
}

RC_GTEST_PROP(ManyGroups, SpawnByTickThenGroupWheneverTheIndexIsRebuilt, ()) {
    Dice dice(anySeed());
    Scene scene;
    const PathId road = scene.path({{0, 0}, {12, 0}});
    std::vector<std::pair<Tick, MonsterKindId>> due;
    for (int group = 0; group < 30; ++group) {
        const MonsterKindId kind = scene.monster();
        const int delay = dice.below(20);
        const int count = 1 + dice.below(4);
        const int interval = dice.below(4);
        scene.send(kind, road, toSeconds(delay), count, toSeconds(interval));
        for (int k = 0; k < count; ++k) {
            due.emplace_back(delay + k * interval, kind);
        }
    }
    scene.runTo(dice.below(25));
    reindex(scene.state);
    scene.runTo(40);
    std::ranges::sort(due);
    RC_ASSERT(std::ranges::equal(scene.all(EventType::Spawn), due, {},
                                 [](const Event& event) { return std::pair(event.tick, event.monsterKind); }));
}

RC_GTEST_PROP(ManyAilments, LaidOnOneTickKeepTheLongestOfEachStrength, ()) {
    Dice dice(anySeed());
    Scene scene;
    const int crowd = dice.below(2) == 0 ? 5 : 150;
    scene.send(scene.monster(), scene.path({{5, 5}, {9, 5}}), 0, crowd, 0);
    std::map<std::pair<Ailment, double>, Tick> longest;
    std::vector<double> damages;
    double exposure = 0;
    for (int number = 0; number < 6; ++number) {
        const Slow slow{0.25 * (1 + dice.below(2)), 1.0 + dice.below(3)};
        const Expose expose{0.5 * (1 + dice.below(3)), 1.0 + dice.below(3)};
        scene.spell(10, 2, {slow, expose});
        for (const auto& [key, seconds] : {std::pair(std::pair(Ailment::Slow, slow.amount), slow.duration),
                                           std::pair(std::pair(Ailment::Expose, expose.amount), expose.duration)}) {
            longest[key] = std::max(longest[key], number / 3 + toTicks(seconds));
        }
        damages.insert(damages.end(), crowd, 10 * (1 + exposure));
        exposure = std::max(exposure, expose.amount);
    }
    for (int number = 0; number < 6; ++number) {
        scene.runTo(number / 3 - 1);
        scene.order(Cast{idAt<SpellId>(number), {5, 5}});
    }
    scene.runTo(1);
    RC_ASSERT(scene.valuesOf(EventType::Damage) == damages);
    const std::vector<Affliction> all = scene.state.afflictions.all();
    RC_ASSERT(all.size() == crowd * longest.size());
    auto laid = all.begin();
    for (int monster = 1; monster <= crowd; ++monster) {
        for (const auto& [key, until] : longest) {
            RC_ASSERT(std::tie(laid->monster, laid->ailment, laid->amount, laid->until) ==
                      std::tuple(idAt<MonsterId>(monster), key.first, key.second, until));
            ++laid;
        }
    }
}

RC_GTEST_PROP(ManyUnits, AreShotAtNearestFirstAndCaughtInBursts, ()) {
    Dice dice(anySeed());
    Scene scene;
    const Vec2 gunner = dice.point(24);
    const Weapon weapon{.range = dice.between(1, 9), .damage = 50, .accuracy = 10, .burst = dice.between(1, 7)};
    scene.stand(scene.gunner(weapon), gunner);
    const TowerKindId camp = scene.barracks(scene.soldier(), 12);
    for (int x = 0; x < 6; ++x) {
        scene.place(camp, {x, 0});
    }
    for (Tower& tower : scene.start().towers) {
        setHealth(scene.state, tower, 0, scene.events);
    }
    for (Unit& unit : scene.state.units) {
        unit.position = dice.point(24);
        unit.route.clear();
        unit.health = dice.below(4) == 0 ? 0 : 100;
    }
    const std::vector<Unit> before = scene.state.units;
    const Unit& nearest = *std::ranges::min_element(
        before, {}, [&](const Unit& unit) { return unit.standing() ? distance(gunner, unit.position) : 99; });
    scene.runTo(0);
    for (std::size_t place = 0; place < before.size(); ++place) {
        const double away = distance(before[place].position, nearest.position);
        const bool caught = distance(gunner, nearest.position) <= weapon.range && away <= weapon.burst;
        const double left = std::max(before[place].health - (caught ? 50 * (1 - 0.4 * away / weapon.burst) : 0), 0.0);
        RC_ASSERT(std::abs(scene.state.units[place].health - left) < closeEnough);
    }
}

RC_GTEST_PROP(ManyLegs, HideNoWalkerFromASearch, ()) {
    Dice dice(anySeed());
    Scene scene;
    std::vector<Vec2> tokens{dice.point(24)};
    for (int legs = 1 + dice.below(90); legs > 0; --legs) {
        tokens.push_back(tokens.back() + (dice.point(5) - Vec2{2, 2}));
    }
    const PathId road = scene.path(tokens);
    scene.send(scene.monster(100, scene.level[road].length()), road, 0, 60, toSeconds(1));
    scene.runTo(59);
    for (int trial = 0; trial < 10; ++trial) {
        const Vec2 token = tokens[dice.below(tokens.size())];
        const Vec2 centre = token + dice.point(3);
        const double radius = dice.between(0, 5);
        std::vector<Slot> inside;
        forEachMonster(scene.state, [&](Slot slot) {
            if (distance(centre, poseOf(scene.state, slot).position) <= radius) {
                inside.push_back(slot);
            }
        });
        RC_ASSERT(monstersNear(scene.state, centre, radius, Hurts::Both) == inside);
    }
}

} // namespace
} // namespace waymark::sim
