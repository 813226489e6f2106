// Waves, winning and losing, and what a player may and may not do.
#include "sim/match.hpp"
#include "sim/scene.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace waymark::sim {
namespace {

/// Its monsters are out 60 ticks after they spawn.
struct Road : Scene {
    MonsterKindId walker = monster(100, 1);
    PathId lane = path({{0, 0}, {1, 0}});

    Group group(int count = 1, double interval = 1, double delay = 0) const {
        return {.monster = walker, .count = count, .interval = interval, .delay = delay, .paths = {lane}};
    }

    Wave& wave(double delay, std::vector<Group> groups) {
        return level.waves.emplace_back(Wave{.delay = delay, .groups = std::move(groups)});
    }

    Ticks spawnsTo(Tick tick) {
        runTo(tick);
        return ticksOf(EventType::Spawn);
    }
};

TEST(Waves, ANewGameStandsBeforeTickZeroOnAnEmptyRoad) {
    Road scene;
    scene.wave(0, {scene.group()});
    EXPECT_EQ(scene.start().tick, -1);
    EXPECT_EQ(monsterCount(scene.state), 0U);
    EXPECT_EQ(scene.spawnsTo(0), Ticks{0});
}

TEST(Waves, CountTheirDelayFromTheLastSpawnBefore) {
    Road scene;
    scene.wave(1, {scene.group(2, 3), scene.group(1, 1, 0.5)});
    scene.wave(2, {scene.group(1, 1, 1)});
    scene.wave(0, {scene.group()});
    EXPECT_EQ(scene.spawnsTo(1000), (Ticks{60, 90, 240, 420, 420}));
    EXPECT_EQ(scene.ticksOf(EventType::Wave), (Ticks{60, 360, 420}));
}

TEST(Waves, SumTimesBeforeRounding) {
    Road scene;
    scene.wave(0, {scene.group(4, 0.024, 0.007)}); // 0.42, 1.86, 3.3 and 4.74 ticks.
    EXPECT_EQ(scene.spawnsTo(10), (Ticks{0, 2, 3, 5}));
}

TEST(Waves, NumberMonstersInFileOrderAndDealOutPathsInTurn) {
    Road scene;
    Group dealt = scene.group(3, 0);
    dealt.paths = {scene.path({{0, 1}, {9, 1}}), scene.path({{0, 2}, {9, 2}})};
    dealt.healthScale = 2.5;
    scene.wave(0, {dealt, scene.group(1), dealt});
    scene.runTo(0);
    std::vector<double> rows;
    for (int id = 1; id <= 7; ++id) {
        rows.push_back(scene.positionOf(id).y);
    }
    EXPECT_EQ(rows, (std::vector<double>{1, 2, 1, 0, 1, 2, 1}));
    EXPECT_EQ(scene.healthOf(3), 250);
    EXPECT_EQ(scene.healthOf(4), 100);
}

TEST(Waves, WaitForAClearMapAndThenAtLeastATick) {
    Road scene;
    scene.wave(0, {scene.group(2, 3)}); // The map is also clear between these two.
    scene.wave(2, {scene.group()}).whenClear = true;
    scene.wave(0, {scene.group()}).whenClear = true;
    EXPECT_EQ(scene.spawnsTo(1000), (Ticks{0, 180, 360, 421}));
}

TEST(Waves, DifficultyScalesHealth) {
    for (const auto& [difficulty, health] :
         {std::pair{Difficulty::Easy, 75}, {Difficulty::Normal, 100}, {Difficulty::Hard, 125}}) {
        Road scene;
        scene.setup.difficulty = difficulty;
        scene.wave(0, {scene.group()});
        scene.runTo(0);
        EXPECT_EQ(scene.healthOf(1), health);
    }
}

TEST(Waves, ComeRoundStrongerInEndlessMode) {
    Road scene;
    scene.setup.endless = true;
    scene.wave(0, {scene.group()});
    scene.wave(12, {scene.group(2, 0)});
    EXPECT_EQ(scene.spawnsTo(2040), (Ticks{0, 720, 720, 1320, 2040, 2040}));
    EXPECT_NEAR(scene.healthOf(6), 100 * 1.15 * 1.15, 1e-9);
    scene.runTo(100'000);
    EXPECT_EQ(scene.state.outcome, Outcome::Lost);
}

TEST(Call, StartsTheWaveOnItsTickBringsLaterOnesForwardAndPays) {
    Road scene;
    scene.wave(0, {scene.group()});
    scene.wave(10, {scene.group()});
    scene.wave(5, {scene.group()});
    scene.runTo(149);
    ASSERT_FALSE(scene.order(Call{}));
    EXPECT_EQ(scene.state.gold, 207); // 7.5 s skipped.
    EXPECT_EQ(scene.spawnsTo(1000), (Ticks{0, 150, 450}));
    EXPECT_EQ(scene.ticksOf(EventType::Wave), (Ticks{0, 150, 450}));
}

TEST(Call, OfAWaveThatWaitsForAClearMapPaysForItsDelay) {
    Road scene;
    scene.wave(0, {scene.group()});
    scene.wave(4, {scene.group()}).whenClear = true;
    scene.runTo(9);
    ASSERT_FALSE(scene.order(Call{}));
    EXPECT_EQ(scene.state.gold, 204);
    EXPECT_EQ(scene.spawnsTo(1000), (Ticks{0, 10}));
}

TEST(Outcome, IsWonWhenTheLastMonsterIsGoneWithLivesLeft) {
    Road scene;
    scene[scene.walker].lives = 9;
    scene.wave(0, {scene.group()});
    scene.wave(5, {scene.group()});
    scene.runTo(1000);
    EXPECT_EQ(scene.state.outcome, Outcome::Won);
    EXPECT_EQ(scene.state.tick, 360);
    EXPECT_EQ(scene.state.lives, 2);
    step(scene.state, scene.events);
    EXPECT_EQ(scene.state.tick, 360);
}

TEST(Outcome, IsLostWithOneLifeAndTwoLeaksInATick) {
    Road scene;
    scene.level.lives = 1;
    scene.wave(0, {scene.group(2, 0)});
    scene.runTo(1000);
    EXPECT_EQ(scene.state.outcome, Outcome::Lost);
    EXPECT_EQ(scene.state.lives, 0);
    EXPECT_EQ(scene.state.leaks, 2);
}

/// A family of basic (100), better (55), and a fork of left (70) and right (900); and 500 gold.
struct Shop : Road {
    static constexpr Tile plot{3, 3};
    TowerKindId basic = tower();
    TowerKindId other = tower();
    TowerKindId better = upgradeOf(basic, 55);
    TowerKindId left = upgradeOf(better, 70);
    TowerKindId right = upgradeOf(better, 900);

    Shop() {
        level.gold = 500;
        level.rules.modes.push_back({"close", {.distance = 1}});
    }

    TowerKindId upgradeOf(TowerKindId from, Gold cost) {
        const TowerKindId id = tower();
        level.allow.pop_back();
        (*this)[id].cost = cost;
        (*this)[id].tier = (*this)[from].tier + 1;
        (*this)[id].family = (*this)[from].family;
        (*this)[from].upgrades.push_back(id);
        return id;
    }

    /// Also that `check` agrees, and that nothing changes or is reported.
    testing::AssertionResult refuses(const Command& command, Refusal expected) {
        const std::uint64_t before = hashOf(start());
        const std::size_t reported = events.size();
        const std::optional<Refusal> checked = check(state, command);
        const std::optional<Refusal> refusal = order(command);
        if (refusal != expected || checked != expected) {
            return testing::AssertionFailure() << (refusal ? reasonFor(*refusal) : "allowed");
        }
        return testing::AssertionResult(hashOf(state) == before && events.size() == reported) << "changed the game";
    }
};

TEST(Money, ASaleReturnsItsShareOfAllThatWasPaid) {
    Shop scene;
    ASSERT_FALSE(scene.order(Build{scene.basic, Shop::plot}));
    ASSERT_FALSE(scene.order(Upgrade{Shop::plot}));
    ASSERT_FALSE(scene.order(Upgrade{Shop::plot, scene.left}));
    EXPECT_EQ(scene.state.towers.at(0).kind, scene.left);
    EXPECT_EQ(scene.state.gold, 275);
    ASSERT_FALSE(scene.order(Sell{Shop::plot}));
    EXPECT_EQ(scene.state.gold, 275 + 135);
    EXPECT_TRUE(scene.state.towers.empty());
}

TEST(Money, APlacedTowerReturnsOnlyAShareOfItsUpgrades) {
    Shop scene;
    scene.place(scene.basic, Shop::plot);
    EXPECT_EQ(priceOf(scene.start(), Sell{Shop::plot}), 0);
    scene.order(Upgrade{Shop::plot});
    scene.order(Sell{Shop::plot});
    EXPECT_EQ(scene.state.gold, 500 - 55 + 33);
}

TEST(Money, APreviewChangesNothing) {
    Shop scene;
    const std::uint64_t before = hashOf(scene.start());
    EXPECT_FALSE(check(scene.state, Build{scene.basic, Shop::plot}));
    EXPECT_EQ(hashOf(scene.state), before);
}

TEST(Money, RepairingAllPaysForEachAndRoundsUp) {
    Shop scene;
    scene.place(scene.basic, {1, 1});
    scene.place(scene.basic, {2, 1});
    scene.start().towers[0].health = 99;
    scene.state.towers[1].health = 50;
    ASSERT_FALSE(scene.order(Repair{}));
    EXPECT_EQ(scene.state.gold, 500 - 1 - 15);
    EXPECT_EQ(scene.state.towers[0].health + scene.state.towers[1].health, 200);
}

TEST(Towers, CountFromThePlacedAndNeverReuseAnId) {
    Shop scene;
    scene.place(scene.basic, {1, 1});
    scene.order(Build{scene.basic, {2, 1}});
    scene.order(Build{scene.basic, {3, 1}});
    scene.order(Sell{{2, 1}});
    scene.order(Build{scene.basic, {2, 1}});
    EXPECT_EQ(towerAt(scene.state, {1, 1})->id, TowerId{1});
    EXPECT_EQ(towerAt(scene.state, {3, 1})->id, TowerId{3});
    EXPECT_EQ(towerAt(scene.state, {2, 1})->id, TowerId{4});
}

TEST(Towers, TakeAModeAloneOrByFamilyAndKeepItThroughAnUpgrade) {
    Shop scene;
    scene.place(scene.basic, {1, 1});
    scene.place(scene.left, {2, 1});
    scene.place(scene.other, {3, 1});
    const std::vector<Tower>& towers = scene.start().towers;
    scene.order(TargetAll{scene.better, ModeId{1}});
    scene.order(Upgrade{{1, 1}});
    EXPECT_EQ(towers[0].weights, Threat{.distance = 1});
    EXPECT_EQ(towers[1].mode, ModeId{1});
    EXPECT_EQ(towers[2].mode, ModeId{0});
    scene.order(Weigh{{3, 1}, {.health = -2}});
    EXPECT_EQ(towers[2].weights, Threat{.health = -2});
    EXPECT_FALSE(towers[2].mode);
    scene.order(Target{{3, 1}, ModeId{1}});
    EXPECT_EQ(towers[2].weights, Threat{.distance = 1});
}

TEST(Refusals, OfBuilding) {
    Shop scene;
    scene.level.gold = 99;
    scene.place(scene.basic, Shop::plot);
    const std::vector barred{Terrain::Meadow, Terrain::Road, Terrain::Crossing, Terrain::Brush, Terrain::Spawn,
                             Terrain::Exit,   Terrain::Rock, Terrain::Water,    Terrain::Tree};
    std::copy(barred.begin(), barred.end(), scene.level.map.tiles.begin());
    for (int x = 0; x < std::ssize(barred); ++x) {
        EXPECT_TRUE(scene.refuses(Build{scene.basic, {x, 0}}, Refusal::NotBuildable));
    }
    EXPECT_TRUE(scene.refuses(Build{scene.basic, {-1, 2}}, Refusal::OffMap));
    EXPECT_TRUE(scene.refuses(Build{scene.basic, {2, 24}}, Refusal::OffMap));
    EXPECT_TRUE(scene.refuses(Build{scene.basic, Shop::plot}, Refusal::Occupied));
    EXPECT_TRUE(scene.refuses(Build{scene.better, {5, 5}}, Refusal::NotOnOffer));
    EXPECT_TRUE(scene.refuses(Build{scene.basic, {5, 5}}, Refusal::NoGold));
    scene.state.gold = 100;
    EXPECT_FALSE(scene.order(Build{scene.basic, {5, 5}}));
}

TEST(Refusals, OfOneTowerTooMany) {
    Shop scene;
    scene.level.map = Scene(150).level.map;
    for (int count = 0; count < 20'000; ++count) {
        scene.place(scene.basic, {count % 150, count / 150});
    }
    EXPECT_TRUE(scene.refuses(Build{scene.basic, {149, 149}}, Refusal::TooManyTowers));
}

TEST(Refusals, OfUpgrading) {
    Shop scene;
    scene.place(scene.better, {1, 1});
    scene.place(scene.left, {2, 1});
    EXPECT_TRUE(scene.refuses(Upgrade{{1, 1}}, Refusal::ChooseFork));
    EXPECT_TRUE(scene.refuses(Upgrade{{1, 1}, scene.other}, Refusal::NotAnUpgrade));
    EXPECT_TRUE(scene.refuses(Upgrade{{1, 1}, scene.right}, Refusal::NoGold));
    EXPECT_TRUE(scene.refuses(Upgrade{{2, 1}}, Refusal::NoUpgrade));

    Shop capped;
    capped.level.maxTier = 2;
    capped.place(capped.basic, {1, 1});
    EXPECT_FALSE(capped.order(Upgrade{{1, 1}}));
    EXPECT_TRUE(capped.refuses(Upgrade{{1, 1}, capped.left}, Refusal::TierLimit));
}

TEST(Refusals, WhereNoTowerStands) {
    Shop scene;
    scene.place(scene.other, Shop::plot);
    for (const Tile at : {Tile{1, 1}, {-1, 500}}) {
        for (const Command& command : std::vector<Command>{Upgrade{at}, Sell{at}, Target{at}, Weigh{at}, Fire{at},
                                                           Repair{at}, TargetAll{scene.basic}}) {
            EXPECT_TRUE(scene.refuses(command, Refusal::NoTower)) << command.index();
        }
    }
}

TEST(Refusals, OfWeightsRepairsAndMarks) {
    Shop scene;
    scene.level.gold = 0;
    scene.place(scene.basic, Shop::plot);
    EXPECT_TRUE(scene.refuses(Weigh{Shop::plot, {.doomed = -1001}}, Refusal::BadWeight));
    EXPECT_TRUE(scene.refuses(Weigh{Shop::plot, {.angle = std::nan("")}}, Refusal::BadWeight));
    EXPECT_TRUE(scene.refuses(Repair{}, Refusal::NotDamaged));
    EXPECT_TRUE(scene.refuses(Repair{Shop::plot}, Refusal::NotDamaged));
    EXPECT_TRUE(scene.refuses(Mark{MonsterId{1}}, Refusal::NoMonster));
    scene.state.towers[0].health = 1;
    EXPECT_TRUE(scene.refuses(Repair{}, Refusal::NoGold));
}

TEST(Refusals, OfCallingAndOfAnythingOnceTheGameIsOver) {
    Shop scene;
    scene.wave(0, {scene.group(2, 2)});
    scene.runTo(119);
    EXPECT_TRUE(scene.refuses(Call{}, Refusal::WaveSpawning));
    EXPECT_TRUE(scene.refuses(Mark{MonsterId{1}}, Refusal::NoMonster));
    scene.runTo(120);
    EXPECT_TRUE(scene.refuses(Call{}, Refusal::NoWaveLeft));
    scene.runTo(180);
    EXPECT_TRUE(scene.refuses(Build{scene.basic, Shop::plot}, Refusal::GameOver));
}

TEST(Refusals, OfTheHeroAndSpells) {
    EXPECT_TRUE(Shop().refuses(Send{{1, 1}}, Refusal::NoHero));
    Shop scene;
    scene.hero({5, 5});
    scene[Tile{1, 0}] = scene[Tile{0, 1}] = Terrain::Water;
    const SpellId spell = scene.spell(1, 1);
    EXPECT_TRUE(scene.refuses(Send{{24, 0}}, Refusal::OffMap));
    EXPECT_TRUE(scene.refuses(Send{{1, 0}}, Refusal::NoWay));
    EXPECT_TRUE(scene.refuses(Send{{0, 0}}, Refusal::NoWay));
    for (const double x : {-0.51, 23.5, 1e300, std::numeric_limits<double>::quiet_NaN()}) {
        EXPECT_TRUE(scene.refuses(Cast{spell, {x, 0}}, Refusal::OffMap));
    }
    scene.order(Cast{spell, {0, 0}});
    EXPECT_TRUE(scene.refuses(Cast{spell, {0, 0}}, Refusal::SpellNotReady));
    heroOf(scene.state)->health = 0;
    EXPECT_TRUE(scene.refuses(Send{{2, 2}}, Refusal::HeroFallen));
}

TEST(Match, AppliesOrdersByTickAndThenAsGivenAndKeepsTheRefused) {
    Shop scene;
    Match match(scene.start(), {{5, Sell{Shop::plot}},
                                {5, Build{scene.other, Shop::plot}},
                                {7, Upgrade{Shop::plot}},
                                {2, Build{scene.basic, Shop::plot}}});
    match.runTo(1);
    EXPECT_TRUE(match.state().towers.empty());
    match.runTo(10);
    EXPECT_EQ(match.state().towers.at(0).kind, scene.other);
    EXPECT_EQ(match.done().size(), 3U);
    ASSERT_EQ(match.refused().size(), 1U);
    EXPECT_EQ(match.refused()[0].order.tick, 7);
}

} // namespace
} // namespace waymark::sim
