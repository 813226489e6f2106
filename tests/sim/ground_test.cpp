// High ground, cover, smoke and burning brush.
#include "sim/combat/cover.hpp"
#include "sim/expect.hpp"

namespace waymark::sim {
namespace {

/// A tower on `post` and a gunner at (8, 6) shoot at each other once a second, with a chance of 1 in the open.
class Cover : public testing::Test {
protected:
    Cover() {
        scene.level.rules.hit = {.distance = 0, .cover = 0.5, .underFire = 0, .rattle = 0};
        scene.stand(gunner, {8, 6});
        scene[gun].accuracy = 1;
        scene.place(gun, post);
    }

    Scene scene;
    const MonsterKindId gunner = scene.gunner({.range = 2});
    const TowerKindId gun = scene.tower(2, 0);
};

TEST_F(Cover, RuinsGiveItToTowersAndToWalkersButNotToFliers) {
    scene[post] = scene[Tile{8, 6}] = Terrain::Ruin;
    Scene flying = scene;
    flying[gunner].flying = true;
    scene.runTo(0);
    flying.runTo(0);
    EXPECT_THAT(scene.valuesOf(EventType::Attack), areAbout({0.5}));
    EXPECT_THAT(scene.valuesOf(EventType::Shot), areAbout({0.5}));
    EXPECT_THAT(flying.valuesOf(EventType::Shot), areAbout({1}));
}

TEST_F(Cover, SmokeGivesItToAllWithinItsRadiusForItsDuration) {
    scene[gunner].flying = true;
    const SpellId smoke = scene.spell(0, 1, {Smoke{1, 2}});
    scene.level.rules.spells[0].cooldown = 1;
    scene.orderOn(0, Cast{smoke, {7, 6}});
    scene.orderOn(179, Cast{smoke, {8.5, 6}});
    scene.runTo(300);
    EXPECT_THAT(scene.valuesOf(EventType::Attack), areAbout({1, 0.5, 0.5, 1, 1, 1}));
    EXPECT_THAT(scene.valuesOf(EventType::Shot), areAbout({1, 0.5, 0.5, 0.5, 0.5, 1}));
}

TEST_F(Cover, AVeilGivesItToOtherTowersWhileItWorks) {
    scene[gun].effects = {Veil{}};
    scene.orderOn(1, Build{scene.beacon({Veil{}}), {4, 6}});
    scene.orderOn(61, Sell{{4, 6}});
    scene.runTo(120);
    EXPECT_THAT(scene.valuesOf(EventType::Attack), areAbout({1, 0.5, 1}));
}

TEST_F(Cover, ShelterGivesItToOtherMonsters) {
    scene[gunner].effects = {Shelter{1}};
    scene.stand(scene.monster(100, standstill, {Shelter{1}}), {9, 6}, {0, 10}, 1);
    scene.runTo(120);
    EXPECT_THAT(scene.valuesOf(EventType::Shot), areAbout({1, 1, 0.5}));
}

TEST_F(Cover, DoesNotAddUpAndARevealedMonsterHasNone) {
    scene[Tile{8, 6}] = Terrain::Brush;
    scene.stand(scene.monster(100, standstill, {Shelter{1}}), {9, 6});
    const SpellId smoke = scene.spell(0, 1, {Smoke{1, 99}});
    const SpellId flare = scene.spell(0, 1, {Reveal{1}});
    scene.orderOn(0, Cast{smoke, {8, 6}});
    scene.orderOn(60, Cast{flare, {8, 6}});
    scene.runTo(180);
    EXPECT_THAT(scene.valuesOf(EventType::Shot), areAbout({0.5, 0.5, 1, 0.5}));
}

TEST_F(Cover, BrushGivesNoneOnceLitEvenAsAsh) {
    scene.level.rules.hit.fireTime = 1.5;
    scene.level.rules.hit.health = 0;
    scene[Tile{8, 6}] = Terrain::Brush;
    scene.orderOn(1, Cast{scene.spell(0, 1, {Burn{}}), {8, 6}});
    scene.runTo(120);
    EXPECT_THAT(scene.valuesOf(EventType::Shot), areAbout({0.5, 1, 1}));
}

TEST_F(Cover, EvadeMultipliesWithIt) {
    scene[gunner].effects = {Evade{0.3}};
    scene[Tile{8, 6}] = Terrain::Brush;
    scene.runTo(0);
    EXPECT_THAT(scene.valuesOf(EventType::Shot), areAbout({0.5 * 0.7}));
}

TEST(Clouds, BeyondTheLimitEndTheOldest) {
    Scene scene;
    scene.stand(scene.monster(100, standstill, {Fume{0.1, 2, 1000}}), {8, 6});
    scene.runTo(Tick{6} * 300);
    ASSERT_EQ(scene.state.clouds.size(), 256U);
    EXPECT_EQ(scene.state.clouds.front().until, 6 * 45 + 60'000);
    EXPECT_EQ(scene.state.clouds.front().radius, 2);
    EXPECT_THAT(scene.state.clouds.front().at, liesAt(8, 6));
}

TEST(HighGround, StretchesRangeForSightAndForOdds) {
    Scene scene;
    scene.stand(scene.monster(), {10.5, 6});
    const TowerKindId gun = scene.tower(4);
    scene[gun].accuracy = 1;
    scene.place(gun, post);
    Scene high = scene;
    high[post] = Terrain::Hill;
    scene.runTo(0);
    high.runTo(0);
    EXPECT_EQ(scene.state.shots, 0);
    EXPECT_THAT(high.valuesOf(EventType::Shot), areAbout({1 - 0.3 * 4.5 / 5}));
}

TEST(HighGround, StretchesSupportWatchAndRallyPoints) {
    for (const bool hill : {false, true}) {
        Scene scene;
        scene[post] = hill ? Terrain::Hill : Terrain::Ground;
        scene.stand(scene.monster(100, standstill, {Unseen{0}}), {6, 11});
        const TowerKindId lodge = scene.barracks(scene.soldier());
        scene[lodge].effects.insert(scene[lodge].effects.end(), {Haste{1}, Watch{}});
        scene.place(lodge, post);
        scene.place(scene.tower(20, 0), {11, 6});
        scene.runTo(61);
        EXPECT_EQ(scene.ticksOf(EventType::Shot), (hill ? Ticks{1, 31, 61} : Ticks{}));
        EXPECT_EQ(scene.order(Rally{post, {1, 6}}), hill ? std::nullopt : std::optional(Refusal::OutOfRange));
    }
}

/// Lit on tick 1 at (8, 6), by a spell that does nothing else.
class BrushFires : public testing::Test {
protected:
    void light(std::initializer_list<Tile> brush) {
        for (const Tile tile : brush) {
            scene[tile] = Terrain::Brush;
        }
        scene.orderOn(1, Cast{scene.spell(0, 0.1, {Burn{0, 0}}), {8.2, 6}});
    }

    Scene scene;
};

TEST_F(BrushFires, BurnTheGroundMonstersOnTheirTile) {
    scene.level.rules.hit.fireDamage = 12;
    scene.level.rules.hit.fireTime = 2;
    const MonsterKindId walker = scene.monster(100);
    scene[walker].armour = 0.9;
    scene.stand(walker, {8.49, 6.49});
    scene.stand(walker, {8.51, 6});
    scene.stand(scene.flier({.speed = standstill}), {8, 6});
    scene.stand(scene.monster(100, standstill, {Immune{Hindrance::Burn}}), {8, 6});
    scene.stand(scene.monster(100, standstill, {Unseen{}}), {8, 6});
    scene.stand(scene.monster(100, standstill, {Burrow{1, 1}}), {8, 6});
    light({{8, 6}});
    scene.runTo(400);
    // Laid on ticks 15 to 120, so it acts on ticks 16 to 180.
    constexpr double harm = 165 * 12.0 / 60;
    EXPECT_THAT((std::vector{scene.harmTo(1), scene.harmTo(2), scene.harmTo(3), scene.harmTo(4), scene.harmTo(5),
                             scene.harmTo(6)}),
                areAbout({harm, 0, 0, 0, harm, 0}));
}

TEST_F(BrushFires, SpreadSideBySideOnceASecondAndNeverTwice) {
    light({{8, 6}, {9, 6}, {10, 6}, {8, 5}, {7, 7}, {12, 6}});
    scene.runTo(1000);
    EXPECT_EQ(scene.ticksOf(EventType::Ignited), (Ticks{1, 75, 75, 135}));
    EXPECT_EQ(fireAt(scene.state, {7, 7}), nullptr);
    EXPECT_EQ(fireAt(scene.state, {12, 6}), nullptr);
}

TEST_F(BrushFires, NeedBrush) {
    light({{9, 6}});
    scene.runTo(200);
    EXPECT_TRUE(scene.state.fires.empty());
}

} // namespace
} // namespace waymark::sim
