// Soldiers and their rally points, and the hero's leash and skills.
#include "sim/expect.hpp"
#include "sim/units/garrisons.hpp"

namespace waymark::sim {
namespace {

/// A barracks stands 2 tiles from a road of 20. A walker of speed 1 comes within 0.6 of the rally point on tick 324.
class Soldiers : public testing::Test {
protected:
    static constexpr Tile home{6, 8};

    Soldiers() { scene.place(barracks, home); }

    void keep(int count) { scene[barracks].effects = {Garrison{man, count}}; }
    const Unit& soldier(std::size_t rank = 0) const { return scene.state.units.at(rank); }

    Ticks leaks() {
        scene.runTo(3000);
        return scene.ticksOf(EventType::Leak);
    }

    Scene scene;
    const PathId road = scene.path({{0, 6}, {20, 6}});
    const MonsterKindId walker = scene.monster(1000, 1);
    const UnitKindId man = scene.soldier();
    const TowerKindId barracks = scene.barracks(man);
};

TEST_F(Soldiers, WalkToARingRoundTheNearestTileOfTheRoad) {
    keep(4);
    scene.runTo(0);
    EXPECT_THAT(soldier().position, liesAt(6, 7.95));
    scene.runTo(60);
    EXPECT_THAT(soldier(0).position, liesAt(6, 6.32));
    EXPECT_THAT(soldier(1).position, liesAt(5.68, 6));
    EXPECT_THAT(soldier(2).position, liesAt(6, 5.68));
    EXPECT_THAT(soldier(3).position, liesAt(6.32, 6));
}

TEST_F(Soldiers, StayAtHomeWithNoGroundPathInRange) {
    scene[barracks].range = 1.5;
    scene.level.paths.emplace_back("sky", std::vector<Vec2>{{0, 9}, {20, 9}}, true);
    scene.start();
    EXPECT_EQ(rallyPointOf(scene.state, scene.state.towers[0]), home);
}

TEST_F(Soldiers, HoldAWalkerForTheirTimeAndTakeItsStrike) {
    scene[walker].strike = 10;
    scene[man].armour = 0.25;
    scene.send(walker, road);
    scene.runTo(564);
    EXPECT_THAT(scene.positionOf(1), liesAt(5.4, 6));
    EXPECT_EQ(leaks(), Ticks{1200 + 240});
    EXPECT_NEAR(soldier().health, 100 - 4 * 10 * 0.75, closeEnough);
}

TEST_F(Soldiers, PickByTheirTowersWeights) {
    scene[man].range = 3;
    scene.stand(scene.monster(10), {4, 6});
    scene.stand(scene.monster(900), {8, 6});
    scene.orderOn(100, Weigh{home, {.health = 1}});
    scene.runTo(110);
    EXPECT_EQ(soldier().target, MonsterId{2});
    scene.order(Weigh{home, {.health = -1}});
    scene.runTo(120);
    EXPECT_EQ(soldier().target, MonsterId{1});
}

TEST(Hero, LosesNoBlowToASkillThatOnlyGivesSupport) {
    Scene scene;
    HeroPost& hero = scene.hero({2, 2});
    hero.damage = 7;
    hero.skills.emplace_back().effects = {Mend{1}};
    scene.stand(scene.monster(), {3, 2});
    scene.runTo(130);
    EXPECT_EQ(scene.harmTo(1), 3 * 7);
}

TEST_F(Soldiers, HoldOneEachAndTheOldestFirst) {
    scene.send(walker, road, 0, 2, 0);
    scene.runTo(330);
    EXPECT_EQ(soldier().holding, MonsterId{1});
    EXPECT_EQ(leaks(), (Ticks{1200, 1440}));
}

TEST_F(Soldiers, ShareOneLimitAndNeverHoldTheSameMonster) {
    keep(3);
    scene.send(walker, road);
    scene.runTo(500);
    EXPECT_EQ(std::ranges::count(scene.state.units, MonsterId{1}, &Unit::holding), 1);
    EXPECT_EQ(leaks(), Ticks{1440});
}

TEST_F(Soldiers, HoldNoneThatFliesIsImmuneUnseenOrUnderground) {
    scene[walker].flying = true;
    scene.send(walker, road);
    for (const Effect& effect : Effects{Immune{Hindrance::Hold}, Unseen{0}, Burrow{100, 100}}) {
        scene.send(scene.monster(1000, 1, {effect}), scene.path({{0, 6.1}, {20, 6.1}}));
    }
    EXPECT_EQ(leaks(), Ticks(4, 1200));
}

TEST_F(Soldiers, LetGoWhenTheyFallAndReturnWholeFromTheirTower) {
    scene[walker].strike = 6000 / 59.5;
    scene[man].downtime = 5;
    scene.send(walker, road);
    scene.runTo(383 + 300);
    EXPECT_EQ(scene.ticksOf(EventType::UnitFell), Ticks{383});
    EXPECT_EQ(scene.ticksOf(EventType::UnitBack), Ticks{683});
    EXPECT_EQ(soldier().health, 100);
    EXPECT_THAT(soldier().position, liesAt(6, 7.95));
    EXPECT_EQ(leaks(), Ticks{1200 + 59});
    EXPECT_THAT(soldier().position, liesAt(6, 6));
}

TEST_F(Soldiers, WaitForTheirTowerToWork) {
    scene[walker].strike = 1e6;
    scene[man].downtime = 1;
    scene.send(walker, road);
    scene.runTo(330);
    setHealth(scene.state, scene.state.towers[0], 0, scene.events);
    scene.orderOn(500, Repair{home});
    EXPECT_EQ(scene.ticksOf(EventType::UnitBack), Ticks{500});
}

TEST_F(Soldiers, LetGoWhenSold) {
    scene.send(walker, road);
    scene.orderOn(385, Sell{home});
    EXPECT_TRUE(scene.state.units.empty());
    EXPECT_EQ(leaks(), Ticks{1200 + 60});
}

TEST_F(Soldiers, LetGoAndFollowWhenTheRallyPointMoves) {
    scene.send(walker, road);
    scene.orderOn(385, Rally{home, {6, 10}});
    EXPECT_EQ(leaks(), Ticks{1200 + 60});
    EXPECT_THAT(soldier().position, liesAt(6, 10));
}

TEST_F(Soldiers, WhoAreFallenComeBackToTheNewRallyPoint) {
    scene[walker].strike = 1e6;
    scene.send(walker, road);
    scene.orderOn(400, Rally{home, {8, 8}});
    scene.runTo(1200);
    EXPECT_THAT(soldier().position, liesAt(8, 8));
}

TEST_F(Soldiers, WalkRoundWater) {
    scene[Tile{5, 7}] = scene[Tile{6, 7}] = scene[Tile{7, 7}] = Terrain::Water;
    for (Tick tick = 0; tick < 200; ++tick) {
        scene.runTo(tick);
        ASSERT_NE(scene[tileOf(soldier().position)], Terrain::Water) << tick;
    }
    EXPECT_THAT(soldier().position, liesAt(6, 6));
}

TEST_F(Soldiers, CannotBeRalliedJustAnywhere) {
    scene[Tile{7, 8}] = Terrain::Rock;
    scene.place(scene.tower(), {1, 1});
    const std::uint64_t before = hashOf(scene.start());
    EXPECT_EQ(scene.order(Rally{{2, 2}, {2, 3}}), Refusal::NoTower);
    EXPECT_EQ(scene.order(Rally{{1, 1}, {2, 3}}), Refusal::NoSoldiers);
    EXPECT_EQ(scene.order(Rally{home, {-1, 8}}), Refusal::OffMap);
    EXPECT_EQ(scene.order(Rally{home, {10, 9}}), Refusal::OutOfRange);
    EXPECT_EQ(scene.order(Rally{home, {7, 8}}), Refusal::NoWay);
    EXPECT_EQ(hashOf(scene.state), before);
    EXPECT_EQ(scene.order(Rally{home, {10, 8}}), std::nullopt);
}

TEST_F(Soldiers, GoOutAsFarAsTheirLeashAndComeBack) {
    scene[man].leash = 2;
    scene[man].range = 0.5;
    scene[walker].effects = {Immune{Hindrance::Hold}};
    scene.send(walker, road);
    double farthest = 0;
    for (Tick tick = 40; tick < 1000; ++tick) {
        scene.runTo(tick);
        farthest = std::max(farthest, distance(soldier().position, {6, 6}));
    }
    EXPECT_LE(farthest, 2 + closeEnough);
    EXPECT_GT(farthest, 2 - 0.05);
    EXPECT_THAT(soldier().position, liesAt(6, 6));
}

TEST_F(Soldiers, OnALeashGoForOneThatTheyCanHoldAndCloseToSixTenthsOfTheirRange) {
    scene[man].leash = 2;
    scene[man].range = 0.8;
    scene.stand(scene.monster(100, standstill, {Immune{Hindrance::Hold}}), {5, 5}, {0, -1}, 1);
    scene.stand(scene.monster(), {6, 4}, {0, -10}, 1);
    scene.runTo(200);
    EXPECT_EQ(soldier().holding, MonsterId{2});
    // He takes hold at his first look from within 0.6, and that ends his walk.
    EXPECT_THAT(soldier().position, liesAt(6, 4.5));
}

TEST_F(Soldiers, FightByTheOddsAndTheirTowerGetsTheCredit) {
    scene[man].damage = 10;
    scene[man].range = 2;
    scene[man].accuracy = 0.9;
    scene[Tile{6, 5}] = Terrain::Brush;
    scene.stand(scene.monster(), {6, 5}, {0, -5}, 1);
    scene.runTo(Tick{60} * 20);
    EXPECT_THAT(scene.valuesOf(EventType::UnitShot), areAbout(std::vector(20, 0.9 * (1 - 0.3 / 2) * 0.6)));
    const Tally& tally = scene.state.towers[0].tally;
    EXPECT_EQ(tally.shots, 20);
    EXPECT_GT(tally.hits, 0);
    EXPECT_EQ(tally.damage, 10.0 * static_cast<double>(tally.hits));
    EXPECT_EQ(scene.harmTo(1), tally.damage);
}

TEST_F(Soldiers, RegainHealthOnlyOnceOutOfFire) {
    scene[man].regain = 6;
    scene.stand(scene.gunner({.range = 2, .damage = 50, .reload = 1000, .accuracy = 10}), {6, 4}, {0, -4}, 1);
    scene.runTo(60 + 119 + 100);
    EXPECT_NEAR(soldier().health, 60, closeEnough);
}

TEST_F(Soldiers, AreAllStruckByASweepWithinItsRadius) {
    keep(2);
    scene.hero({6, 3}).range = 0.1;
    const MonsterKindId ogre = scene.monster(100, standstill, {Sweep{1}});
    scene[ogre].strike = 10;
    scene.stand(ogre, {6, 6.6}, {10, 0}, 1);
    scene.runTo(1000);
    EXPECT_THAT((std::vector{soldier(0).health, soldier(1).health, soldier(2).health}), areAbout({100, 60, 60}));
}

TEST_F(Soldiers, AreAllMadeWholeByAnUpgradeAndKeepTheirRallyPoint) {
    const UnitKindId knight = scene.soldier();
    scene[knight].health = 250;
    const TowerKindId hall = scene.barracks(knight, 2);
    const TowerKindId gun = scene.tower();
    scene[barracks].upgrades = {hall};
    scene[hall].upgrades = {gun};
    scene[walker].strike = 1e6;
    scene.send(walker, road);
    scene.orderOn(400, Rally{home, {8, 8}});
    scene.orderOn(401, Upgrade{home});
    EXPECT_THAT((std::vector{soldier(0).health, soldier(1).health}), areAbout({250, 250}));
    EXPECT_EQ(rallyPointOf(scene.state, scene.state.towers[0]), (Tile{8, 8}));
    scene.orderOn(402, Upgrade{home});
    EXPECT_TRUE(scene.state.units.empty());
}

TEST_F(Soldiers, CannotMakeAGoldMineOfASummonerOrKeepItForEver) {
    const MonsterKindId skeleton = scene.monster(1, 1);
    scene[skeleton].bounty = 5;
    scene[walker].effects = {Summon{skeleton, 1, 6, 2}};
    scene[man].damage = 1;
    scene.level.waves = {Wave{.delay = 0, .groups = {Group{.monster = walker, .paths = {road}}}}};
    scene.runTo(3000);
    EXPECT_EQ(scene.state.outcome, Outcome::Won);
    EXPECT_EQ(scene.state.monstersSpawned, 3U);
    EXPECT_GT(scene.state.kills, 0);
    EXPECT_EQ(scene.state.gold, scene.level.gold);
}

TEST_F(Soldiers, LoseOneThatBlinksAway) {
    scene[walker].effects = {Blink{3, 6, 1}};
    scene.send(walker, road);
    EXPECT_EQ(leaks(), Ticks{1200 + 36 - 180});
}

TEST_F(Soldiers, HoldASapperButNoOtherThatSteers) {
    for (const Effects& effects : {Effects{}, Effects{Sap{0.1}}}) {
        const MonsterKindId runner = scene.flier({.speed = 1, .acceleration = 1000, .friction = 0.5});
        scene[runner].flying = false;
        scene[runner].effects = effects;
        scene.send(runner, road);
    }
    EXPECT_EQ(leaks(), (Ticks{1170, 1170 + 240}));
}

TEST_F(Soldiers, AreHuntedNearestFirst) {
    scene.hero({6, 1});
    const MonsterKindId harpy = scene.flier({.speed = 1, .acceleration = 1000, .friction = 0.5});
    scene[harpy].hunts = 9;
    scene.stand(harpy, {6, 4}, {10, 0}, 1);
    scene.runTo(120);
    EXPECT_THAT(scene.positionOf(1), liesAt(6, 5));
}

Skill skillOf(double earned, double damage, double cooldown, Hurts hurts = Hurts::Both, Effects effects = {}) {
    return {{damage, hurts, std::move(effects)}, "", "", earned, cooldown};
}

/// He deals 10 a second to a monster 2 tiles off.
class Skills : public testing::Test {
protected:
    Skills() {
        hero.range = 3;
        hero.damage = 10;
        scene.stand(scene.monster(), {8, 6});
    }

    Scene scene;
    HeroPost& hero = scene.hero(post);
};

TEST_F(Skills, AreLearntInOrderAndTheLastReadyTakesThePlaceOfABlow) {
    hero.skills = {skillOf(20, 100, 3), skillOf(130, 1000, 10), skillOf(0, 5, 1, Hurts::Air)};
    scene.runTo(480);
    EXPECT_EQ(scene.ticksOf(EventType::Learned), (Ticks{60, 180, 180}));
    EXPECT_THAT(scene.valuesOf(EventType::Damage), areAbout({10, 10, 100, 10, 1000, 100, 10, 10, 100}));
}

TEST_F(Skills, NeverMissAndCarryTheirOwnEffects) {
    hero.accuracy = 0;
    hero.skills = {skillOf(0, 40, 1, Hurts::Both, {Splash{2, 0}})};
    scene.stand(scene.monster(), {9, 6}, {0, 17});
    scene.runTo(180);
    EXPECT_THAT((std::vector{scene.harmTo(1), scene.harmTo(2)}), areAbout({120, 60}));
}

TEST_F(Skills, GiveSupportOnceLearntWhileHeStandsInRange) {
    hero.skills = {skillOf(20, 0, 1, Hurts::Nothing, {Haste{1}})};
    hero.speed = 60;
    scene.place(scene.tower(5, 0), {9, 6});
    scene.orderOn(160, Send{{5, 6}});
    scene.runTo(310);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{3, 63, 93, 123, 153, 183, 243, 303}));
}

TEST_F(Skills, OutlastAFallButGiveNothingMeanwhile) {
    hero.skills = {skillOf(0, 0, 1, Hurts::Nothing, {Haste{1}})};
    hero.downtime = 2;
    scene.stand(scene.gunner({.range = 1, .damage = 100, .reload = 1000, .accuracy = 10}), {5, 6}, {0, 10}, 0.5);
    scene.place(scene.tower(5, 0), {9, 6});
    scene.runTo(190);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{3, 33, 93, 153, 183}));
    EXPECT_EQ(scene.ticksOf(EventType::Learned), Ticks{0});
}

TEST(Leash, AHeroGuardsWhereHeWasLastSentAndWalksBackThereAfterAFall) {
    Scene scene;
    HeroPost& hero = scene.hero({2, 2});
    hero.leash = 1;
    hero.downtime = 1;
    scene.stand(scene.gunner({.range = 2, .damage = 100, .reload = 1000, .accuracy = 10}), {10, 2}, {0, 10}, 3);
    scene.orderOn(0, Send{{8, 2}});
    scene.runTo(240);
    EXPECT_THAT(heroOf(scene.state)->position, liesAt(2.05, 2));
    scene.runTo(500);
    EXPECT_THAT(heroOf(scene.state)->position, liesAt(8, 2));
}

} // namespace
} // namespace waymark::sim
