// The coach in the window. With no tower, the small level's second wave takes the last life; one sling wins it.
#include "ui/player.hpp"

#include <string>
#include <thread>

namespace waymark::ui {
namespace {

/// Frames take no time of their own, so another thread's work is waited for without counting them.
void waitWhile(Player& player, const auto& isBusy) {
    while (isBusy()) {
        std::this_thread::yield();
        player.send({});
    }
}

void finishAndAsk(Player& player, std::string_view outcome) {
    player.click("start");
    player.waitFor(outcome);
    player.click("coach");
    waitWhile(player, [&] { return player.has("stop-coach"); });
}

TEST(Coach, SaysWhyAtOnceAndTriesFromWhereItsChangeBegins) {
    const Home home;
    Player player(home.options(home.write("lane.json", smallLevel("Lane"))));
    player.click("start");
    player.waitFor("Defeat");
    waitWhile(player, [&] { return !player.sees("got through"); });
    EXPECT_TRUE(player.sees("you had no tower"));
    player.click("coach");
    waitWhile(player, [&] { return player.has("stop-coach"); });
    EXPECT_TRUE(player.sees("One change wins it")) << player.screenText();
    EXPECT_TRUE(player.sees("200 gold")) << player.screenText();
    player.click("try-mend");
    EXPECT_FALSE(player.sees("Defeat"));
    EXPECT_TRUE(player.sees("Build a")) << "The advice stays in sight.";
    player.click("close-advice");
    EXPECT_FALSE(player.sees("Build a"));
    player.press("Y");
    player.settle();
    player.waitFor("Defeat");
    EXPECT_TRUE(player.sees("It found a win")) << "Redo returns to the defeat, and its review is kept.";
}

TEST(Coach, TryingFromTheStartTakesBackAMisplacedTower) {
    const Home home;
    const std::string level =
        replaced(replaced(smallLevel("Lane"), R"("gold": 200)", R"("gold": 50)"), R"("range": 3)", R"("range": 2)");
    Player player(home.options(home.write("lane.json", level)));
    player.build({5, 5});
    ASSERT_EQ(player.gold(), "0");
    finishAndAsk(player, "Defeat");
    player.click("try-mend");
    EXPECT_EQ(player.gold(), "50");
}

TEST(Coach, ShowsAWinThatEarnsNothingAndReturnsToTheDefeat) {
    const Home home;
    Player player(home.options(home.path("share/waymark/levels/two.json")));
    finishAndAsk(player, "Defeat");
    player.click("show-mend");
    player.waitFor("Won, with");
    player.click("close-advice");
    player.settle();
    EXPECT_TRUE(player.has("show-mend"));
    EXPECT_FALSE(home.has("waymark/progress.json"));
    player.press("Escape");
    EXPECT_TRUE(player.sees("Defeat"));
}

TEST(Coach, OffersNothingThatItDidNotFind) {
    const Home home;
    Player player(
        home.options(home.write("lane.json", replaced(smallLevel("Lane"), R"("gold": 200)", R"("gold": 0)"))));
    finishAndAsk(player, "Defeat");
    EXPECT_TRUE(player.sees("found no way"));
    EXPECT_FALSE(player.has("show-mend") || player.has("try-rescue"));
}

TEST(Coach, SetsAWinBesideParInTheSmallestWindow) {
    const Home home;
    Player player(home.options(home.write("lane.json", smallLevel("Lane", R"("par": {"lives": 4, "gold": 50},)"))),
                  {1024, 576});
    player.build({5, 1});
    player.build({7, 1});
    finishAndAsk(player, "Victory");
    EXPECT_TRUE(player.sees("You kept 4 lives for 100 gold. Par is 4 lives for 50 gold.")) << player.screenText();
    EXPECT_TRUE(player.sees("The 50 gold in your second")) << player.screenText();
}

TEST(Coach, AHintGoesBackFromAGameThatIsPastSaving) {
    const Home home;
    // An imp takes 11 s, and a sling that is built as it leaves has no time to turn and kill it.
    const std::string level = replaced(
        replaced(replaced(smallLevel("Lane"), R"("lives": 4)", R"("lives": 1)"), R"("gold": 200)", R"("gold": 50)"),
        R"("message")", R"("delay": 0, "message")");
    Player player(home.options(home.write("lane.json", level)));
    player.click("start");
    player.wait(10.8);
    player.press("Space");
    player.click("hint");
    waitWhile(player, [&] { return player.sees("Thinking"); });
    ASSERT_TRUE(player.sees("Go back to")) << player.screenText();
    player.click("follow-hint");
    EXPECT_LE(player.quit().snapshot->tick, sim::toTicks(10));
}

} // namespace
} // namespace waymark::ui
