#include "waymark/game.hpp"
#include "waymark/pathing.hpp"

#include <gmock/gmock.h>
#include <limits>

namespace waymark {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

const Level& lane() {
    static const Level level = Level::parse(R"({
      "name": "Lane", "gold": 100, "lives": 5,
      "map": ["...........", "S#########E", "..........."],
      "hero": {"at": [0, 0], "damage": 0, "range": 0.5},
      "spells": ["meteor"],
      "monsters": {"snail": {"health": 10, "speed": 1, "bounty": 3},
                   "tank": {"health": 1e6, "speed": 1, "weapon": {"range": 9, "damage": 1, "reload": 1, "accuracy": 9}}},
      "towers": {"sling": {"cost": 40, "range": 9, "damage": 10, "reload": 1, "accuracy": 9, "upgrades": ["left", "right"]},
                 "left": {"base": "sling", "cost": 10}, "right": {"base": "sling", "cost": 20}},
      "waves": [{"monster": "snail"}, {"delay": 20, "monster": "tank"}]
    })");
    return level;
}

TEST(GameOptions, HealthMultipliesTheDifficultys) {
    Game game(lane(), {.difficulty = "hard"}, 2);
    game.step();
    EXPECT_EQ(game.monsters().at(0).health, 25);
    EXPECT_THROW(Game(lane(), {}, 0), std::invalid_argument);
}

TEST(Level, TellsWhatItHolds) {
    ASSERT_TRUE(lane()) << toText(lane().diagnostics());
    EXPECT_EQ(lane().name(), "Lane");
    EXPECT_EQ(lane().width(), 11);
    EXPECT_EQ(lane().height(), 3);
    EXPECT_THAT(lane().paths(), ElementsAre("1"));
    EXPECT_THAT(lane().tokens("1"), ElementsAre(Vec2{0, 1}, Vec2{10, 1}));
    EXPECT_THAT(lane().tokens("2"), IsEmpty());
}

TEST(Level, WithErrorsIsSafeToAskAndFailsEveryUse) {
    const Level level = Level::parse("{\n\"map\": 3}", "mine.json");
    EXPECT_FALSE(level);
    EXPECT_THAT(toText(level.diagnostics()), HasSubstr("mine.json:2:8: error"));
    EXPECT_THAT(level.paths(), IsEmpty());
    EXPECT_THROW(Game{level}, std::invalid_argument);
    EXPECT_THAT(checkPathing(level), ElementsAre(Field(&PathingFailure::fault, "bad-level")));
    EXPECT_THAT(checkPathing(level, {}), ElementsAre(Field(&PathingFailure::fault, "bad-level")));
    EXPECT_FALSE(Level::load("no/such/level.json"));
}

TEST(Game, RunsTicksToItsEnd) {
    Game game(lane());
    EXPECT_EQ(game.tick(), -1);
    game.step(91);
    const MonsterInfo snail = game.monsters().at(0);
    EXPECT_EQ(std::tie(snail.id, snail.kind, snail.path, snail.health), std::tuple(1U, "snail", "1", 10.0));
    EXPECT_EQ(snail.position, (Vec2{1.5, 1}));
    game.step(std::numeric_limits<std::int64_t>::max());
    EXPECT_EQ(game.tick(), 1200 + 600);
    EXPECT_TRUE(game.won());
    EXPECT_FALSE(game.lost());
    EXPECT_EQ(game.leaks(), 2);
    EXPECT_EQ(game.lives(), 3);
}

TEST(Game, BuysUpgradesAndSells) {
    Game game(lane());
    EXPECT_TRUE(game.build(" Sling", {5, 0}));
    EXPECT_FALSE(game.upgrade({5, 0}));
    EXPECT_TRUE(game.upgrade({5, 0}, "right"));
    EXPECT_EQ(game.towers().at(0).kind, "right");
    EXPECT_EQ(game.gold(), 100 - 40 - 20);
    game.step(300);
    EXPECT_EQ(game.kills(), 1);
    EXPECT_TRUE(game.sell({5, 0}));
    EXPECT_EQ(game.gold(), 40 + 3 + 36);
}

TEST(Game, EveryOtherCommandChangesTheGame) {
    Game game(lane());
    ASSERT_TRUE(game.build("sling", {5, 0}));
    game.step(10);
    ASSERT_TRUE(game.call());
    game.step(200);
    EXPECT_EQ(game.towers().at(0).target, 2U);
    const std::vector<Verdict (*)(Game&)> commands{
        [](Game& g) { return g.target({5, 0}, "last"); },
        [](Game& g) { return g.targetAll("sling", "weak"); },
        [](Game& g) { return g.weigh({5, 0}, {{"health", 2}}); },
        [](Game& g) { return g.fire({5, 0}, "rapid"); },
        [](Game& g) { return g.repair({5, 0}); },
        [](Game& g) { return g.repairAll(); },
        [](Game& g) { return g.mark(2); },
        [](Game& g) { return g.send({3, 2}); },
        [](Game& g) { return g.cast("meteor", {3, 1}); },
    };
    for (const auto& command : commands) {
        Game copy = game;
        EXPECT_EQ(copy.hash(), game.hash());
        EXPECT_EQ(command(copy).refusal, "");
        EXPECT_NE(copy.hash(), game.hash());
    }
}

TEST(Game, ARefusalSaysWhyAndChangesNothing) {
    Game game(lane());
    const std::string before = game.hash();
    EXPECT_THAT(game.build("slnig", {5, 0}).refusal, HasSubstr(R"(did you mean "sling"?)"));
    EXPECT_THAT(game.weigh({5, 0}, {{"helth", 1}}).refusal, HasSubstr(R"(did you mean "health"?)"));
    EXPECT_FALSE(game.fire({5, 0}, "wild"));
    EXPECT_FALSE(game.build("sling", {5, 1}));
    EXPECT_FALSE(game.cast("meteor", {std::numeric_limits<double>::quiet_NaN(), 0}));
    EXPECT_EQ(game.hash(), before);
}

TEST(Game, TakesItsOptions) {
    const auto healthOn = [](const std::string& difficulty) {
        Game game(lane(), {.difficulty = difficulty});
        game.step();
        return game.monsters().at(0).health;
    };
    EXPECT_LT(healthOn("easy"), healthOn("hard"));
    EXPECT_THROW(healthOn("brutal"), std::invalid_argument);
    EXPECT_NE(Game(lane(), {.seed = 2}).hash(), Game(lane()).hash());
    Game endless(lane(), {.endless = true});
    endless.step(2000);
    EXPECT_FALSE(endless.won());
}

TEST(Pathing, AFailureNamesItsPlaceAndPrints) {
    EXPECT_THAT(checkPathing(lane()), IsEmpty());
    const PathingFailures failures =
        checkPathing(lane(), [](const Course& course, std::int64_t) { return Sample{course.tokens[0], 0, 1}; });
    ASSERT_EQ(failures.size(), 2U);
    EXPECT_THAT(testing::PrintToString(failures[0]),
                HasSubstr(R"(level.json: path "1", monster "snail": stalled: tick 1: )"
                          "expected (0.0166667, 1), actual (0, 1)"));
    EXPECT_THAT(testLevels("no/such/folder"), ElementsAre(Field(&PathingFailure::fault, "bad-level")));
}

} // namespace
} // namespace waymark
