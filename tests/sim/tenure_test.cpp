// That a tower which skips its scoring, or turns unwatched, does just what one that is looked at on every tick does.
#include "sim/combat/threat.hpp"
#include "sim/firefight.hpp"

#include <gtest/gtest.h>
#include <tuple>

namespace waymark::sim {
namespace {

/// Thin enough for tenure, with a bonus for the present target that is often only just enough.
melee::Game thinned(melee::Game game, Dice& dice) {
    Level level = *game.start.level;
    for (Wave& wave : level.waves) {
        for (Group& group : wave.groups) {
            group.count = 1;
            group.delay = dice.between(0, 15);
        }
    }
    for (TargetingMode& mode : level.rules.modes) {
        // With few terms, no other's slack hides a bound that is wrong.
        Threat& weights = mode.weights;
        switch (dice.below(4)) {
        case 0: weights = {.distance = 1, .current = dice.between(0.01, 0.3)}; break;
        case 1: weights = {.progress = 1, .current = dice.between(0.001, 0.05)}; break;
        case 2: weights = {.angle = 1, .progress = 4, .current = dice.between(0.01, 0.3)}; break;
        default: weights = dice.weights(); weights.current = dice.between(0.01, 1.5);
        }
        weights.marked = 10;
        weights.doomed = -20;
    }
    game.start = newGame(std::make_shared<const Level>(level), game.start.setup);
    return game;
}

struct Record {
    std::vector<std::tuple<Tick, TowerId, MonsterId, double>> picks;
    std::uint64_t hash = 0;
    int tenured = 0; ///< Ticks on which a tower had a tenure, summed over the towers.
};

Record recordOf(const melee::Game& game, Tick last, bool watched) {
    Record record;
    Events events;
    record.hash = hashOf(melee::played(game, last, events, [&](State& state) {
        for (const Tower& tower : state.towers) {
            if (watched) {
                wakeTower(state, tower);
            }
            const Lock& lock = cacheOf(state, tower).lock;
            record.tenured += std::min(lock.until, lock.tenure.until) > state.tick ? 1 : 0;
        }
    }));
    for (const Event& event : events) {
        if (event.type == EventType::Target) {
            record.picks.emplace_back(event.tick, event.tower, event.monster, event.value);
        }
    }
    return record;
}

TEST(Tenure, ChangesNoPickAndNoHash) {
    constexpr Tick last = 1200;
    int tenured = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Dice dice(seed);
        const melee::Game game = thinned(seed % 2 == 0 ? melee::game(seed) : firefight::game(seed), dice);
        const Record asleep = recordOf(game, last, false);
        const Record watched = recordOf(game, last, true);
        ASSERT_EQ(asleep.picks, watched.picks) << seed;
        ASSERT_EQ(asleep.hash, watched.hash) << seed;
        ASSERT_EQ(watched.tenured, 0);
        tenured += asleep.tenured;
    }
    EXPECT_GT(tenured, 40 * last) << "the games no longer put tenure to the test";
}

/// For a scene in which the tower picks one monster, and later the other.
void expectSameChangeOfTarget(Scene& scene) {
    constexpr Tick last = 240;
    const melee::Game game{scene.start(), {}};
    const Record watched = recordOf(game, last, true);
    ASSERT_EQ(watched.picks.size(), 2U);
    EXPECT_EQ(recordOf(game, last, false).picks, watched.picks);
}

TEST(Tenure, EndsBeforeARivalThatComesIsNearerThanATargetThatGoes) {
    Scene scene;
    scene.level.rules.modes[0].weights = {.distance = 1, .current = 0.01};
    scene.place(scene.tower(8, 0), post);
    const MonsterKindId walker = scene.monster(100, 1);
    scene.stand(walker, {8, 6}, {10, 0});
    scene.stand(walker, {6, 12}, {0, -10});
    expectSameChangeOfTarget(scene);
}

TEST(Tenure, EndsWhenItsTargetStopsFiring) {
    Scene scene;
    scene.level.rules.modes[0].weights = {.firing = 1, .progress = 1, .current = 0.01};
    scene.place(scene.tower(8, 0), post);
    scene.stand(scene.gunner({.range = 3, .damage = 1}, 100, 1), {8, 6}, {15, 0});
    scene.stand(scene.monster(), {6, 9}, {0, 5});
    expectSameChangeOfTarget(scene);
}

TEST(Tenure, EndsWhenItsTargetBlowsItselfUp) {
    // One of these does so on a tick when the tower scores, and then counts as doomed.
    for (int late = 0; late < scoringPeriod; ++late) {
        Scene scene;
        scene.level.rules.modes[0].weights = {.distance = 0.1, .current = 1, .doomed = -20};
        scene.place(scene.tower(8, 0), post);
        const MonsterKindId sapper = scene.flier({.speed = 1, .acceleration = 1000, .friction = 0.9});
        scene[sapper].effects = {Sap{3, 1, 1}};
        scene.stand(sapper, {8, 6}, {0, 10}, toSeconds(late));
        scene.stand(scene.monster(), {6, 11}, {0, 10}, 0.5);
        expectSameChangeOfTarget(scene);
    }
}

TEST(Tenure, EndsBeforeAFlierThatCutsACornerGetsAhead) {
    // The flier doubles back at its token, which it passes at half a tile, so a whole tile comes off what it has left.
    for (int tenths = 0; tenths < 12; ++tenths) {
        Scene scene;
        scene.level.rules.modes[0].weights = {.progress = 1, .current = 1e-3};
        scene.place(scene.tower(8, 0), post);
        scene.stand(scene.monster(), {4, 4}, {0, 4.2 + tenths * 0.05});
        scene.send(scene.flier({.speed = 1, .acceleration = 1000, .friction = 0.9}),
                   scene.path({{7, 4}, {9, 4}, {4.5, 4}}));
        expectSameChangeOfTarget(scene);
    }
}

} // namespace
} // namespace waymark::sim
