#include "waymark/game.hpp"

#include <gtest/gtest.h>

namespace waymark {
namespace {

TEST(Rally, MovesTheSoldiersWhoHoldAMonster) {
    const Level level = Level::parse(R"({"format": 2, "kind": "level", "gold": 100, "allow": ["hut", "archer"],
      "map": ["...........", "S#########E", "..........."],
      "units": {"man": {"health": 9, "damage": 0, "range": 1, "reload": 1, "hold": 100}},
      "towers": {"hut": {"cost": 10, "range": 3, "damage": 0, "reload": 1,
                         "effects": [{"type": "garrison", "unit": "man", "count": 1}]}},
      "monsters": {"snail": {"health": 10, "speed": 1}},
      "waves": [{"delay": 0, "monster": "snail"}]})");
    ASSERT_TRUE(level) << toText(level.diagnostics());
    Game game(level);
    ASSERT_TRUE(game.build("hut", {5, 0}));
    Game moved = game;
    EXPECT_FALSE(game.rally({5, 0}, {8, 1}));
    EXPECT_FALSE(game.rally({5, 0}, {5, -1}));
    EXPECT_FALSE(game.rally({4, 0}, {4, 1}));
    EXPECT_EQ(game.hash(), moved.hash());
    EXPECT_TRUE(moved.rally({5, 0}, {7, 1}));
    game.step(1000);
    moved.step(1000);
    EXPECT_NEAR(game.monsters().at(0).position.x, 5 - 0.6, 1e-6);
    EXPECT_NEAR(moved.monsters().at(0).position.x, 7 - 0.6, 1e-6);
}

} // namespace
} // namespace waymark
