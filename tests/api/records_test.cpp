// What the library tells of a game, and the files that it makes of one.
#include "waymark/game.hpp"
#include "waymark/pathing.hpp"

#include <gmock/gmock.h>

namespace waymark {
namespace {

const Level& frostyLevel() {
    static const Level level = Level::parse(R"({"map": ["S######E", "........"], "gold": 500, "lives": 1,
        "towers": {"chill": {"cost": 10, "range": 9, "damage": 1, "reload": 1, "accuracy": 9, "turn": 10800,
                             "effects": [{"type": "slow", "amount": 0.25, "duration": 9}]}},
        "monsters": {"imp": {"health": 30, "speed": 2}}, "waves": [{"monster": "imp"}]})");
    return level;
}

TEST(Records, AMonsterTellsItsTokenSpeedAndAilmentsAndEverythingPrints) {
    Game game(frostyLevel());
    std::vector<std::string> names;
    game.onEvent([&](const Game::Event& event) { names.push_back(event.name); });
    EXPECT_EQ(testing::PrintToString(game.build("chill", {0, 0})), "refused: can't build on this ground");
    ASSERT_TRUE(game.build("chill", {1, 1}));
    game.step(40);
    const Game::Condition imp = game.conditionOf(1).value();
    EXPECT_FALSE(game.conditionOf(2));
    EXPECT_EQ(std::tuple(imp.waypoint, imp.speed, imp.ailments.at("slow")), std::tuple(1U, 1.5, 0.25));
    EXPECT_THAT(names, testing::ElementsAre("build", "wave", "spawn", "target", "shot", "damage"));
    EXPECT_EQ(testing::PrintToString(imp), "for token 1, speed 1.5, slow 0.25");
    EXPECT_THAT(testing::PrintToString(game.monsters()), testing::HasSubstr("heading 0, health 29"));
    EXPECT_EQ(testing::PrintToString(Vec2{1.5, 2}) + testing::PrintToString(Tile{3, 4}), "(1.5, 2)[3, 4]");
    EXPECT_EQ(testing::PrintToString(Sample{{1, 2}, 90, 1, true}), "at (1, 2), heading 90, for token 1, out");
}

TEST(Records, ASaveAndAReplayGoOnToTheSameHash) {
    Game game(frostyLevel());
    ASSERT_TRUE(game.build("chill", {1, 1}));
    game.step(50);
    Game resumed = Game::load(game.save());
    Game replayed = Game::load(game.replay());
    EXPECT_EQ(std::pair(resumed.tick(), replayed.tick()), (std::pair<std::int64_t, std::int64_t>(49, -1)));
    for (Game* each : {&game, &resumed, &replayed}) {
        each->step(200 - each->tick());
        EXPECT_EQ(each->hash(), game.hash());
    }
    EXPECT_THROW(static_cast<void>(Game::load("{}")), std::invalid_argument);
}

TEST(Records, TheSolversPlanWins) {
    const Game::Solution solution = Game::solve(frostyLevel(), {}, 50'000);
    ASSERT_TRUE(solution.won);
    Game game = Game::planned(frostyLevel(), solution.plan);
    game.step(1000);
    EXPECT_TRUE(game.won()) << game;
}

} // namespace
} // namespace waymark
