// Shots, effects, armed monsters, the hero and spells.
#include "sim/melee.hpp"

#include <gtest/gtest.h>

#include <array>

namespace waymark::sim {
namespace {

/// A tower that fires one shot of 100, on tick 0, at monster 1 on (9, 6).
struct OneShot : Scene {
    TowerKindId gun;
    MonsterKindId dummy = monster(1000);

    explicit OneShot(Effects effects = {}) : gun(tower(3, 100, 1000, std::move(effects))) {
        place(gun, post);
        stand(dummy, {9, 6}, {9, 0});
    }

    double harm() {
        runTo(0);
        return harmTo(1);
    }
};

TEST(Shots, LandAfterTheirTimeOfFlightEvenOutOfRange) {
    OneShot scene;
    scene[scene.gun].shotSpeed = 6;
    scene[scene.dummy].speed = 4;
    scene.runTo(60);
    EXPECT_EQ(scene.ticksOf(EventType::Damage), Ticks{30});
    EXPECT_EQ(scene.harmTo(1), 100);
}

TEST(Shots, LandAfterTheirTowerIsSold) {
    OneShot scene;
    scene[scene.gun].shotSpeed = 6;
    scene.runTo(0);
    ASSERT_FALSE(scene.order(Sell{post}));
    scene.runTo(30);
    EXPECT_EQ(scene.harmTo(1), 100);
}

TEST(Shots, ThatHomeLandOnArrivalOrAfterFiveSeconds) {
    // At 0.1 tile a tick it comes within half a tile on tick 25.
    for (const auto& [speed, tick] : {std::pair{6.0, 25}, {0.1, 300}}) {
        OneShot scene;
        scene[scene.gun].homing = {.speed = speed, .acceleration = 10'000, .friction = 0.9};
        scene.runTo(400);
        EXPECT_EQ(scene.ticksOf(EventType::Damage), Ticks{tick});
    }
}

TEST(Kills, PayOnceForThreeLethalShotsInATick) {
    OneShot scene;
    scene[scene.dummy].health = 60;
    scene[scene.dummy].bounty = 7;
    scene.place(scene.gun, {9, 3});
    scene.place(scene.gun, {12, 6});
    scene.runTo(10);
    EXPECT_EQ(scene.state.hits, 3);
    EXPECT_EQ(scene.state.kills, 1);
    EXPECT_EQ(scene.state.gold, 207);
    EXPECT_EQ(scene.state.towers[0].tally.damage, 60);
    EXPECT_EQ(scene.state.towers[0].tally.kills, 1);
    EXPECT_EQ(scene.state.towers[1].tally.kills + scene.state.towers[2].tally.kills, 0);
}

TEST(Kills, SettleBeforeLeaks) {
    Scene scene;
    scene.place(scene.tower(1), post);
    scene.stand(scene.monster(10, 100), {6, 16}, {0, -9.5});
    scene.runTo(10);
    EXPECT_EQ(scene.ticksOf(EventType::Kill), Ticks{6});
    EXPECT_EQ(scene.state.lives, 20);
}

TEST(Effects, ArmourStopsItsShareLessWhatIsPierced) {
    for (const auto& [pierced, harm] : {std::pair{0.0, 40}, {0.5, 70}, {1.0, 100}}) {
        OneShot scene({Pierce{pierced}});
        scene[scene.dummy].armour = 0.6;
        EXPECT_NEAR(scene.harm(), harm, closeEnough);
    }
}

TEST(Effects, BonusesMultiplyForEachTraitThatHolds) {
    const Effects bonuses{Bonus{Trait::Ground, 1.1}, Bonus{Trait::Air, 2}, Bonus{Trait::Armed, 3},
                          Bonus{Trait::Armoured, 0.5}};
    EXPECT_NEAR(OneShot(bonuses).harm(), 110, closeEnough);
    OneShot scene(bonuses);
    scene[scene.dummy].flying = true;
    scene[scene.dummy].weapon = Weapon{};
    scene[scene.dummy].armour = 0.1;
    EXPECT_NEAR(scene.harm(), 100 * 2 * 3 * 0.5 * 0.9, closeEnough);
}

TEST(Effects, SplashFallsToItsEdgeAndSparesWhatTheTowerCannotHurt) {
    OneShot scene({Splash{.radius = 2, .edge = 0.4}});
    scene[scene.gun].hurts = Hurts::Ground;
    for (const double x : {10.0, 11.0, 11.01}) {
        scene.stand(scene.dummy, {x, 6});
    }
    scene.stand(scene.flier({}), {9.5, 6});
    EXPECT_NEAR(scene.harm(), 100, closeEnough);
    EXPECT_NEAR(scene.harmTo(2), 70, closeEnough);
    EXPECT_NEAR(scene.harmTo(3), 40, closeEnough);
    EXPECT_EQ(scene.harmTo(4), 0);
    EXPECT_EQ(scene.harmTo(5), 0);
}

TEST(Effects, SplashBurstsWhereItsTargetFell) {
    OneShot scene({Splash{.radius = 2, .edge = 0.4}});
    scene[scene.gun].shotSpeed = 1;
    scene.place(scene.tower(3, 1000, 1000), {9, 3});
    scene.stand(scene.dummy, {10, 6});
    scene.runTo(180);
    EXPECT_EQ(scene.ticksOf(EventType::Kill), Ticks{0});
    EXPECT_NEAR(scene.harmTo(2), 70, closeEnough);
}

TEST(Effects, ChainLeapsToTheNearestNotYetStruck) {
    OneShot scene({Chain{.jumps = 2, .radius = 1.5, .keep = 0.5}});
    for (const Vec2 at : {Vec2{9, 7.2}, {10, 6}, {11.4, 6}, {12, 6}}) {
        scene.stand(scene.dummy, at);
    }
    EXPECT_EQ(scene.harm(), 100);
    EXPECT_EQ(scene.harmTo(2), 0);
    EXPECT_EQ(scene.harmTo(3), 50);
    EXPECT_EQ(scene.harmTo(4), 25);
    EXPECT_EQ(scene.harmTo(5), 0);
}

/// Monster 1 walks right from (1, 1) at 2 tiles a second, and takes one spell at 0 s and another at 1 s.
struct TwoSpells : Scene {
    MonsterKindId walker = monster(1000, 2);

    TwoSpells(const Effects& first, const Effects& second, double damage = 0) {
        (*this)[walker].armour = 0.5;
        spell(damage, 20, first);
        spell(damage, 20, second);
        stand(walker, {1, 1}, {20, 0});
        order(Cast{SpellId{0}, {1, 1}});
        runTo(59);
        order(Cast{SpellId{1}, {1, 1}});
    }

    double speedAt(Tick tick) {
        runTo(tick - 1);
        const double before = positionOf(1).x;
        runTo(tick);
        return (positionOf(1).x - before) * 60;
    }
};

TEST(Effects, AWeakSlowDoesNotProlongAStrongOne) {
    TwoSpells scene({Slow{0.5, 2}}, {Slow{0.1, 2}});
    EXPECT_NEAR(scene.speedAt(120), 1, closeEnough);
    EXPECT_NEAR(scene.speedAt(121), 1.8, closeEnough);
    EXPECT_NEAR(scene.speedAt(150), 1.8, closeEnough);
    EXPECT_NEAR(scene.speedAt(180), 1.8, closeEnough);
    EXPECT_NEAR(scene.speedAt(181), 2, closeEnough);
    scene.runTo(240);
    EXPECT_NEAR(scene.positionOf(1).x, 1 + 2 + 1.8 + 2, 1e-12);
}

TEST(Effects, AShortSlowDoesNotCutALongOneOfTheSameStrength) {
    EXPECT_NEAR(TwoSpells({Slow{0.5, 4}}, {Slow{0.5, 1}}).speedAt(240), 1, closeEnough);
    EXPECT_NEAR(TwoSpells({Slow{0.5, 2}}, {Slow{0.5, 2}}).speedAt(180), 1, closeEnough);
}

TEST(Effects, ASlowLeavesATenthOfSpeed) {
    EXPECT_NEAR(TwoSpells({Slow{1, 2}}, {}).speedAt(90), 0.2, closeEnough);
}

TEST(Effects, ASlowCapsTheSpeedOfOneThatSteers) {
    OneShot scene({Slow{0.75, 10}});
    scene[scene.dummy].movement = Movement::Steer;
    scene[scene.dummy].speed = 2;
    scene[scene.dummy].acceleration = 1000;
    scene.runTo(60);
    EXPECT_NEAR(scene.positionOf(1).x, 9.5, closeEnough);
}

TEST(Effects, TheStrongestPoisonActsThroughArmour) {
    TwoSpells scene({Poison{30, 2}}, {Poison{6, 2}});
    scene.runTo(300);
    EXPECT_NEAR(scene.harmTo(1), 30 * 2 + 6 * 1, closeEnough);
}

TEST(Effects, PoisonCreditsItsTowerWithTheKill) {
    OneShot scene({Poison{600, 5}});
    scene.runTo(200);
    EXPECT_EQ(scene.ticksOf(EventType::Kill), Ticks{90});
    EXPECT_EQ(scene.state.towers[0].tally.kills, 1);
}

TEST(Effects, ExposeRaisesLaterShotsWhileItLasts) {
    for (const auto& [duration, harm] : {std::pair{1.0, 50 + 65}, {0.98, 50 + 50}}) {
        TwoSpells scene({Expose{0.3, duration}}, {}, 100);
        scene.runTo(60);
        EXPECT_NEAR(scene.harmTo(1), harm, closeEnough);
    }
}

TEST(Effects, HealsComeOnceASecondAndDoNotStack) {
    OneShot scene;
    scene.stand(scene.monster(10, standstill, {Heal{.amount = 30, .radius = 1}}), {10, 6});
    scene.stand(scene.monster(10, standstill, {Heal{.amount = 20, .radius = 1}}), {10, 6});
    scene.stand(scene.monster(10, standstill, {Heal{.amount = 90, .radius = 1}}), {10.1, 6});
    scene.runTo(59);
    EXPECT_EQ(scene.harmTo(1), 70);
    scene.runTo(600);
    EXPECT_EQ(scene.ticksOf(EventType::Heal), (Ticks{0, 60, 120, 180}));
    EXPECT_EQ(scene.harmTo(1), 0);
}

TEST(Effects, AHealerHealsNeitherItselfNorTheDying) {
    OneShot self;
    self[self.dummy].effects = {Heal{}};
    EXPECT_EQ(self.harm(), 100);

    OneShot dying;
    dying[dying.dummy].health = 100;
    dying.stand(dying.monster(10, standstill, {Heal{}}), {10, 6});
    dying.runTo(0);
    EXPECT_EQ(dying.state.kills, 1);
    EXPECT_TRUE(dying.all(EventType::Heal).empty());
}

TEST(Effects, SplitLeavesItsYoungInARowWithItsHealthScale) {
    Scene scene;
    scene.setup.difficulty = Difficulty::Hard;
    const MonsterKindId young = scene.monster(8, 3);
    scene.stand(scene.monster(10, 1, {Split{young, 3}}), {0, 0}, {20, 0});
    const SpellId meteor = scene.spell(100, 1);
    scene.runTo(119);
    scene.order(Cast{meteor, {2, 0}});
    scene.runTo(180);
    ASSERT_EQ(monsterCount(scene.state), 3U);
    EXPECT_NEAR(scene.positionOf(2).x, 5, closeEnough);
    EXPECT_NEAR(scene.positionOf(4).x, 4.5, closeEnough);
    EXPECT_EQ(scene.healthOf(3), 10);
}

TEST(Support, GivesTheStrongestOfEachEffectToOthersInRange) {
    Scene scene;
    const TowerKindId gun = scene.tower(5, 0, 1);
    scene[gun].accuracy = 0.5;
    scene.place(gun, post);
    scene.place(scene.beacon({Steady{0.3, 0.5}, Haste{0.2}, Mend{6}}), {4, 6});
    scene.place(scene.beacon({Steady{0.1, 0.25}, Haste{0.5}, Shield{0.25}, Mend{3}}), {5, 6});
    scene.place(scene.beacon({Haste{9}, Shield{1}}), {3, 6});
    scene.stand(scene.gunner({.range = 5, .damage = 40, .reload = 100, .accuracy = 9}), {8, 6});
    scene.runTo(0);
    EXPECT_NEAR(scene.all(EventType::Shot).at(0).value, (0.8 * 0.88 - 0.15) * 0.95, closeEnough);
    EXPECT_EQ(scene.state.towers[0].health, 70);
    scene.runTo(120);
    EXPECT_NEAR(scene.state.towers[0].health, 82, closeEnough);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{0, 40, 80, 120}));
    EXPECT_EQ(cacheOf(scene.state, scene.state.towers[3]).support.shield, 0.25);
}

TEST(Support, StopsWhileItsGiverIsDisabledOrOnceItIsSold) {
    Scene scene;
    scene.place(scene.tower(1), post);
    scene.place(scene.beacon({Haste{1}}), {7, 6});
    scene.stand(scene.gunner({.range = 3, .damage = 100, .reload = 100, .accuracy = 9}), {9, 6});
    const auto reload = [&] { return reloadTicks(scene.state, scene.state.towers[0]); };
    scene.start();
    EXPECT_EQ(reload(), 30);
    scene.runTo(0);
    EXPECT_EQ(reload(), 60);
    scene.order(Repair{});
    EXPECT_EQ(reload(), 30);
    scene.order(Sell{{7, 6}});
    EXPECT_EQ(reload(), 60);
}

TEST(ArmedMonsters, ShootTheNearestWorkingTowerThatTheySee) {
    for (const bool flying : {false, true}) {
        Scene scene;
        const TowerKindId kind = scene.beacon();
        for (const Tile at : {Tile{10, 6}, {9, 6}, {4, 6}, {11, 6}}) {
            scene.place(kind, at);
        }
        scene[Tile{5, 6}] = Terrain::Rock;
        const MonsterKindId gunner = scene.gunner({.range = 4, .damage = 100, .reload = 1, .accuracy = 9});
        scene[gunner].flying = flying;
        scene.stand(gunner, {6, 6});
        scene.runTo(300);
        std::vector<int> victims;
        for (const Event& attack : scene.all(EventType::Attack)) {
            victims.push_back(static_cast<int>(attack.tower));
        }
        EXPECT_EQ(victims, (flying ? std::vector{3, 2, 1} : std::vector{2, 1}));
        EXPECT_EQ(scene.state.monsters.firing[0], 0);
    }
}

/// A tower that is disabled by tick 0, for 2 s.
struct Siege : Scene {
    Siege() {
        const TowerKindId gun = tower(5, 1, 0.5);
        (*this)[gun].downtime = 2;
        place(gun, post);
        stand(gunner({.range = 5, .damage = 500, .reload = 100, .accuracy = 9}), {8, 6});
        runTo(0);
    }
};

TEST(DisabledTowers, HoldFireUntilTheyRecoverAtHalfHealth) {
    Siege scene;
    EXPECT_EQ(scene.state.towers[0].health, 0);
    scene.runTo(140);
    EXPECT_EQ(scene.ticksOf(EventType::Disabled), Ticks{0});
    EXPECT_EQ(scene.ticksOf(EventType::Recovered), Ticks{120});
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{0, 120}));
    EXPECT_EQ(scene.state.towers[0].health, 50);
    EXPECT_EQ(priceOf(scene.state, Repair{post}), 15);
}

TEST(DisabledTowers, WorkAtOnceWhenRepaired) {
    Siege scene;
    ASSERT_FALSE(scene.order(Repair{post}));
    EXPECT_EQ(scene.state.gold, 170);
    EXPECT_EQ(scene.state.towers[0].health, 100);
    scene.runTo(40);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{0, 30}));
}

TEST(DisabledTowers, RecoverWhenUpgraded) {
    Scene scene;
    const TowerKindId gun = scene.tower();
    const TowerKindId better = scene.tower();
    scene[gun].upgrades = {better};
    scene[better].cost = 10;
    scene[better].health = 160;
    scene.place(gun, post);
    scene.stand(scene.gunner({.range = 5, .damage = 500, .reload = 100, .accuracy = 9}), {8, 6});
    scene.runTo(0);
    ASSERT_EQ(scene.ticksOf(EventType::Disabled), Ticks{0});
    ASSERT_FALSE(scene.order(Upgrade{post}));
    EXPECT_EQ(scene.ticksOf(EventType::Recovered), scene.ticksOf(EventType::Upgraded));
    EXPECT_EQ(scene.ticksOf(EventType::Recovered).size(), 1U);
    EXPECT_EQ(scene.state.towers[0].health, 160);
}

TEST(Hero, WalksStraightAtHisSpeedOverOpenGround) {
    Scene scene;
    scene.hero({1, 1});
    ASSERT_FALSE(scene.order(Send{{4, 5}}));
    scene.runTo(49);
    EXPECT_LT(distance(heroOf(scene.state)->position, {2.5, 3}), closeEnough);
    scene.runTo(99);
    EXPECT_EQ(heroOf(scene.state)->position, (Vec2{4, 5}));
}

void flood(const Map& map, Tile tile, std::vector<bool>& reached) {
    if (map.contains(tile) && !isObstacle(map.at(tile)) && !reached[map.indexOf(tile)]) {
        reached[map.indexOf(tile)] = true;
        for (const Tile step : {Tile{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            flood(map, {tile.x + step.x, tile.y + step.y}, reached);
        }
    }
}

TEST(Hero, GoesRoundObstaclesToExactlyTheTilesThatAFloodReaches) {
    Dice dice(3);
    int arrivals = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Scene scene(9);
        for (int count = 0; count < 27; ++count) {
            scene[dice.tile(9)] = std::array{Terrain::Rock, Terrain::Water, Terrain::Tree}.at(count % 3);
        }
        scene[scene.hero(dice.tile(9)).at] = Terrain::Ground;
        const Map& map = scene.level.map;
        std::vector<bool> reached(map.tiles.size());
        flood(map, scene.level.hero->at, reached);
        scene.order(Send{dice.tile(9)}); // So that the next order finds him between tile centres.
        scene.runTo(dice.below(40));
        const Tile goal = dice.tile(9);
        ASSERT_EQ(!scene.order(Send{goal}), reached[map.indexOf(goal)]) << trial;
        while (!heroOf(scene.state)->route.empty()) {
            scene.runTo(scene.state.tick + 1);
            ASSERT_TRUE(reached[map.indexOf(tileOf(heroOf(scene.state)->position))]) << trial;
        }
        arrivals += heroOf(scene.state)->position == centreOf(goal) ? 1 : 0;
        ASSERT_EQ(heroOf(scene.state)->position == centreOf(goal), reached[map.indexOf(goal)]) << trial;
    }
    EXPECT_GT(arrivals, 100);
}

/// A walker that needs 600 ticks unhindered, and comes within the hero's reach on tick 264.
struct Ambush : Scene {
    MonsterKindId walker = monster(1e6, 1);

    Ambush() {
        hero({5, 0}).hold = 2;
        stand(walker, {0, 0}, {10, 0});
    }
};

TEST(Hero, HoldsOneWalkerAtATimeAndEachForSoLong) {
    Ambush scene;
    scene.send(scene.walker, PathId{0}, 0.1);
    scene[scene.walker].strike = 15;
    scene.runTo(384);
    EXPECT_NEAR(scene.positionOf(1).x, 4.4, closeEnough);
    EXPECT_NEAR(heroOf(scene.state)->health, 70 + 10.0 / 60, closeEnough);
    scene.runTo(800);
    EXPECT_EQ(scene.ticksOf(EventType::Leak), (Ticks{606, 720}));
    EXPECT_EQ(heroOf(scene.state)->health, 100);
}

TEST(Hero, HoldsNoFlier) {
    Ambush scene;
    scene[scene.walker].flying = true;
    scene.runTo(800);
    EXPECT_EQ(scene.ticksOf(EventType::Leak), Ticks{600});
}

TEST(Hero, LetsGoWhenSentAway) {
    Ambush scene;
    scene.runTo(300);
    scene.order(Send{{5, 5}});
    scene.runTo(800);
    EXPECT_EQ(scene.ticksOf(EventType::Leak), Ticks{636});
}

TEST(Hero, StrikesAsHeReloads) {
    Ambush scene;
    scene.level.hero->damage = 10;
    scene[scene.walker].health = 30;
    scene.runTo(800);
    EXPECT_EQ(scene.ticksOf(EventType::UnitShot), (Ticks{240, 300, 360}));
    EXPECT_EQ(heroOf(scene.state)->tally.kills, 1);
}

TEST(Hero, FallsAndReturnsWholeAtHisPost) {
    Scene scene;
    scene.hero({0, 0}).downtime = 5;
    scene.stand(scene.gunner({.range = 1, .damage = 100, .accuracy = 9}), {4, 0});
    scene.order(Send{{9, 0}});
    scene.runTo(100);
    EXPECT_EQ(scene.ticksOf(EventType::UnitFell), Ticks{59});
    EXPECT_EQ(scene.order(Send{{1, 1}}), Refusal::HeroFallen);
    scene.runTo(400);
    EXPECT_EQ(scene.ticksOf(EventType::UnitAttack), Ticks{59});
    EXPECT_EQ(scene.ticksOf(EventType::UnitBack), Ticks{359});
    EXPECT_EQ(heroOf(scene.state)->position, (Vec2{0, 0}));
    EXPECT_EQ(heroOf(scene.state)->health, 100);
}

TEST(Spells, StrikeAllInTheirRadiusAfterTheirDelayAndThenCoolDown) {
    Scene scene;
    const SpellId meteor = scene.spell(80, 2);
    scene.level.rules.spells[0].delay = 0.5;
    scene.level.rules.spells[0].cooldown = 2;
    for (const double x : {5.0, 7.0, 7.01}) {
        scene.stand(scene.monster(), {x, 5});
    }
    ASSERT_FALSE(scene.order(Cast{meteor, {5, 5}}));
    scene.runTo(118);
    EXPECT_EQ(scene.ticksOf(EventType::Damage), (Ticks{30, 30}));
    EXPECT_EQ(scene.harmTo(2), 80);
    EXPECT_EQ(scene.harmTo(3), 0);
    EXPECT_EQ(scene.order(Cast{meteor, {5, 5}}), Refusal::SpellNotReady);
    scene.runTo(119);
    EXPECT_FALSE(scene.order(Cast{meteor, {5, 5}}));
}

} // namespace
} // namespace waymark::sim
