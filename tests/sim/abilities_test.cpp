// The monsters' abilities, and the ailments that answer them.
#include "sim/combat/threat.hpp"
#include "sim/expect.hpp"

namespace waymark::sim {
namespace {

class Ability : public testing::Test {
protected:
    /// One of 100 health that stands still, facing down.
    MonsterKindId stand(Vec2 at, Effects effects = {}, double delay = 0) {
        const MonsterKindId kind = scene.monster(100, standstill, std::move(effects));
        scene.stand(kind, at, {0, 10}, delay);
        return kind;
    }

    MonsterKindId sapper(Vec2 from, Sap sap) {
        const MonsterKindId kind = scene.flier({.speed = 2, .acceleration = 1000, .friction = 0.5}, 100);
        scene[kind].flying = false;
        scene[kind].bounty = 7;
        scene[kind].effects = {sap};
        scene.stand(kind, from);
        return kind;
    }

    std::vector<double> harms() const {
        std::vector<double> all;
        forEachMonster(scene.state, [&](Slot slot) {
            all.push_back(scene.state.monsters.fullHealth[slot] - scene.state.monsters.health[slot]);
        });
        return all;
    }

    Threat termsOf(int monster) const {
        const std::vector<Candidate> candidates = candidatesOf(scene.state, scene.state.towers.at(0));
        const auto found = std::ranges::find(candidates, idAt<MonsterId>(monster), &Candidate::monster);
        return candidates.at(found - candidates.begin()).terms;
    }

    Scene scene;
};

TEST_F(Ability, BurnActsBesidePoisonAndThroughArmour) {
    scene[stand({8, 6})].armour = 0.9;
    scene.place(scene.tower(5, 0, 1000, {Poison{6, 1}, Burn{12, 2}}), post);
    scene.runTo(300);
    EXPECT_THAT(harms(), areAbout({6 + 24}));
    EXPECT_NEAR(scene.state.towers[0].tally.damage, 30, closeEnough);
}

TEST_F(Ability, ImmunityIsToOneThingEach) {
    for (const Hindrance hindrance : {Hindrance::Poison, Hindrance::Burn, Hindrance::Slow}) {
        scene.stand(scene.monster(100, 1, {Immune{hindrance}}), {8, 6});
    }
    scene.orderOn(0, Cast{scene.spell(0, 1, {Poison{6, 1}, Burn{12, 1}, Slow{0.5, 1}}), {8, 6}});
    scene.runTo(60);
    EXPECT_THAT(harms(), areAbout({12, 6, 18}));
    EXPECT_THAT(scene.positionOf(2), liesAt(8, 6.5));
    EXPECT_THAT(scene.positionOf(3), liesAt(8, 7));
}

TEST_F(Ability, WardBuildsAQuarterABeatOfTheLargestOnOffer) {
    stand({8, 6});
    stand({9, 6}, {Ward{40, 2}});
    stand({7, 6}, {Ward{80, 1}});
    scene.runTo(60);
    EXPECT_THAT((std::vector{scene.barrierOf(1), scene.barrierOf(2), scene.barrierOf(3)}), areAbout({40, 0, 20}));
    scene.runTo(600);
    EXPECT_THAT((std::vector{scene.barrierOf(1), scene.barrierOf(2), scene.barrierOf(3)}), areAbout({80, 0, 40}));
}

TEST_F(Ability, ADrumHastensOthersUntilASecondAfterItsLastBeat) {
    scene.stand(scene.monster(100, 1), {8, 6});
    stand({8, 6}, {Drum{0.5, 2}});
    stand({8, 6}, {Drum{0.25, 2}});
    scene.runTo(180); // It is in reach on ticks 0 and 60.
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 6 + 1.5 + 1.5 + 1));
}

TEST_F(Ability, ABarrierTakesEverySourceFirstAndPassesOnTheRest) {
    scene.setup.health = 2;
    stand({8, 6}, {Barrier{10, 5}});
    const SpellId venom = scene.spell(0, 1, {Poison{6, 1}, Burn{3, 1}});
    scene.orderOn(0, Cast{venom, {8, 6}});
    scene.runTo(60);
    EXPECT_NEAR(scene.barrierOf(1), 20 - 9, closeEnough);
    EXPECT_EQ(scene.harmTo(1), 0);
    scene.state.spellReadyAt[0] = 0;
    scene.orderOn(61, Cast{venom, {8, 6}});
    scene.runTo(121);
    scene.state.spellReadyAt[0] = 0;
    scene.orderOn(122, Cast{venom, {8, 6}});
    scene.runTo(299);
    EXPECT_THAT((std::vector{scene.barrierOf(1), scene.harmTo(1)}), areAbout({0, 27 - 20}));
    scene.runTo(300);
    EXPECT_THAT((std::vector{scene.barrierOf(1), scene.harmTo(1)}), areAbout({20, 7}));
}

TEST_F(Ability, DamageBeyondABarrierIsNotLost) {
    scene[stand({8, 6}, {Barrier{10}})].armour = 0.5;
    scene.place(scene.tower(5, 50), post);
    scene.runTo(0);
    EXPECT_THAT(harms(), areAbout({15}));
}

TEST(Doomed, CountsTheBarrierAndTheGuard) {
    // Hits of 40 are on their way from ticks 0, 6, 12 and so on; it turns to the other once they suffice.
    const std::vector<std::pair<Effects, Tick>> cases{{{}, 18}, {{Barrier{50, 99}}, 24}, {{Guard{0.5, 60}}, 30}};
    for (const auto& [effects, turns] : cases) {
        Scene scene;
        scene.stand(scene.monster(100, standstill, effects), {8, 6}, {-1, 0});
        scene.stand(scene.monster(), {4, 6});
        const TowerKindId gun = scene.tower(5, 40, 0.1);
        scene[gun].shotSpeed = 1;
        scene.place(gun, post);
        scene.runTo(100);
        EXPECT_EQ(scene.ticksOf(EventType::Target), (Ticks{0, turns}));
    }
}

TEST_F(Ability, AGuardStopsWhatComesFromWithinItsArc) {
    scene.stand(scene.monster(1000, standstill, {Guard{0.75, 45}}), {6, 6});
    const TowerKindId gun = scene.tower(5, 40, 1000);
    const SpellId bolt = scene.spell(40, 3);
    scene.level.gold = 1000;
    scene.level.rules.spells[0].cooldown = 0;
    scene.orderOn(0, Build{gun, {6, 8}});
    scene.orderOn(10, Build{gun, {8, 8}});
    scene.orderOn(20, Build{gun, {8, 7}});
    scene.orderOn(30, Cast{bolt, {6, 7}});
    scene.orderOn(40, Cast{bolt, {6, 5}});
    EXPECT_THAT(scene.valuesOf(EventType::Damage), areAbout({10, 10, 40, 10, 40}));
}

TEST_F(Ability, RegenerationWaitsForPoisonAndFireToEnd) {
    stand({8, 6}, {Regenerate{0.2}});
    const SpellId venom = scene.spell(50, 1, {Poison{1e-9, 1}});
    const SpellId flame = scene.spell(0, 1, {Burn{1e-9, 1}});
    scene.orderOn(0, Cast{venom, {8, 6}});
    scene.orderOn(150, Cast{flame, {8, 6}});
    scene.runTo(500);
    EXPECT_EQ(scene.ticksOf(EventType::Heal), (Ticks{120, 240, 300}));
    EXPECT_THAT(scene.valuesOf(EventType::Heal), areAbout({20, 20, 10}));
}

TEST_F(Ability, SummonsAreLimitedAndTheyAndTheirYoungPayNothing) {
    const MonsterKindId mite = scene.monster(1);
    const MonsterKindId skeleton = scene.monster(1, standstill, {Split{mite, 1}});
    const MonsterKindId caller = scene.monster(1e6, standstill, {Summon{skeleton, 2, 1, 3}});
    scene[mite].bounty = scene[skeleton].bounty = 5;
    scene.stand(caller, {8, 6}, {0, 10}, 0.5);
    scene.level.rules.modes[0].weights = {.health = -1};
    scene.place(scene.tower(5, 1, 0.1), post);
    scene.runTo(1000);
    EXPECT_EQ(scene.ticksOf(EventType::Summon), (Ticks{90, 150, 210}));
    EXPECT_EQ(scene.state.kills, 12);
    EXPECT_EQ(scene.state.gold, scene.level.gold);
}

TEST_F(Ability, SummonsStandInARowAndCountTheirAgeFromTheNextTick) {
    scene.setup.health = 3;
    const MonsterKindId smoker = scene.monster(10, standstill, {Fume{0.5}});
    scene.stand(scene.monster(100, 1, {Summon{smoker, 2, 1, 1}}), {8, 6});
    scene.runTo(100);
    EXPECT_THAT(scene.positionOf(2), liesAt(8, 7));
    EXPECT_THAT(scene.positionOf(3), liesAt(8, 6.75));
    EXPECT_EQ(scene.healthOf(3), 30);
    EXPECT_EQ(scene.ticksOf(EventType::Smoke), (Ticks{91, 91}));
}

TEST_F(Ability, ABlinkFollowsThePathAndStopsATileShortOfTheExit) {
    scene.send(scene.monster(100, 1, {Blink{3, 0.5, 9}}), scene.path({{0, 0}, {2, 0}, {2, 6}}));
    scene.runTo(30);
    EXPECT_THAT(scene.positionOf(1), liesAt(2, 1.5));
    scene.runTo(200);
    EXPECT_EQ(scene.ticksOf(EventType::Blink), (Ticks{30, 60}));
    EXPECT_EQ(scene.ticksOf(EventType::Leak), Ticks{120});
}

TEST_F(Ability, ABlinkOfOneThatSteersEndsOnItsNextToken) {
    const MonsterKindId wisp = scene.flier({.speed = 1, .acceleration = 1000, .friction = 0.5});
    scene[wisp].effects = {Blink{9, 0.5, 2}};
    scene.send(wisp, scene.path({{0, 0}, {4, 0}, {4, 5}}));
    scene.runTo(30);
    EXPECT_THAT(scene.positionOf(1), liesAt(4, 0));
    scene.runTo(60);
    EXPECT_NEAR(distance(scene.positionOf(1), {4, 5}), 1, closeEnough);
}

TEST_F(Ability, UndergroundOnlyAilmentsReachIt) {
    stand({8, 6}, {Burrow{2, 1}});
    const TowerKindId gun = scene.tower(5, 10, 0.5, {Poison{1, 1000}});
    scene[gun].shotSpeed = 3; // 40 ticks, so the second hit comes too late.
    scene.place(gun, post);
    scene.orderOn(80, Cast{scene.spell(30, 2), {8, 6}});
    scene.runTo(130);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{0, 30, 120}));
    EXPECT_THAT(harms(), areAbout({10 + 90.0 / 60}));
}

TEST_F(Ability, UndergroundItNeitherShootsNorChannelsNorIsHealed) {
    scene[stand({8, 6}, {Burrow{2, 1}, Ward{40, 2}})].weapon = {.range = 5, .reload = 0.5};
    stand({9, 6}, {Ward{80, 2}});
    scene.place(scene.beacon(), post);
    scene.runTo(120);
    EXPECT_EQ(scene.ticksOf(EventType::Attack), (Ticks{0, 30, 120}));
    EXPECT_THAT((std::vector{scene.barrierOf(1), scene.barrierOf(2)}), areAbout({40, 20}));
}

TEST_F(Ability, TheUnseenAreStruckByBurstsButNotAimedAtOrLeaptTo) {
    stand({9, 6}, {Unseen{}});
    stand({12, 6}, {Unseen{}});
    stand({10, 6});
    scene.place(scene.tower(9, 10, 1000, {Splash{1, 1}, Chain{5, 3, 1}, Poison{1, 1}}), post);
    scene.runTo(100);
    EXPECT_EQ(scene.targetOf(), 3);
    EXPECT_THAT(harms(), areAbout({11, 0, 11}));
}

TEST_F(Ability, TheUnseenAreSeenByAllWhileAnyDefenderIsNearOrWatchesOrTheyAreRevealed) {
    stand({12, 6}, {Unseen{1}});
    scene.place(scene.tower(9, 0, 0), post);
    const TowerKindId wall = scene.beacon();
    const TowerKindId lookout = scene.beacon({Watch{}});
    const SpellId flare = scene.spell(0, 1, {Reveal{0.1}});
    scene.hero({12, 8}).speed = 60;
    scene.level.gold = 1000;
    scene.orderOn(6, Build{wall, {14, 6}});
    scene.orderOn(12, Build{wall, {13, 6}});
    scene.orderOn(14, Sell{{13, 6}});
    scene.orderOn(18, Build{lookout, {12, 4}});
    scene.runTo(18);
    setHealth(scene.state, scene.state.towers.back(), 0, scene.events);
    scene.orderOn(24, Cast{flare, {12, 6}});
    scene.orderOn(41, Send{{12, 7}});
    scene.runTo(43);
    EXPECT_EQ(scene.ticksOf(EventType::Shot), (Ticks{12, 13, 18, 30, 42, 43}));
}

TEST_F(Ability, OneThatExplodesHurtsDefendersOnlyWhenKilled) {
    scene.stand(scene.monster(1, 60, {Explode{50, 2}}), {8, 6}, {-0.5, 0});
    scene.stand(scene.monster(1, standstill, {Explode{50, 2}}), {7, 6}, {0, 10}, 1);
    scene.place(scene.beacon(), post);
    scene.place(scene.beacon({Shield{0.5}}), {4, 6});
    scene.hero({9, 6}).range = 0.1;
    scene.orderOn(60, Cast{scene.spell(5, 1), {7, 6}});
    EXPECT_EQ(scene.state.leaks, 1);
    EXPECT_THAT(scene.towerHealths(), areAbout({100 - 40 * 0.5, 100}));
    EXPECT_NEAR(heroOf(scene.state)->health, 70, closeEnough);
}

TEST_F(Ability, ASapperRunsAtTheNearestWorkingTowerAndPaysNothing) {
    sapper({9, 6}, {4, 50, 2});
    scene.place(scene.beacon(), post);
    scene.place(scene.beacon(), {10, 6});
    scene.place(scene.beacon(), {5, 6});
    scene.start();
    setHealth(scene.state, scene.state.towers[1], 0, scene.events);
    scene.runTo(200);
    EXPECT_EQ(scene.ticksOf(EventType::Kill), Ticks{75}); // 2.5 tiles at its full speed.
    EXPECT_THAT(scene.towerHealths(), areAbout({100 - 50 * (1 - 0.4 * 0.25), 0, 100 - 50 * (1 - 0.4 * 0.75)}));
    EXPECT_EQ(scene.state.gold, scene.level.gold);
}

TEST_F(Ability, ASapperThatIsShotPaysAndDoesNotBurst) {
    sapper({9, 6}, {4, 50, 9});
    scene.place(scene.tower(5, 100), post);
    scene.runTo(200);
    EXPECT_THAT(scene.towerHealths(), areAbout({100}));
    EXPECT_EQ(scene.state.gold, scene.level.gold + 7);
}

TEST_F(Ability, ASapperGivesUpAfterThirtySeconds) {
    scene[sapper({12, 6}, {9})].speed = 0.1;
    scene.place(scene.beacon(), post);
    scene.runTo(1800);
    EXPECT_THAT(scene.positionOf(1), liesAt(9, 6));
    scene.runTo(10'000);
    EXPECT_EQ(scene.state.leaks, 1);
}

TEST_F(Ability, ChannellersAndChargingSappersCountAsFiring) {
    stand({8, 6});
    scene[stand({8, 6})].channels = true;
    sapper({9, 6}, {4});
    sapper({12, 6}, {4});
    scene[sapper({9, 6}, {4})].weapon = {.range = 0.1};
    scene.place(scene.tower(9, 0), post);
    scene.runTo(1);
    EXPECT_THAT(
        (std::vector{termsOf(1).firing, termsOf(2).firing, termsOf(3).firing, termsOf(4).firing, termsOf(5).firing}),
        areAbout({0, 1, 1, 0, 1}));
}

TEST_F(Ability, APhaseKeepsIdPlaceAndShareAndStartsItsClocksAgain) {
    const MonsterKindId raging = scene.monster(300, 2, {Fume{0.5}});
    scene[raging].bounty = 9;
    scene.stand(scene.monster(100, 1, {Phase{raging, 0.4}}), {8, 6});
    const SpellId graze = scene.spell(59, 5);
    const SpellId wound = scene.spell(1, 5);
    const SpellId finish = scene.spell(120, 5);
    scene.orderOn(10, Cast{graze, {8, 6}});
    scene.orderOn(59, Cast{wound, {8, 6}});
    scene.runTo(120);
    EXPECT_EQ(scene.ticksOf(EventType::Phase), Ticks{60});
    EXPECT_EQ(scene.ticksOf(EventType::Smoke), Ticks{91});
    EXPECT_THAT(scene.positionOf(1), liesAt(8, 6 + 1 + 2));
    EXPECT_THAT(harms(), areAbout({180}));
    scene.orderOn(121, Cast{finish, {8, 6}});
    EXPECT_EQ(scene.state.gold, scene.level.gold + 9);
}

TEST_F(Ability, ANewFormShedsTheAilmentsThatItIsImmuneTo) {
    const MonsterKindId molten = scene.monster(100, standstill, {Immune{Hindrance::Burn}});
    stand({8, 6}, {Phase{molten, 0.5}});
    scene.orderOn(0, Cast{scene.spell(50, 1, {Burn{10, 2}, Poison{3, 2}}), {8, 6}});
    scene.runTo(200);
    EXPECT_THAT(harms(), areAbout({56}));
}

TEST_F(Ability, OneBlowThatKillsSkipsThePhase) {
    stand({8, 6}, {Phase{scene.monster(), 0.5}});
    scene.orderOn(0, Cast{scene.spell(100, 1), {8, 6}});
    scene.runTo(5);
    EXPECT_EQ(scene.state.kills, 1);
    EXPECT_EQ(scene.ticksOf(EventType::Phase), Ticks{});
}

} // namespace
} // namespace waymark::sim
