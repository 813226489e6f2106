// What the built-in rules promise, whatever their exact values.
#include "io/level/level_file.hpp"
#include "sim/scene.hpp"

#include <gtest/gtest.h>

namespace waymark::sim {
namespace {

const Rules& classic() {
    return io::builtInRules().rules;
}

std::vector<TowerKindId> towersWhere(bool (*holds)(const TowerKind&)) {
    std::vector<TowerKindId> kinds;
    for (std::size_t kind = 0; kind < classic().towers.size(); ++kind) {
        if (holds(classic().towers[kind])) {
            kinds.push_back(idAt<TowerKindId>(kind));
        }
    }
    EXPECT_FALSE(kinds.empty());
    return kinds;
}

std::vector<TowerKindId> guns() {
    return towersWhere([](const TowerKind& kind) { return kind.hurts != Hurts::Nothing; });
}

/// A built-in tower that faces right, and a kind of monster that it can hurt but not kill.
struct Stand : Scene {
    MonsterKindId dummy{};

    explicit Stand(TowerKindId kind) {
        level.rules = classic();
        dummy = monster(1e9);
        (*this)[dummy].flying = classic()[kind].hurts == Hurts::Air;
        place(kind, post);
    }
};

Vec2 twoThirdsOut(TowerKindId kind) {
    return centreOf(post) + Vec2{classic()[kind].range * 2 / 3, 0};
}

TEST(Classic, EveryTowerHitsFourInFiveAtTwoThirdsOfItsRange) {
    for (const TowerKindId kind : guns()) {
        Stand scene(kind);
        scene.stand(scene.dummy, twoThirdsOut(kind));
        scene.runTo(0);
        EXPECT_GE(scene.all(EventType::Shot).at(0).value, 0.8) << classic()[kind].name;
    }
}

/// Hits to be expected in a minute, on a monster that stands so many ranges away.
double expectedHits(TowerKindId kind, FireMode mode, double ranges, bool harried) {
    Stand scene(kind);
    scene.stand(scene.dummy, centreOf(post) + Vec2{classic()[kind].range * ranges, 0});
    if (harried) {
        scene[scene.dummy].weapon = {.range = 64};
    }
    scene.order(Fire{post, mode});
    scene.runTo(toTicks(60) - 1);
    double hits = 0;
    for (const Event& shot : scene.all(EventType::Shot)) {
        hits += shot.value;
    }
    return hits;
}

TEST(Classic, RapidFireIsBetterPointBlankAndAimedFireFarOffOrUnderFire) {
    for (const TowerKindId kind :
         towersWhere([](const TowerKind& each) { return each.tier == 1 && each.damage > 0; })) {
        SCOPED_TRACE(classic()[kind].name);
        EXPECT_GT(expectedHits(kind, FireMode::Rapid, 0.2, false), expectedHits(kind, FireMode::Aimed, 0.2, false));
        EXPECT_LT(expectedHits(kind, FireMode::Rapid, 0.9, false), expectedHits(kind, FireMode::Aimed, 0.9, false));
        EXPECT_LT(expectedHits(kind, FireMode::Rapid, 0.5, true), expectedHits(kind, FireMode::Aimed, 0.5, true));
    }
}

/// Sells the tower as it is, and likewise after every chain of upgrades. Returns how many kinds it sold.
int sellAtEveryTier(const State& state, Gold goldAtStart) {
    Events events;
    const TowerKind& kind = classic()[state.towers.at(0).kind];
    State sold = state;
    EXPECT_FALSE(sim::apply(sold, Sell{post}, events));
    EXPECT_LE(sold.gold, goldAtStart) << kind.name;
    int count = 1;
    for (const TowerKindId next : kind.upgrades) {
        State upgraded = state;
        EXPECT_FALSE(sim::apply(upgraded, Upgrade{post, next}, events));
        count += sellAtEveryTier(upgraded, goldAtStart);
    }
    return count;
}

TEST(Classic, NoTowerMakesMoneyByUpgradeAndSale) {
    constexpr Gold gold = 100'000;
    int sold = 0;
    for (const TowerKindId kind : towersWhere([](const TowerKind&) { return true; })) {
        Stand placed(kind);
        placed.level.gold = gold;
        sellAtEveryTier(placed.start(), gold);
        if (classic()[kind].tier == 1) {
            Scene built;
            built.level = placed.level;
            built.level.placed.clear();
            built.level.allow = {kind};
            ASSERT_FALSE(built.order(Build{kind, post}));
            sold += sellAtEveryTier(built.state, gold);
        }
    }
    EXPECT_EQ(sold, std::ssize(classic().towers));
}

TowerKindId archer() {
    return findNamed<TowerKindId>(classic().towers, "archer").value();
}

/// Monster 1 has the most of every term that a mode may favour, and monster 2 the least.
struct Extremes : Stand {
    explicit Extremes(const char* mode) : Stand(archer()) {
        TowerKind& kind = (*this)[archer()];
        kind.accuracy = 10;
        kind.damage = 1e9;
        kind.shotSpeed = 0.001;
        kind.turn = 180 * ticksPerSecond;
        kind.targeting = findNamed<ModeId>(level.rules.modes, mode).value();
        stand(gunner({.range = 1}, 1e9), centreOf(post) + Vec2{0.01, 0}, {-0.001, 0});
        stand(monster(0.001), centreOf(post) - Vec2{kind.range - 0.01, 0}, {-1e5, 0});
    }
};

TEST(Classic, EveryModePutsAMarkedMonsterFirstAndADoomedOneLast) {
    for (const char* mode : {"threat", "first", "last", "strong", "weak", "close"}) {
        SCOPED_TRACE(mode);
        Extremes doomed(mode);
        doomed.runTo(0);
        const int favourite = doomed.targetOf();
        EXPECT_EQ(favourite, mode == std::string("last") || mode == std::string("weak") ? 2 : 1);
        doomed.runTo(6);
        EXPECT_EQ(doomed.targetOf(), 3 - favourite);

        Extremes marked(mode);
        marked[archer()].damage = 0;
        marked.runTo(0);
        ASSERT_FALSE(marked.order(Mark{idAt<MonsterId>(3 - favourite)}));
        marked.runTo(6);
        EXPECT_EQ(marked.targetOf(), 3 - favourite);
    }
}

/// Monsters on either side of a tower, that step in and out by turns, so that the nearest changes ten times a second.
std::int64_t shotsAtDancers(TowerKindId kind, int dancers, const char* mode) {
    Stand scene(kind);
    scene[scene.dummy].speed = 1;
    scene[kind].effects.clear(); // A slow would put them out of step.
    scene[kind].targeting = findNamed<ModeId>(classic().modes, mode).value();
    for (int dancer = 0; dancer < dancers; ++dancer) {
        std::vector<Vec2> tokens(400);
        for (std::size_t token = 0; token < tokens.size(); ++token) {
            const double away = (token + dancer) % 2 == 0 ? 1.5 : 1.6;
            tokens[token] = centreOf(post) + Vec2{dancer == 0 ? away : -away, 0};
        }
        scene.send(scene.dummy, scene.path(tokens));
    }
    scene.runTo(toTicks(30));
    return scene.state.shots;
}

TEST(Classic, ThreatFiresAsOftenAtTwoThatSwapPlacesAsAtOne) {
    for (const TowerKindId kind : guns()) {
        EXPECT_EQ(shotsAtDancers(kind, 2, "threat"), shotsAtDancers(kind, 1, "threat")) << classic()[kind].name;
    }
    // The dance does make a mode with no loyalty flicker.
    const TowerKindId slowTurner = findNamed<TowerKindId>(classic().towers, "ballista").value();
    EXPECT_LT(shotsAtDancers(slowTurner, 2, "close"), shotsAtDancers(slowTurner, 1, "close"));
}

} // namespace
} // namespace waymark::sim
