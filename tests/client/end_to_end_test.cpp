// The real program under an Xvfb of its own, played with real clicks.
//
// A twin of the game with no window says where each widget is, and every click on the twin is repeated with xdotool.
// What the program did is read only from its window's title and the files that it writes.
#include "client/display.hpp"

namespace waymark::ui {
namespace {

namespace fs = std::filesystem;

class EndToEnd : public OnADisplay {
protected:
    static constexpr Point size{1024, 600};

    /// Copies the program beside the small campaign.
    std::string smallGame() const {
        fs::copy_file(WAYMARK_PROGRAM, home.path("game"));
        fs::create_directory_symlink(builtData() / "fonts", home.path("share/waymark/fonts"));
        fs::create_directory_symlink(builtData() / "assets", home.path("share/waymark/assets"));
        return home.path("game");
    }

    std::vector<std::string> commandFor(const std::string& program) const {
        return {program, "--size", "1024x600", "--seed", "1", "--record", home.path("replay.json")};
    }

    static void waitForTitle(const std::string& title) {
        waitUntil("the title " + title, [&] {
            Child search({"xdotool", "search", "--onlyvisible", "--name", "^" + title + "$"});
            return exitStatusOf(search) == 0;
        });
    }

    static void clickForReal(Point at) {
        Child click({"xdotool", "search", "--onlyvisible", "--name", "Waymark$", "mousemove", "--window", "%1",
                     std::to_string(static_cast<int>(at.x)), std::to_string(static_cast<int>(at.y)), "click", "1"});
        ASSERT_EQ(exitStatusOf(click), 0);
    }

    Home twinHome;
};

TEST_F(EndToEnd, WinsTheFirstLevelByMouseAndFindsTheSecondOpenAfterARestart) {
    Options options = realOptions(twinHome);
    options.seed = 1;
    options.record = twinHome.path("replay.json");
    {
        Child game(commandFor(WAYMARK_PROGRAM));
        Player twin(options, size);
        twin.onClick = clickForReal;
        waitForTitle("Waymark");
        twin.click("campaign");
        twin.click("stage/crossroads"); // Still locked, so this opens nothing.
        twin.click("stage/first-bend");
        twin.click("play");
        waitForTitle("First Bend - Waymark");

        // All are built before the start, so that the result does not hang on when a click arrives.
        for (const Tile tile : {Tile{7, 7}, {8, 7}, {7, 6}}) {
            twin.click("card/archer");
            twin.click(twin.pointAt(centreOf(tile), 20));
        }
        twin.click("speed/16");
        twin.click("start");
        twin.waitFor("Victory");
        waitForTitle("First Bend: victory - Waymark");
        twin.click("leave");
        twin.click("back");
        twin.click("quit");
        EXPECT_EQ(exitStatusOf(game), 0);
    }
    EXPECT_EQ(home.read("replay.json"), twinHome.read("replay.json"));
    EXPECT_EQ(io::loadGame(home.path("replay.json")).value.value().orders.size(), 3);

    const Child game(commandFor(WAYMARK_PROGRAM));
    Player twin(options, size);
    twin.onClick = clickForReal;
    waitForTitle("Waymark");
    twin.click("campaign");
    twin.click("stage/crossroads");
    twin.click("play");
    waitForTitle("Crossroads - Waymark");
}

TEST_F(EndToEnd, BuildsUpgradesAndSellsByMouse) {
    const Child game(commandFor(smallGame()));
    Player twin(twinHome.options(), size);
    twin.onClick = clickForReal;
    waitForTitle("Waymark");
    twin.click("campaign");
    twin.click("stage/one");
    twin.click("play");
    waitForTitle("One - Waymark");

    twin.build({3, 1});
    twin.build({4, 3});
    twin.clickTile({3, 1});
    twin.click("upgrade/sling2");
    twin.click("deselect");
    twin.clickTile({4, 3});
    twin.click("sell");
    twin.click("sell");
    twin.click("speed/16");
    twin.click("start");
    waitForTitle("One: victory - Waymark");
    waitUntil("the replay", [&] { return home.has("replay.json"); });

    const io::GameFile replay = io::loadGame(home.path("replay.json")).value.value();
    ASSERT_EQ(replay.orders.size(), 4);
    EXPECT_EQ(std::get<sim::Build>(replay.orders[1].command).at, (Tile{4, 3}));
    EXPECT_EQ(std::get<sim::Upgrade>(replay.orders[2].command).at, (Tile{3, 1}));
    EXPECT_EQ(std::get<sim::Sell>(replay.orders[3].command).at, (Tile{4, 3}));
    EXPECT_EQ(replay.result.gold, 200 - 50 - 50 - 30 + 30 + 5 * 5);
}

} // namespace
} // namespace waymark::ui
