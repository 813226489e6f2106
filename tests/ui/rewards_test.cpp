// Challenges, medals, star upgrades, endless games and the sandbox, as a player meets them.
#include "io/profile.hpp"
#include "ui/player.hpp"

namespace waymark::ui {
namespace {

class Rewards : public testing::Test {
protected:
    Rewards() {
        home.write("share/waymark/levels/pack.json", R"({"levels": ["one", "two"], "upgrades": [
            {"name": "heavy", "tower": "sling", "stars": 3, "damage": 2},
            {"name": "long", "tower": "sling", "stars": 1, "range": 2}]})");
        home.write("share/waymark/levels/one.json", smallLevel("One", R"("par": {"lives": 4, "gold": 100},
            "challenges": [{"name": "few", "plots": 1, "lives": 1}],)"));
        home.write("share/waymark/levels/two.json", smallLevel("Two", R"("spells": ["meteor"],)"));
    }

    static void openFirstLevel(Player& player) {
        player.click("campaign");
        player.click("stage/one");
    }
    static void winWith(Player& player, int slings) {
        for (int index = 0; index < slings; ++index) {
            player.build({3 + index, 3});
        }
        player.click("speed/16");
        player.press("Space");
        player.waitFor("Victory");
    }
    io::LevelRecord record() const { return io::Profile(home.path("waymark")).recordOf("one"); }

    Home home;
};

TEST_F(Rewards, TheBestResultIsTheOneThatSpentLeast) {
    Player player(home.options());
    openFirstLevel(player);
    player.click("play");
    winWith(player, 3);
    EXPECT_TRUE(player.sees("spent 150 of 100"));
    for (const int slings : {2, 4}) {
        player.click("retry");
        winWith(player, slings);
        EXPECT_EQ(record(), (io::LevelRecord{.level = "one", .normal = 3, .best = {4, 100}, .unaided = true}));
    }
}

TEST_F(Rewards, GoingBackCostsTheMedalEvenThroughASaveButAnUndoInAPauseDoesNot) {
    for (const double seconds : {1.0, 0.0}) {
        {
            Player player(home.options());
            openFirstLevel(player);
            player.click("play");
            player.build({8, 3});
            player.build({9, 3});
            if (seconds > 0) {
                player.press("Space");
                player.wait(seconds);
                player.press("Space");
            }
            player.click("undo");
            EXPECT_EQ(player.quit().aided, seconds > 0);
        }
        Player player(home.options());
        openFirstLevel(player);
        player.click("resume");
        winWith(player, 2);
        EXPECT_EQ(record().unaided, seconds == 0);
    }
}

TEST_F(Rewards, AChallengeOpensWithAWinAndEarnsAStar) {
    Player player(home.options());
    openFirstLevel(player);
    EXPECT_FALSE(player.widget("challenge/few").enabled);
    player.click("play");
    winWith(player, 2);
    player.click("leave");
    EXPECT_TRUE(player.sees("3 / 7"));
    player.click("stage/one");
    player.click("challenge/few");
    EXPECT_TRUE(player.sees("One life. At most 1 tower."));
    player.click("play");
    winWith(player, 2);
    EXPECT_TRUE(player.sees("1 of 1 tower"));
    EXPECT_FALSE(player.has("keep-going"));
    player.click("leave");
    EXPECT_TRUE(player.sees("4 / 7"));
    EXPECT_EQ(record().best, (sim::Par{4, 100}));
}

TEST_F(Rewards, StarsBuyUpgradesThatActUntilTheyAreGivenBack) {
    EXPECT_FALSE(io::Profile(home.path("waymark")).improve({.level = "one", .normal = 3}));
    for (const bool reset : {false, true}) {
        Player player(home.options());
        player.click("campaign");
        player.click("upgrades");
        player.click(reset ? "reset" : "upgrade/heavy");
        EXPECT_EQ(player.widget("upgrade/long").enabled, reset);
        player.click("close");
        player.click("stage/two");
        player.click("play");
        player.build({3, 3});
        const sim::State state = player.quit().snapshot.value();
        EXPECT_EQ(state.rules()[state.towers.at(0).kind].damage, reset ? 10 : 20);
    }
}

TEST_F(Rewards, KeepGoingKeepsTheTowersAndBringsWhatIsUnlocked) {
    Player player(home.options());
    openFirstLevel(player);
    player.click("difficulty/2");
    player.click("play");
    winWith(player, 2);
    EXPECT_FALSE(player.has("spell/meteor"));
    player.click("keep-going");
    EXPECT_TRUE(player.has("spell/meteor"));
    EXPECT_EQ(player.gold(), "125"); // 200, less two slings, and five imps.
    player.click("call");
    player.send({});
    EXPECT_EQ(player.quit().snapshot->towers.size(), 2);
    EXPECT_EQ(std::tuple(record().hard, record().hardWave, record().normalWave), std::tuple(3, 3, 0));
}

TEST_F(Rewards, ASandboxEarnsNothingAndLeavesTheSavedGameAlone) {
    {
        Player player(home.options());
        openFirstLevel(player);
        player.click("play");
        player.build({3, 3});
        player.quit();
    }
    Options options = home.options();
    options.record = home.path("replay.json");
    Player player(options);
    openFirstLevel(player);
    player.click("sandbox");
    player.click("play");
    player.click("spawn/grunt");
    player.click("start");
    player.wait(1);
    EXPECT_EQ(player.gold(), "Free");
    EXPECT_FALSE(player.quit().setup.sandbox);
    EXPECT_TRUE(std::holds_alternative<sim::Spawn>(io::loadGame(options.record)->orders.at(0).command));
    EXPECT_EQ(record(), io::LevelRecord{"one"});
}

} // namespace
} // namespace waymark::ui
