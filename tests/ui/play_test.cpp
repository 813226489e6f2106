// A battle, driven through its widgets: orders, the clock, the inspector, rewind, replays and live reload.
#include "ui/player.hpp"

#include <thread>

namespace waymark::ui {
namespace {

using Type = InputEvent::Type;

class Battle : public testing::Test {
protected:
    Options optionsFor(const std::string& text) const {
        Options options = home.options(home.write("level.json", text));
        options.record = home.path("replay.json");
        return options;
    }
    io::GameFile recorded() const { return io::loadGame(home.path("replay.json")).value.value(); }

    Home home;
    const std::string level = smallLevel("Trial");
};

TEST_F(Battle, WaitsBeforeTickZeroUntilStart) {
    Player player(optionsFor(level));
    EXPECT_TRUE(player.sees("Here they come."));
    player.build({3, 1});
    player.wait(1);
    EXPECT_EQ(player.textOn("status/wave"), "0/2");
    player.click("start");
    player.wait(1);
    EXPECT_EQ(player.textOn("status/wave"), "1/2");
    EXPECT_EQ(player.quit().orders.size(), 1); // Start is no order.
}

TEST_F(Battle, SellingTakesTwoClicksInARowOrOneKey) {
    Player player(optionsFor(level));
    player.build({3, 3});
    player.clickTile({3, 3});
    player.click("sell");
    player.hover({1, 1});
    player.click("sell");
    EXPECT_EQ(player.gold(), "150");
    player.hover({1, 1});
    player.press("S");
    player.settle();
    EXPECT_EQ(player.gold(), "180");
}

TEST_F(Battle, AfterTheEndTheRingSaysWhyNotAndOffersNoNeedlessRepair) {
    Player player(optionsFor(level));
    player.build({3, 3});
    player.click("speed/16");
    player.click("start");
    player.waitFor("Victory");
    player.click("review");
    player.clickTile({3, 3});
    player.hover(player.pointOn("sell"));
    player.wait(1);
    EXPECT_TRUE(player.sees("The game is over"));
    EXPECT_FALSE(player.has("repair"));
}

TEST_F(Battle, TheRingNeverCoversTheTopBarOrItsOwnTower) {
    for (int row = 0; row < 2; ++row) {
        Player player(
            optionsFor(replaced(level, R"("map": [)", R"("map": ["............", "............", "............",
            "............", "............", "............", )")));
        player.build({3, row});
        player.clickTile({3, row});
        for (const char* id : {"upgrade/sling2", "sell"}) {
            EXPECT_GT(player.widget(id).pixels.y, player.widget("undo").pixels.bottom()) << id;
            EXPECT_FALSE(player.widget(id).pixels.contains(player.pointAt(centreOf({3, row})))) << id;
        }
    }
}

TEST_F(Battle, LookingAtAMonsterKeepsTheRestOfARewoundGame) {
    Player player(optionsFor(level));
    player.click("start");
    player.wait(10);
    const Rect timeline = player.widget("timeline").pixels;
    player.click(Point{timeline.x + 9 + (timeline.width - 18) * 5 / 120, timeline.centre().y});
    ASSERT_TRUE(player.sees("0:05") || player.sees("0:04"));
    player.click(player.pointAt({5, 1.9}));
    EXPECT_TRUE(player.has("mark"));
    EXPECT_TRUE(player.sees("Rewound"));
}

TEST_F(Battle, IsIdleOnlyWhileNothingMoves) {
    Player player(optionsFor(level));
    for (int second = 0; second < 6; ++second) {
        player.send({}, 1);
    }
    EXPECT_TRUE(player.app().idle());
    player.click("start");
    player.wait(0.2);
    EXPECT_FALSE(player.app().idle());
}

TEST_F(Battle, BuildsUpgradesAtAForkAndSells) {
    Player player(optionsFor(level));
    player.build({3, 1});
    EXPECT_EQ(player.gold(), "150");
    player.clickTile({3, 1});
    player.hover(player.pointOn("upgrade/sling2"));
    EXPECT_TRUE(player.sees("Damage → 20 10")) << player.screenText();
    player.click("upgrade/sling2");
    EXPECT_TRUE(player.has("upgrade/hurler"));
    player.click("upgrade/pelter");
    EXPECT_EQ(player.gold(), "75");
    player.click("sell");
    player.click("sell");
    EXPECT_EQ(player.gold(), "150"); // 60% of 125.
    EXPECT_TRUE(player.quit().snapshot->towers.empty());
}

TEST_F(Battle, ACancelledOrRefusedPreviewBuildsNothing) {
    Player player(optionsFor(level));
    player.click("card/sling");
    player.clickTile({3, 2});
    EXPECT_TRUE(player.sees("an't build on this ground"));
    player.click(player.pointAt({3, 1}), Button::Right);
    player.clickTile({3, 1});
    player.click("card/sling");
    player.press("Escape");
    player.clickTile({3, 1});
    EXPECT_FALSE(player.has("resume"));
    EXPECT_FALSE(player.has("sell"));
    EXPECT_EQ(player.gold(), "200");
}

TEST_F(Battle, ASelectionDoesNotSurviveARestart) {
    Player player(optionsFor(replaced(level, "\"gold\"", R"("placed": [{"tower": "sling", "at": [3, 1]}], "gold")")));
    player.clickTile({3, 1});
    ASSERT_TRUE(player.has("sell"));
    player.click("menu");
    player.click("restart");
    EXPECT_FALSE(player.has("sell"));
    player.press("S");
    player.click("start");
    player.wait(0.1);
    EXPECT_EQ(player.quit().snapshot->towers.size(), 1);
}

TEST_F(Battle, EveryClickOfASlowFrameCounts) {
    Player player(optionsFor(level));
    std::vector<InputEvent> events;
    for (const Point at :
         {player.pointOn("card/sling"), player.pointAt({3, 1}), player.pointOn("card/sling"), player.pointAt({5, 3})}) {
        events.insert(events.end(), {{Type::Press, at}, {Type::Release, at}});
    }
    player.send(events);
    EXPECT_EQ(player.gold(), "100");
}

TEST_F(Battle, ClicksReachTheCornerTilesAtAnySizeAndNoneInTheMargin) {
    for (const Point size : {Point{1024, 600}, {2560, 1440}, {640, 480}, {700, 1300}, {3000, 600}}) {
        Player player(optionsFor(level));
        player.size = size;
        player.send({});
        player.click("card/sling");
        player.click(player.pointAt({-0.55, 3}));
        const std::vector<Tile> corners{{0, 0}, {11, 0}, {0, 5}, {11, 4}};
        for (const Tile tile : corners) {
            player.click(player.pointAt({0, 2}), Button::Right);
            player.click("card/sling");
            player.click(player.pointAt(centreOf(tile) + Vec2{tile.x == 0 ? -0.45 : 0.45, tile.y == 0 ? -0.45 : 0.45}));
        }
        std::vector<Tile> built;
        const io::GameFile saved = player.quit();
        for (const sim::Tower& tower : saved.snapshot->towers) {
            built.push_back(tower.at);
        }
        EXPECT_EQ(built, corners) << size.x << " x " << size.y;
    }
}

TEST_F(Battle, EverySpeedAndAnyPauseGiveTheSameGame) {
    const std::string chancy = replaced(level, "\"accuracy\": 2", "\"accuracy\": 0.8");
    const auto hashAt = [&](const std::string& speed, bool pausing) {
        Player player(optionsFor(chancy));
        player.build({3, 1});
        player.build({7, 3});
        player.click("speed/" + speed);
        player.click("start");
        if (pausing) {
            player.waitFor("in 1 s");
            player.click("pause");
            player.send({}, 60);
            EXPECT_EQ(player.textOn("status/wave"), "1/2");
            player.click("pause");
        }
        player.waitFor("Victory");
        EXPECT_EQ(recorded().result.kills.value() + recorded().result.leaks.value(), 5);
        return recorded().result.hash.value();
    };
    const std::string slow = hashAt("1", false);
    EXPECT_EQ(hashAt("16", false), slow);
    EXPECT_EQ(hashAt("2", true), slow);
}

TEST_F(Battle, PausesOnceBetweenWavesAndOnLosingFocus) {
    home.write("waymark/settings.json", R"({"pause_between_waves": true})");
    Player player(optionsFor(level));
    player.build({3, 1});
    player.click("start");
    player.send({{Type::FocusLost}});
    player.wait(1.5);
    EXPECT_TRUE(player.sees("0:00"));
    EXPECT_TRUE(player.sees("Paused"));
    player.click("speed/4");
    player.click("pause");
    player.wait(5);
    EXPECT_EQ(player.textOn("status/wave"), "1/2");
    EXPECT_EQ(player.gold(), "160");
    player.click("pause");
    player.waitFor("Victory");
}

TEST_F(Battle, ModesWeightsAndTheEarlyCallAreOrders) {
    Player player(optionsFor(level));
    player.build({3, 1});
    player.build({5, 3});
    player.clickTile({3, 1});
    player.click("mode/last");
    player.click("mode-all");
    player.click("fire/rapid");
    player.click("inspect/3");
    player.drag(player.pointOn("weight/health"), player.pointOn("weight/health", 0.999F));
    player.click("start");
    player.wait(3);
    player.click("call");
    const io::GameFile saved = player.quit();
    const sim::State& state = *saved.snapshot;
    EXPECT_EQ(saved.orders.size(), 7); // The whole drag is one.
    EXPECT_EQ(state.towers[0].fire, sim::FireMode::Rapid);
    EXPECT_EQ(state.towers[0].weights.health, 2);
    EXPECT_EQ(state.towers[0].weights.progress, -1);
    EXPECT_EQ(state.rules()[state.towers[1].mode.value()].name, "last");
    EXPECT_EQ(state.schedule.started, 2);
}

TEST_F(Battle, TheInspectorShowsTheTermsAndTheOdds) {
    // An imp that all but stands on the spawn, at half the range of the tower.
    std::string still = replaced(level, R"("health": 20, "speed": 1,)", R"("health": 900, "speed": 0.001,)");
    still = replaced(replaced(still, "\"accuracy\": 2", "\"accuracy\": 0.8"), "\"range\": 3", "\"range\": 4");
    Player player(optionsFor(still));
    player.build({0, 4});
    player.click("start");
    player.wait(1.5);
    player.click("pause");
    player.clickTile({0, 4});
    player.click("inspect/2");
    EXPECT_TRUE(player.sees("68% to hit")) << player.screenText(); // 0.8 * (1 - 0.3 * 2 / 4)
    EXPECT_TRUE(player.sees("Distance ×0.85"));
    player.click("inspect/3");
    player.click("inspect/0");
    player.click("mode/close");
    player.click("inspect/1");
    EXPECT_TRUE(player.sees("0.5 0.5")) << player.screenText(); // The term 1 - 2 / 4, and the sum.

    player.click(player.pointAt({0, 1.8}));
    EXPECT_TRUE(player.sees("Answered by"));
    player.click("mark");
    EXPECT_EQ(player.quit().snapshot->marked, sim::MonsterId{1});
}

TEST_F(Battle, AMissSaysItsCauseUnderThePointer) {
    const std::string covered = replaced(level, "S##########E", "S%%%%%%%%%%E");
    Player player(optionsFor(replaced(covered, "\"gold\"", R"("hit": {"cover": 0}, "gold")")));
    player.build({4, 1});
    player.click("start");
    std::optional<Point> word;
    for (int frame = 0; frame < 100 && !word; ++frame) {
        for (const DrawList::Item& item : player.app().frame({player.size, 0.1}).items) {
            if (const auto* text = std::get_if<DrawList::Text>(&item); text != nullptr && text->utf8 == "miss") {
                word = text->at + Point{text->style.size, 0};
            }
        }
    }
    player.hover(word.value());
    EXPECT_TRUE(player.sees("Missed: in cover"));
}

TEST_F(Battle, OrdersAfterARewindWorkFromThePanel) {
    Player player(optionsFor(level));
    player.build({9, 1});
    player.click("start");
    player.wait(2);
    player.click(player.pointOn("timeline", 0.001F));
    EXPECT_TRUE(player.sees("Rewound"));
    player.clickTile({9, 1});
    player.click("upgrade/sling2");
    EXPECT_FALSE(player.sees("Rewound"));
    EXPECT_EQ(player.gold(), "120");
}

TEST_F(Battle, SendsTheHeroAndCastsASpell) {
    Player player(optionsFor(smallLevel("Trial", R"("hero": {"at": [5, 4]}, "spells": ["meteor"],)")));
    player.click("hero");
    player.clickTile({11, 5});
    EXPECT_TRUE(player.sees("no way there"));
    player.hover(player.pointAt({11, 0}));
    player.clickTile({11, 0});
    player.click("spell/meteor");
    player.clickTile({2, 2});
    EXPECT_FALSE(player.widget("spell/meteor").enabled);
    const io::GameFile saved = player.quit();
    EXPECT_EQ(heroOf(*saved.snapshot)->route.back(), (Vec2{11, 0}));
    EXPECT_EQ(tileOf(saved.snapshot->inFlight.at(0).goal), (Tile{2, 2}));
}

TEST_F(Battle, RepairsWhatGunnersDamage) {
    Player player(optionsFor(
        replaced(level, R"("bounty": 5)", R"("weapon": {"range": 4, "damage": 50, "reload": 99, "accuracy": 3})")));
    player.build({2, 1});
    EXPECT_FALSE(player.widget("repair-all").enabled);
    player.click("start");
    player.wait(1);
    player.click("pause");
    player.clickTile({2, 1});
    EXPECT_TRUE(player.sees("50 / 100"));
    player.click("repair");
    EXPECT_TRUE(player.sees("100 / 100"));
    EXPECT_EQ(player.gold(), "142"); // Half of 30% of 50, rounded up.
}

TEST_F(Battle, ManyTowersAreReachedByPaging) {
    std::string kinds;
    std::string names = "\"sling\"";
    for (int index = 0; index < 20; ++index) {
        kinds += "\"k" + std::to_string(index) + R"(": {"base": "sling", "cost": )" + std::to_string(index + 1) + "},";
        names += ", \"k" + std::to_string(index) + "\"";
    }
    Player player(optionsFor(
        replaced(replaced(level, "[\"sling\"]", "[" + names + "]"), "\"towers\": {", "\"towers\": {" + kinds)));
    while (player.widget("cards/next").enabled) {
        player.click("cards/next");
    }
    player.build({3, 1}, "k19");
    EXPECT_EQ(player.gold(), "180");
}

TEST_F(Battle, UndoGoesBackToJustBeforeTheLastOrder) {
    Player player(optionsFor(level));
    player.build({9, 1});
    player.click("start");
    player.wait(2);
    player.build({3, 1});
    player.wait(3);
    player.click("undo");
    const io::GameFile saved = player.quit();
    EXPECT_NEAR(static_cast<double>(saved.snapshot->tick), 120, 1);
    EXPECT_EQ(saved.snapshot->towers.size(), 1);
    EXPECT_EQ(saved.snapshot->gold, 150);
}

TEST_F(Battle, TheTimelineKeepsTheFutureUntilPlayGoesOn) {
    Player player(optionsFor(level));
    player.build({9, 1});
    player.click("start");
    player.wait(3);
    player.build({9, 3});
    player.wait(1);
    const Point start = player.pointOn("timeline", 0.001F);
    const Point end = player.pointOn("timeline", 0.99F);
    player.drag(end, start);
    EXPECT_EQ(player.gold(), "150");
    player.drag(start, end);
    EXPECT_EQ(player.gold(), "100");
    player.drag(end, start);
    player.click("start");
    player.waitFor("Victory");

    // What was undone has left no trace: the record replays with every hash.
    const io::GameFile game = recorded();
    EXPECT_EQ(game.orders.size(), 1);
    sim::Match match = io::startReplay(game);
    EXPECT_EQ(io::playBack(game, match), std::nullopt);
}

TEST_F(Battle, DefeatGoesBackToTheStartOfTheWave) {
    Player player(optionsFor(level));
    player.click("speed/8");
    player.click("start");
    player.waitFor("Defeat");
    player.click("back-to-wave");
    EXPECT_EQ(player.textOn("status/heart"), "2");
    EXPECT_EQ(player.textOn("status/wave"), "1/2");
    player.build({3, 1});
    player.click("pause");
    player.waitFor("Victory");
    EXPECT_EQ(recorded().orders.at(0).tick, 14 * 60);
    EXPECT_EQ(recorded().result.lives, 2);
}

TEST_F(Battle, AReplayIsWatchedThenTakenOver) {
    {
        Player player(optionsFor(level));
        player.click("start");
        player.wait(1);
        player.build({3, 1});
        player.waitFor("Victory");
    }
    Player viewer(home.options(home.path("replay.json")));
    EXPECT_FALSE(viewer.has("card/sling"));
    EXPECT_EQ(viewer.gold(), "200");
    viewer.wait(1.1);
    viewer.click("pause");
    viewer.clickTile({3, 1});
    EXPECT_FALSE(viewer.widget("mode/last").enabled);
    viewer.click("deselect");
    viewer.click(viewer.pointOn("timeline", 0.6F));
    EXPECT_EQ(viewer.gold(), "160");
    viewer.click(viewer.pointOn("timeline", 0.001F));
    viewer.click("take-over");
    viewer.click("start");
    viewer.waitFor("Defeat");
}

TEST_F(Battle, ReloadReplaysTheOrdersByNameAndKeepsTheLastGoodLevel) {
    Player player(optionsFor(level));
    player.build({9, 1});
    player.click("start");
    player.wait(2);
    player.click("pause");

    home.write("level.json", replaced(level, "\"lives\": 4", "\"livs\": 4"));
    player.waitFor("did you mean");
    EXPECT_EQ(player.gold(), "150");

    home.write("level.json", replaced(level, "\"gold\": 200", "\"gold\": 20"));
    player.waitFor("no longer fit it: 1");
    EXPECT_FALSE(player.has("dismiss-errors"));
    EXPECT_EQ(player.gold(), "20");

    // A new kind comes first, so every id moves; and the order that did not fit comes back.
    home.write("level.json", replaced(replaced(level, "\"gold\": 200", "\"gold\": 500"), "\"towers\": {",
                                      R"("towers": {"aaa": {"base": "sling"},)"));
    player.waitFor("450");
    const io::GameFile saved = player.quit();
    EXPECT_NEAR(static_cast<double>(saved.snapshot->tick), 120, 1);
    EXPECT_EQ(saved.snapshot->rules()[saved.snapshot->towers.at(0).kind].name, "sling");
}

TEST_F(Battle, ABadLevelShowsItsErrorsAndOpensOnceMended) {
    Player player(optionsFor(replaced(level, "\"count\": 2", "\"count\": 2.7")));
    EXPECT_TRUE(player.sees("Line 14")) << player.screenText();
    home.write("level.json", level);
    player.waitFor("Here they come.");
}

TEST_F(Battle, AHintArrivesWhileFramesGoOnAndCanBeFollowed) {
    Player player(optionsFor(level));
    player.click("hint");
    while (player.has("hint") && !player.widget("hint").enabled) {
        std::this_thread::yield();
        player.send({});
    }
    EXPECT_TRUE(player.sees("Build sling") || player.sees("Build Sling")) << player.screenText();
    player.click("follow-hint");
    EXPECT_EQ(player.gold(), "150");
}

} // namespace
} // namespace waymark::ui
