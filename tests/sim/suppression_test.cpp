// Composure and pinning, wind-ups, the monsters' weapons, ranging in and scatter.
#include "sim/combat/nerve.hpp"
#include "sim/expect.hpp"

#include <set>

namespace waymark::sim {
namespace {

/// One shot of force 4 leaves a composure of 0.6, which is back at 0.75 on the 90th tick after.
class Suppression : public testing::Test {
protected:
    Suppression() { scene.level.rules.hit.pinned = 0.75; }

    TowerKindId pinner() { return scene.tower(2.5, 0, 1000, {Suppress{4}}); }

    MonsterKindId channeler(double speed = standstill, Effects effects = {}) {
        const MonsterKindId id = scene.monster(100, speed, std::move(effects));
        scene[id].channels = true;
        return id;
    }

    double composure(int monster) const {
        return composureOf(scene.state.monsters.nerve.at(scene.slot(monster)), scene.level.rules.hit, scene.state.tick);
    }

    Scene scene;
};

TEST_F(Suppression, AMissTakesRattleTimesEachForceDownToAHalf) {
    scene.level.rules.hit.rapidRattle = 1.5;
    scene.level.rules.hit.rapidReload = 0.5;
    scene.stand(channeler(), {8, 6});
    const TowerKindId gun = scene.tower(5, 0, 1, {Suppress{2}});
    scene[gun].accuracy = 0;
    scene.place(gun, post);
    scene.orderOn(0, Fire{post, FireMode::Rapid});
    EXPECT_NEAR(composure(1), 1 - 0.1 * 2 * 1.5, closeEnough);
    scene.runTo(29);
    EXPECT_NEAR(composure(1), 0.7 + 0.1 * 29 / 60, closeEnough);
    scene.runTo(30);
    EXPECT_NEAR(composure(1), 0.5, closeEnough);
}

TEST_F(Suppression, RapidFireIsFeltRoundItsTargetAndAimedFireIsNot) {
    scene.level.rules.hit.rapidRattle = 3;
    scene.level.rules.hit.rapidSpray = 1.5;
    const MonsterKindId flier = channeler();
    scene[flier].flying = true;
    scene.stand(channeler(), {8, 6});
    scene.stand(channeler(), {9.5, 6});
    scene.stand(channeler(), {9.51, 6});
    scene.stand(flier, {9, 6});
    const TowerKindId gun = scene.tower(2.5, 0, 1000);
    scene[gun].hurts = Hurts::Ground;
    scene.place(gun, post);
    Scene aimed = scene;
    scene.orderOn(0, Fire{post, FireMode::Rapid});
    EXPECT_THAT((std::vector{composure(1), composure(2), composure(3), composure(4)}), areAbout({0.7, 0.7, 1, 1}));
    scene = aimed;
    scene.runTo(0);
    EXPECT_THAT((std::vector{composure(1), composure(2)}), areAbout({0.9, 1}));
}

TEST_F(Suppression, OneThatNeitherShootsNorChannelsFeelsNothing) {
    scene.stand(scene.monster(100, 1), {8, 6});
    scene.place(pinner(), post);
    scene.runTo(60);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), Ticks{0});
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 7));
}

TEST_F(Suppression, ASpellWithSuppressShakesAllThatItStrikes) {
    scene.stand(channeler(), {8, 6});
    scene.stand(channeler(), {9, 6});
    const SpellId plain = scene.spell(1, 2);
    const SpellId dread = scene.spell(0, 2, {Suppress{3}});
    scene.orderOn(0, Cast{plain, {8, 6}});
    EXPECT_EQ(composure(1), 1);
    scene.orderOn(1, Cast{dread, {8, 6}});
    EXPECT_THAT((std::vector{composure(1), composure(2)}), areAbout({0.7, 0.7}));
}

TEST_F(Suppression, EmboldenSparesItsShareFromItsFirstBeat) {
    scene.stand(channeler(), {8, 6});
    scene.stand(channeler(standstill, {Embolden{0.8, 2.5}}), {10, 6});
    scene.place(scene.tower(2.5, 0), post);
    scene.runTo(0);
    EXPECT_NEAR(composure(1), 0.9, closeEnough);
    scene.runTo(60);
    EXPECT_NEAR(composure(1), 1 - 0.1 * (1 - 0.8), closeEnough);
}

TEST_F(Suppression, APinnedMonsterCrawlsUntilItIsBackAtTheLimit) {
    scene.stand(channeler(1), {8, 6});
    scene.place(pinner(), post);
    scene.runTo(120);
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 6 + (89 * 0.6 + 31) / 60));
}

TEST_F(Suppression, ComposureThatIsAtTheLimitOnPaperIsNotBelowIt) {
    for (int hundredths = 1; hundredths < 50; ++hundredths) {
        const HitTable table{.rattle = 0.01, .pinned = (100 - hundredths) / 100.0};
        Nerve nerve;
        for (int shot = 0; shot < hundredths; ++shot) {
            rattle(nerve, table, 0);
        }
        EXPECT_FALSE(isPinned(nerve, table, 0)) << hundredths;
        rattle(nerve, table, 0);
        EXPECT_TRUE(isPinned(nerve, table, 5)) << hundredths;
        EXPECT_FALSE(isPinned(nerve, table, 6)) << hundredths;
    }
}

TEST_F(Suppression, SlowDrumAndPinMultiply) {
    scene.stand(channeler(1), {8, 6});
    scene.stand(scene.monster(100, standstill, {Drum{0.5, 9}}), {12, 6});
    scene.place(scene.tower(2.5, 0, 1000, {Suppress{4}, Slow{0.3, 5}}), post);
    scene.runTo(60);
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 6 + 0.7 * 1.5 * 0.6));
}

TEST_F(Suppression, OneThatIsImmuneIsShakenButNotPinned) {
    scene.stand(channeler(1, {Immune{Hindrance::Pin}}), {8, 6});
    scene.place(pinner(), post);
    scene.runTo(60);
    EXPECT_NEAR(composure(1), 0.7, closeEnough);
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 7));
}

TEST_F(Suppression, AReloadThatAPinnedMonsterStartsIsLonger) {
    scene.stand(scene.gunner({.range = 5}), {8, 6});
    scene.place(pinner(), post);
    scene.runTo(210);
    EXPECT_EQ(scene.ticksOf(EventType::Attack), (Ticks{0, 60, 150, 210}));
}

TEST_F(Suppression, AWeaponPinsATowerUnlessABeaconCalmsIt) {
    scene.stand(scene.gunner({.range = 5, .reload = 1000, .rattle = 4}), {8, 6});
    scene.place(scene.tower(), post);
    Scene calmed = scene;
    calmed.place(calmed.beacon({Steady{0, 0.5}}), {5, 6});
    scene.runTo(150);
    calmed.runTo(150);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{0, 90, 150}));
    EXPECT_EQ(calmed.ticksOf(EventType::Shot), (Ticks{0, 60, 120}));
}

TEST_F(Suppression, AWeaponPinsAUnit) {
    scene.stand(scene.gunner({.range = 5, .reload = 1000, .rattle = 4}), {8, 6});
    scene.hero(post).range = 5;
    scene.runTo(150);
    EXPECT_EQ(scene.ticksOf(EventType::UnitShot), (Ticks{0, 90, 150}));
}

TEST_F(Suppression, StopsEveryChannelledAbilityAndNoOther) {
    scene.level.rules.hit.recover = 0;
    const MonsterKindId other = scene.monster(100);
    scene.stand(channeler(standstill, {Heal{5, 9}, Ward{40, 9}, Drum{0.4, 9}, Embolden{0.8, 9}, Shelter{9},
                                       Summon{other, 1, 1}, Blink{1, 1}, Fume{1}, Barrier{7}}),
                {8, 6});
    scene.stand(other, {14, 6});
    scene.place(pinner(), post);
    scene.runTo(0);
    scene.state.monsters.health[scene.slot(2)] = 50;
    scene.runTo(60);
    EXPECT_EQ(scene.healthOf(2), 50);
    EXPECT_EQ(scene.barrierOf(2), 0);
    ASSERT_EQ(scene.state.afflictions.all().size(), 1U);
    EXPECT_EQ(scene.state.afflictions.all()[0].ailment, Ailment::Shelter);
    EXPECT_EQ(scene.state.monstersSpawned, 2U);
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 6));
    EXPECT_TRUE(scene.state.clouds.empty());
    EXPECT_EQ(scene.barrierOf(1), 7);
}

TEST_F(Suppression, AChanceLostToAPinCountsTowardTheLimit) {
    scene.stand(channeler(standstill, {Blink{1, 1, 3}}), {8, 6});
    scene.place(pinner(), post);
    scene.runTo(400);
    EXPECT_EQ(scene.ticksOf(EventType::Blink), (Ticks{120, 180}));
}

TEST_F(Suppression, EndsForOneThatChangesIntoAFormThatCannotBePinned) {
    const MonsterKindId maddened = scene.monster(100, 1);
    scene.stand(channeler(standstill, {Phase{maddened, 0.5}}), {8, 6});
    scene.place(scene.tower(2.5, 60, 1000, {Suppress{4}}), post);
    scene.runTo(61);
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 7));
}

class WindUp : public Suppression {
protected:
    WindUp() {
        scene.stand(scene.gunner({.range = 20, .damage = 10, .accuracy = 10, .windUp = 0.5}, 100, 1), {8, 6});
        scene.place(scene.beacon(), {9, 6});
    }
};

TEST_F(WindUp, HaltsAMonsterUntilItsShot) {
    scene.runTo(30);
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 6));
    scene.runTo(180);
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 8));
    EXPECT_EQ(scene.ticksOf(EventType::WindUp), (Ticks{0, 90, 180}));
    EXPECT_EQ(scene.ticksOf(EventType::Attack), (Ticks{30, 120}));
    EXPECT_THAT(scene.towerHealths(), areAbout({80}));
}

TEST_F(WindUp, IsBrokenByAPinAndNoneStartsUntilThatEnds) {
    scene.orderOn(12, Build{pinner(), post});
    scene.runTo(140);
    EXPECT_EQ(scene.ticksOf(EventType::Broken), Ticks{13});
    EXPECT_EQ(scene.ticksOf(EventType::WindUp), (Ticks{0, 102}));
    EXPECT_EQ(scene.ticksOf(EventType::Attack), Ticks{132});
}

TEST_F(WindUp, IsLostWithItsLastVictimAndCostsAReload) {
    scene.orderOn(10, Sell{{9, 6}});
    scene.orderOn(11, Build{{}, {9, 6}});
    scene.runTo(100);
    EXPECT_EQ(scene.ticksOf(EventType::Broken), Ticks{10});
    EXPECT_EQ(scene.ticksOf(EventType::Attack), Ticks{100});
}

TEST_F(WindUp, IsLostWhenItDives) {
    scene[MonsterKindId{}].effects = {Burrow{1, 0.75}};
    scene.runTo(200);
    EXPECT_EQ(scene.ticksOf(EventType::WindUp), (Ticks{0, 120}));
    EXPECT_EQ(scene.ticksOf(EventType::Broken), (Ticks{15, 135}));
    EXPECT_EQ(scene.ticksOf(EventType::Attack), Ticks{});
}

TEST(Weapons, ASiegeWeaponPassesOverANearerUnit) {
    for (const bool siege : {false, true}) {
        Scene scene;
        scene.stand(scene.gunner({.range = 5, .siege = siege}), {9, 6});
        scene.place(scene.beacon(), post);
        scene.hero({8, 6});
        scene.runTo(0);
        EXPECT_EQ(scene.all(EventType::Attack).size(), siege ? 1U : 0U);
        EXPECT_EQ(scene.all(EventType::UnitAttack).size(), siege ? 0U : 1U);
    }
}

/// A gunner at (5, 6), and a row of towers from (6, 6) at these distances.
Scene rowUnderFire(const Weapon& weapon, std::initializer_list<int> offsets) {
    Scene scene;
    scene.stand(scene.gunner(weapon), {5, 6});
    const TowerKindId wall = scene.beacon();
    for (const int offset : offsets) {
        scene.place(wall, {6 + offset, 6});
    }
    return scene;
}

TEST(Weapons, ABurstFallsToSixTenthsAtItsRimAndHurtsUnitsToo) {
    Scene scene = rowUnderFire({.range = 1, .damage = 50, .accuracy = 10, .burst = 2, .siege = true}, {0, 1, 2, 3});
    scene.hero({6, 7}).armour = 0.25;
    scene.runTo(0);
    EXPECT_THAT(scene.towerHealths(), areAbout({50, 60, 70, 100}));
    EXPECT_NEAR(heroOf(scene.state)->health, 100 - 40 * 0.75, closeEnough);
}

TEST(Weapons, AMissedBurstGoesOffAsideOnlyWhereShotsScatter) {
    Scene scene = rowUnderFire({.range = 1, .damage = 50, .accuracy = 0, .burst = 2}, {0});
    Scene scattering = scene;
    scattering.level.rules.hit.scatter = 1.5;
    scene.runTo(0);
    scattering.runTo(0);
    EXPECT_THAT(scene.towerHealths(), areAbout({100}));
    EXPECT_THAT(scattering.towerHealths(), areAbout({100 - 50 * (1 - 0.4 * 1.5 / 2)}));
}

TEST(Weapons, AHitLeapsSoManyTimesAndSoFar) {
    Scene scene = rowUnderFire({.range = 1, .damage = 50, .accuracy = 10, .leaps = 2}, {0, 3, 1, 4});
    scene.runTo(0);
    EXPECT_THAT(scene.towerHealths(), areAbout({50, 68, 60, 100}));
    Scene apart = rowUnderFire({.range = 1, .damage = 50, .accuracy = 10, .leaps = 2}, {0, 3});
    apart.runTo(0);
    EXPECT_THAT(apart.towerHealths(), areAbout({50, 100}));
}

TEST(Weapons, StunsNeverAddUpToAPermanentHold) {
    Scene scene;
    scene.stand(scene.gunner({.range = 5, .damage = 1, .reload = 0.5, .accuracy = 10, .stun = 1}), {8, 6});
    scene.place(scene.tower(5, 1, 0.5), post);
    scene.runTo(340);
    // It wakes on tick 61, and is safe for 180 ticks more.
    EXPECT_EQ(scene.ticksOf(EventType::Stunned), (Ticks{0, 270}));
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{0, 61, 91, 121, 151, 181, 211, 241, 331}));
}

TEST(Weapons, AStunnedTowerDoesNotTurn) {
    Scene scene;
    scene.stand(scene.gunner({.range = 5, .damage = 1, .reload = 1000, .accuracy = 10, .stun = 1}), {6, 8});
    const TowerKindId gun = scene.tower();
    scene[gun].turn = 60;
    scene.place(gun, post);
    scene.runTo(70);
    EXPECT_NEAR(degreesOf(aimOf(scene.state, scene.state.towers[0])), 1 + 10, closeEnough);
}

TEST(Ranging, AddsForUpToFourMissesAndIsLostWithTheTarget) {
    Scene scene;
    scene.level.rules.hit.ranging = 1e-4; // Too little for a hit to come of it.
    scene.stand(scene.monster(), {8, 6});
    scene.stand(scene.monster(), {4, 6});
    const TowerKindId gun = scene.tower(6, 0, 0.1);
    scene[gun].accuracy = 0;
    scene.place(gun, post);
    scene.orderOn(36, Mark{MonsterId{2}});
    scene.runTo(42);
    constexpr double step = 1e-4 * (1 - 0.3 * 2 / 6);
    EXPECT_THAT(scene.valuesOf(EventType::Shot), areAbout({0, step, 2 * step, 3 * step, 4 * step, 4 * step, 0, step}));
}

TEST(Scatter, AMissedShellBurstsThatFarOffInAnyDirection) {
    Scene scene;
    scene.stand(scene.monster(), {9, 6});
    const TowerKindId cannon = scene.tower(5, 10, 1, {Splash{2, 0.2}});
    scene[cannon].accuracy = 0;
    scene.place(cannon, post);
    Scene classic = scene;
    scene.level.rules.hit.scatter = 1;
    Scene bolts = scene;
    bolts[cannon].effects = {};
    for (Scene* each : {&scene, &classic, &bolts}) {
        each->runTo(Tick{39} * 60);
    }
    EXPECT_NEAR(scene.harmTo(1), 40 * 10 * (1 - 0.8 * 1 / 2), 1e-4);
    EXPECT_EQ(scene.state.hits, 0);
    std::set<int> quarters;
    for (const Event& blast : scene.all(EventType::Blast)) {
        quarters.insert(static_cast<int>(degreesOf(blast.at - Vec2{9, 6}) / 90));
    }
    EXPECT_EQ(quarters.size(), 4U);
    EXPECT_EQ(classic.harmTo(1), 0);
    EXPECT_EQ(bolts.harmTo(1), 0);
}

} // namespace
} // namespace waymark::sim
