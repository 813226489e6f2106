// Whom a tower picks and when, how it turns, and its odds.
#include "sim/combat/odds.hpp"
#include "sim/combat/threat.hpp"
#include "sim/scene.hpp"

#include <gtest/gtest.h>

namespace waymark::sim {
namespace {

/// A tower with range 5 that never turns from facing right, and weighs one term alone.
struct OneTerm : Scene {
    TowerKindId gun = tower(5, 0, 1000);
    MonsterKindId dummy = monster(300);

    explicit OneTerm(Threat weights) {
        level.rules.modes[0].weights = weights;
        (*this)[gun].turn = 0;
        place(gun, post);
    }

    double threat() {
        runTo(0);
        const Event picked = all(EventType::Target).at(0);
        EXPECT_EQ(candidatesOf(state, state.towers[0]).at(0).score, picked.value);
        return picked.value;
    }
};

double threatAt(Threat weights, Vec2 offset, Vec2 ahead = {0, 10}) {
    OneTerm scene(weights);
    scene.stand(scene.dummy, centreOf(post) + offset, ahead);
    return scene.threat();
}

TEST(Threat, Distance) {
    EXPECT_NEAR(threatAt({.distance = 2}, {0, 2}), 1.2, closeEnough);
    EXPECT_NEAR(threatAt({.distance = 2}, {3, 4}), 0, closeEnough);
    EXPECT_NEAR(threatAt({.distance = -1}, {0, 0}), -1, closeEnough);
}

TEST(Threat, Angle) {
    EXPECT_NEAR(threatAt({.angle = 1}, {3, -4}), 0.8, closeEnough);
    EXPECT_NEAR(threatAt({.angle = 1}, {0, 2}), 0.5, closeEnough);
    EXPECT_NEAR(threatAt({.angle = 1}, {-2, 0}), 0, closeEnough);
    EXPECT_NEAR(threatAt({.angle = 1}, {0, 0}), 1, closeEnough);
}

TEST(Threat, Heading) {
    EXPECT_EQ(threatAt({.heading = 1}, {-3, 0}, directionAt(30)), 1);
    EXPECT_EQ(threatAt({.heading = 1}, {-3, 0}, directionAt(-29.9)), 1);
    EXPECT_EQ(threatAt({.heading = 1}, {-3, 0}, directionAt(30.1)), 0);
    EXPECT_EQ(threatAt({.heading = 1}, {3, 0}, {1, 0}), 0);
    EXPECT_EQ(threatAt({.heading = 1}, {0, 0}), 1);
}

TEST(Threat, FiringNeedsSomethingInTheMonstersRange) {
    for (const auto& [range, expected] : {std::pair{3.0, 1.0}, {2.9, 0.0}}) {
        OneTerm scene({.firing = 1});
        scene.stand(scene.gunner({.range = range}), {9, 6});
        EXPECT_EQ(scene.threat(), expected);
    }
}

TEST(Threat, Progress) {
    EXPECT_NEAR(threatAt({.progress = 1}, {1, 0}, {0, 30}), 0.25, closeEnough);
}

TEST(Threat, ProgressOfOneThatSteersIsStraightToItsNextToken) {
    Scene scene;
    scene.send(scene.flier({.speed = 6, .acceleration = 6, .friction = 0.99}),
               scene.path({{0, 0}, {5, 0}, {5, 5}, {0, 5}}));
    scene.runTo(110);
    const Vec2 at = scene.positionOf(1);
    ASSERT_GT(at.x, 5.5);
    EXPECT_NEAR(tilesLeft(scene.state, 0), std::hypot(at.x - 5, at.y - 5) + 5, closeEnough);
}

TEST(Threat, Health) {
    EXPECT_NEAR(threatAt({.health = 1}, {1, 0}), 0.75, closeEnough);
}

TEST(Threat, CurrentKeepsATargetUntilAnotherIsBetterByMore) {
    for (const auto& [current, expected] : {std::pair{0.21, 1}, {0.19, 2}}) {
        OneTerm scene({.distance = 1, .current = current});
        scene.stand(scene.dummy, {9, 6});
        scene.stand(scene.dummy, {8, 6}, {0, 10}, 0.5);
        scene.runTo(60);
        EXPECT_EQ(scene.targetOf(), expected);
    }
}

TEST(Threat, AMarkDrawsEveryTowerUntilItIsTakenAway) {
    OneTerm scene({.distance = 1, .marked = 10});
    scene.place(scene.gun, {6, 7});
    scene.stand(scene.dummy, {7, 6});
    scene.stand(scene.dummy, {9, 6});
    scene.runTo(5);
    ASSERT_FALSE(scene.order(Mark{MonsterId{2}}));
    scene.runTo(11);
    EXPECT_EQ(scene.targetOf(1), 2);
    EXPECT_EQ(scene.targetOf(2), 2);
    ASSERT_FALSE(scene.order(Mark{}));
    scene.runTo(17);
    EXPECT_EQ(scene.targetOf(1), 1);
}

TEST(Threat, DoomedCountsWhatArmourLetsThrough) {
    for (const auto& [armour, expected] : {std::pair{0.5, 2}, {0.51, 1}}) {
        Scene scene;
        const TowerKindId gun = scene.tower(5, 100, 10);
        scene[gun].shotSpeed = 1;
        scene.place(gun, post);
        const MonsterKindId kind = scene.monster(50);
        scene[kind].armour = armour;
        scene.stand(kind, {9, 6}, {0, 1});
        scene.stand(kind, {8, 6}, {0, 9});
        scene.runTo(6);
        EXPECT_EQ(scene.targetOf(), expected);
    }
}

TEST(Threat, TheInspectorCountsTheShotsInFlightNow) {
    Scene scene;
    const TowerKindId gun = scene.tower(5, 30, 1);
    scene[gun].shotSpeed = 6;
    scene.place(gun, post);
    scene.stand(scene.monster(50), {9, 6});
    const auto doomed = [&] { return candidatesOf(scene.state, scene.state.towers[0]).at(0).terms.doomed; };
    scene.runTo(30); // The first shot has just landed, and left 20.
    EXPECT_EQ(doomed(), 0);
    scene.runTo(60); // The second has just been fired.
    EXPECT_EQ(doomed(), 1);
    reindex(scene.state);
    EXPECT_EQ(doomed(), 1);
}

TEST(Threat, TiesGoToTheOldestWhicheverIsFoundFirst) {
    OneTerm scene({.health = 1});
    scene.stand(scene.dummy, {6, 8}, {0, 10}, 0.05);
    scene.stand(scene.gunner({}, 300), {6, 4}, {0, 10}, 0.02);
    scene.stand(scene.dummy, {7, 6}, {0, 10}, 0.05);
    scene.runTo(6);
    EXPECT_EQ(scene.targetOf(), 1);
}

TEST(Threat, FirstMeansLeastPathLeftNotNearestTheExit) {
    Scene scene;
    const PathId path = scene.path({{0, 0}, {10, 0}, {10, 2}, {0, 2}});
    scene.send(scene.monster(1e6, 0.1), path);
    scene.send(scene.monster(1e6, 1.7), path);
    scene.place(scene.tower(20), {5, 1});
    scene.runTo(600);
    EXPECT_LT(distance(scene.positionOf(1), {1, 0}), closeEnough);
    EXPECT_LT(distance(scene.positionOf(2), {5, 2}), closeEnough);
    EXPECT_EQ(scene.targetOf(), 2);
}

TEST(Seeing, NeedsRangeAClearLineAndTheMeansToHurt) {
    const auto targets = [](Vec2 at, bool flying, Hurts hurts) {
        OneTerm scene({});
        scene[Tile{4, 6}] = Terrain::Rock;
        scene[Tile{6, 7}] = Terrain::Tree;
        scene[scene.dummy].flying = flying;
        scene[scene.gun].hurts = hurts;
        scene.stand(scene.dummy, at);
        scene.runTo(0);
        return scene.targetOf() == 1;
    };
    EXPECT_TRUE(targets({6, 11}, false, Hurts::Both));
    EXPECT_FALSE(targets({6, 11.000001}, false, Hurts::Both));
    EXPECT_FALSE(targets({2, 6}, false, Hurts::Both));
    EXPECT_TRUE(targets({2, 6}, true, Hurts::Air));
    EXPECT_FALSE(targets({7, 6}, true, Hurts::Ground));
    EXPECT_FALSE(targets({7, 6}, false, Hurts::Air));
    EXPECT_FALSE(targets({7, 6}, false, Hurts::Nothing));
}

TEST(Scoring, WaitsForTheTilesOwnTick) {
    Scene scene;
    const TowerKindId gun = scene.tower(9);
    for (int x = 0; x < 6; ++x) {
        scene.place(gun, {x, 1});
    }
    scene.stand(scene.monster(), {3, 3});
    scene.runTo(20);
    ASSERT_EQ(scene.ticksOf(EventType::Target), (Ticks{0, 1, 2, 3, 4, 5}));
    for (const Event& event : scene.all(EventType::Target)) {
        EXPECT_EQ((event.tick + static_cast<int>(event.from.x) + 1) % 6, 0);
    }
}

TEST(Scoring, HappensAtOnceWhenTheTargetIsGoneButThenWaits) {
    Scene scene;
    scene.place(scene.tower(5, 10, 0.01), post);
    const MonsterKindId frail = scene.monster(10);
    scene.stand(frail, {7, 6});
    scene.stand(frail, {7, 6});
    scene.stand(frail, {7, 6}, {0, 10}, 3.0 / 60);
    scene.runTo(20);
    EXPECT_EQ(scene.ticksOf(EventType::Target), (Ticks{0, 1, 6}));
}

TEST(Scoring, HappensAtOnceWhenTheTargetIsUnseen) {
    Scene scene;
    scene.place(scene.tower(5, 0), post);
    scene.stand(scene.monster(1, 60), {9, 6}, {9, 0});
    scene.stand(scene.monster(), {7, 6}, {0, 15});
    scene.runTo(5);
    EXPECT_EQ(scene.ticksOf(EventType::Target), (Ticks{0, 3}));
}

double aimAfter(Tick tick, double aim, double bearing) {
    Scene scene;
    const TowerKindId gun = scene.tower();
    scene[gun].turn = 60;
    scene.place(gun, post, aim);
    scene.stand(scene.monster(), centreOf(post) + directionAt(bearing) * 3);
    scene.runTo(tick);
    return degreesOf(aimOf(scene.state, scene.state.towers[0]));
}

TEST(Turret, TurnsTheShortWayAtItsRate) {
    EXPECT_NEAR(aimAfter(0, 10, 320), 9, closeEnough);
    EXPECT_NEAR(aimAfter(29, 10, 320), 340, closeEnough);
    EXPECT_NEAR(aimAfter(70, 10, 320), 320, closeEnough);
    EXPECT_NEAR(aimAfter(59, 320, 30), 20, closeEnough);
}

TEST(Turret, AlwaysTakesAHalfTurnClockwise) {
    for (int aim = 0; aim < 359; aim += 7) {
        EXPECT_NEAR(aimAfter(0, aim, aim + 180), aim + 1, closeEnough);
    }
}

TEST(Turret, FiresOnceWithinItsArcAndThenAsItReloads) {
    Scene scene;
    const TowerKindId gun = scene.tower(5, 1, 0.5);
    scene[gun].turn = 60;
    scene[gun].arc = 10;
    scene.place(gun, post, 30);
    scene.stand(scene.monster(), {9, 6}, {10, 0});
    scene.runTo(80);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{19, 49, 79}));
}

TEST(Turret, FiresAtMostOnceATick) {
    Scene scene;
    scene.place(scene.tower(5, 1, 0.001), post);
    scene.stand(scene.monster(), {9, 6});
    scene.runTo(2);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{0, 1, 2}));
}

/// A tower of accuracy 0.9 that fires each tick at a monster 2 tiles to its right, with no factor in play yet.
struct Shooting : Scene {
    TowerKindId gun = tower(5, 0, 0.001);
    MonsterKindId dummy = monster();
    HitTable& table = level.rules.hit;

    explicit Shooting(double aim = 0) {
        table = {.distance = 0, .angle = 0, .cover = 1, .health = 0, .underFire = 0, .rattle = 0, .recover = 0};
        (*this)[gun].accuracy = 0.9;
        (*this)[gun].turn = 0;
        place(gun, post, aim);
        stand(dummy, {8, 6}, {10, 0});
    }

    /// Makes the monster shoot back, from tick 0.
    void arm(double damage, double reload, double accuracy = 100) {
        (*this)[dummy].weapon = {.range = 4, .damage = damage, .reload = reload, .accuracy = accuracy};
    }

    double chanceAt(Tick tick) {
        runTo(tick);
        return all(EventType::Shot).at(tick).value;
    }

    MissCause cause() const { return largestCause(oddsOf(state, state.towers[0], 0)); }
};

TEST(Chance, IsAccuracyAloneWithNoFactor) {
    Shooting scene;
    EXPECT_EQ(scene.chanceAt(0), 0.9);
    EXPECT_EQ(scene.cause(), MissCause::Luck);
}

TEST(Chance, Distance) {
    Shooting scene;
    scene.table.distance = 0.5;
    EXPECT_NEAR(scene.chanceAt(0), 0.9 * 0.8, closeEnough);
    EXPECT_EQ(scene.cause(), MissCause::Distance);
}

TEST(Chance, Angle) {
    Shooting scene(356);
    scene.table.angle = 0.25;
    EXPECT_NEAR(scene.chanceAt(0), 0.9 * 0.9, closeEnough);
    EXPECT_EQ(scene.cause(), MissCause::Angle);
}

TEST(Chance, CoverHidesNoFlier) {
    for (const bool flying : {false, true}) {
        Shooting scene;
        scene.table.cover = 0.6;
        scene[Tile{8, 6}] = Terrain::Brush;
        scene[scene.dummy].flying = flying;
        EXPECT_NEAR(scene.chanceAt(0), flying ? 0.9 : 0.54, closeEnough);
        EXPECT_EQ(scene.cause(), flying ? MissCause::Luck : MissCause::Cover);
    }
}

TEST(Chance, HealthCountsOnceTheDamageHasLanded) {
    Shooting scene;
    scene.table.health = 0.5;
    scene.arm(40, 100);
    EXPECT_NEAR(scene.chanceAt(0), 0.9, closeEnough);
    EXPECT_NEAR(scene.chanceAt(1), 0.9 * 0.8, closeEnough);
    EXPECT_EQ(scene.cause(), MissCause::Damaged);
}

TEST(Chance, UnderFireLasts120TicksEvenAfterAMiss) {
    Shooting scene;
    scene.table.underFire = 0.15;
    scene.arm(40, 100, 0);
    EXPECT_NEAR(scene.chanceAt(0), 0.75, closeEnough);
    EXPECT_NEAR(scene.chanceAt(119), 0.75, closeEnough);
    EXPECT_EQ(scene.cause(), MissCause::UnderFire);
    EXPECT_NEAR(scene.chanceAt(120), 0.9, closeEnough);
}

TEST(Chance, ComposureDropsWithEachShotAndComesBack) {
    Shooting scene;
    scene.table.rattle = 0.3;
    scene.table.recover = 0.1;
    scene.arm(0, 1);
    EXPECT_NEAR(scene.chanceAt(0), 0.9 * 0.7, closeEnough);
    EXPECT_NEAR(scene.chanceAt(30), 0.9 * 0.75, closeEnough);
    EXPECT_NEAR(scene.chanceAt(60), 0.9 * 0.5, closeEnough);
    EXPECT_NEAR(scene.chanceAt(120), 0.9 * 0.5, closeEnough);
    EXPECT_EQ(scene.cause(), MissCause::Rattled);
    EXPECT_EQ(composureOf(scene.state.towers[0].nerve, scene.table, 1000), 1);
}

TEST(Chance, RapidFireTradesOddsForReload) {
    Shooting scene;
    scene[scene.gun].reload = 1;
    scene.order(Fire{post, FireMode::Rapid});
    EXPECT_NEAR(scene.chanceAt(0), 0.9 * 0.6, closeEnough);
    EXPECT_EQ(scene.cause(), MissCause::Rapid);
    scene.runTo(80);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{0, 39, 78}));
}

TEST(Chance, PutsTheFactorsTogetherInOrder) {
    Shooting scene(5);
    scene.table = {};
    scene[Tile{8, 6}] = Terrain::Brush;
    scene.arm(50, 100);
    scene.order(Fire{post, FireMode::Rapid});
    EXPECT_NEAR(scene.chanceAt(60), (0.9 * 0.88 * 0.85 * 0.6 * 0.85 - 0.15) * 0.6, closeEnough);
    EXPECT_NEAR(scene.all(EventType::Shot)[30].value, (0.9 * 0.88 * 0.85 * 0.6 * 0.85 - 0.15) * 0.6 * 0.95,
                closeEnough);
}

TEST(Chance, IsClampedSoThatSomeShotsAreCertain) {
    for (const auto& [accuracy, chance] : {std::pair{1.5, 1}, {0.1, 0}}) {
        Shooting scene;
        scene[scene.gun].accuracy = accuracy;
        scene.table.underFire = 0.15;
        scene.arm(0, 1);
        EXPECT_EQ(scene.chanceAt(999), chance);
        EXPECT_EQ(scene.state.hits, 1000 * chance);
    }
}

TEST(Chance, OfAMonsterAndTheHeroFollowsTheSameFormula) {
    Scene scene;
    HeroPost& hero = scene.hero(post);
    hero.range = 4;
    hero.damage = 50;
    scene.stand(scene.gunner({.range = 5, .reload = 0.5, .accuracy = 0.9}, 200), {8, 6});
    scene.runTo(30);
    EXPECT_NEAR(scene.all(EventType::UnitAttack).at(0).value, 0.9 * 0.88, closeEnough);
    EXPECT_NEAR(scene.all(EventType::UnitAttack).at(1).value, (0.9 * 0.88 * 0.925 - 0.15) * 0.95, closeEnough);

    Scene clumsy;
    clumsy.hero(post).accuracy = 0.8;
    clumsy.level.hero->range = 4;
    clumsy.stand(clumsy.gunner({.range = 5}), {8, 6});
    clumsy.runTo(0);
    EXPECT_NEAR(clumsy.all(EventType::UnitShot).at(0).value, (0.8 * 0.85 - 0.15) * 0.9, closeEnough);
}

std::vector<bool> hitsOf(const Scene& scene, Tile tower) {
    std::vector<bool> hits;
    for (const Event& shot : scene.all(EventType::Shot)) {
        if (shot.from == centreOf(tower)) {
            hits.push_back(shot.hit);
        }
    }
    return hits;
}

TEST(Rolls, HitAsOftenAsStatedAndEachHitLands) {
    constexpr int shots = 20'000;
    for (const double chance : {0.05, 0.5, 0.9}) {
        Shooting scene;
        scene[scene.gun].accuracy = chance;
        scene[scene.gun].damage = 1;
        scene.runTo(shots - 1);
        const auto hits = static_cast<double>(scene.state.hits);
        EXPECT_NEAR(hits, chance * shots, 4 * std::sqrt(shots * chance * (1 - chance)));
        EXPECT_EQ(scene.harmTo(1), hits);
    }
}

TEST(Rolls, DependOnTheSeedAndTheTileButOnNoOtherTower) {
    constexpr Tile other{6, 0};
    Shooting alone;
    Shooting reseeded;
    Shooting together;
    reseeded.setup.seed = 2;
    together[together.gun].range = 9;
    together.level.placed.insert(together.level.placed.begin(), {together.gun, other, 72});
    for (Shooting* scene : {&alone, &reseeded, &together}) {
        scene->runTo(300);
    }
    EXPECT_EQ(hitsOf(alone, post), hitsOf(together, post));
    EXPECT_NE(hitsOf(alone, post), hitsOf(reseeded, post));
    ASSERT_EQ(hitsOf(together, other).size(), 301U);
    EXPECT_NE(hitsOf(together, other), hitsOf(together, post));
}

} // namespace
} // namespace waymark::sim
