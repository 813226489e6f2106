// The whole game from the keyboard: the focus, and the cursor on the map.
#include "io/edit/level_sketch.hpp"
#include "io/profile.hpp"
#include "ui/author.hpp"
#include "ui/kit/rows.hpp"
#include "ui/typist.hpp"

#include <gmock/gmock.h>

#include <array>
#include <random>
#include <set>
#include <thread>

namespace waymark::ui {
namespace {

using testing::ElementsAre;

Options keyboardLevel(const Home& home, const std::string& more = "") {
    return home.options(home.write("level.json", smallLevel("Lane", more)));
}

TEST(Keyboard, WinsALevelFromTheTitleScreen) {
    const Home home;
    Typist typist(home.options());
    typist.keys({"Tab"});
    EXPECT_EQ(typist.focus(), "campaign");
    typist.keys({"Enter"});
    EXPECT_EQ(typist.focus(), "stage/one");
    typist.keys({"Enter"});
    EXPECT_EQ(typist.focus(), "play");
    typist.choose({"difficulty/2", "play"});
    EXPECT_EQ(typist.focus(), "field");
    typist.choose({"card/sling"});
    EXPECT_EQ(typist.focus(), "field") << "what is picked up goes to the cursor";
    typist.cursorTo({3, 1});
    typist.keys({"Enter", "Enter"});
    EXPECT_EQ(typist.gold(), "150");
    typist.keys({"Tab", "Enter"});
    EXPECT_EQ(typist.gold(), "120");
    typist.keys({"Escape"});
    typist.choose({"start"});
    typist.waitFor("Victory");
    EXPECT_EQ(typist.focus(), "next-level");
    EXPECT_EQ(io::Profile(home.path("waymark")).recordOf("one"), (io::LevelRecord{.level = "one", .hard = 3}));
}

TEST(Keyboard, TheFocusGivesWayToTheMouseAndComesBackFromADialog) {
    const Home home;
    Typist typist(home.options());
    typist.hover({5, 5});
    typist.choose({"settings"});
    EXPECT_EQ(typist.focus(), "language");
    typist.keys({"Escape"});
    EXPECT_EQ(typist.focus(), "settings");
    typist.keys({"Right"});
    EXPECT_EQ(typist.focus(), "quit");
    typist.tabTo("skirmish");
    EXPECT_TRUE(typist.sees("each proved winnable"));
    typist.hover({5, 5});
    EXPECT_EQ(typist.focus(), "skirmish") << "the mouse has not moved";
    typist.hover({6, 5});
    EXPECT_EQ(typist.focus(), "");
    EXPECT_FALSE(typist.sees("each proved winnable"));
    typist.keys({"Enter"});
    EXPECT_TRUE(typist.has("stage/one")) << "with no focus, Enter presses the button that shows it";
}

TEST(Keyboard, AHeldEnterPressesOnce) {
    const Home home;
    Typist typist(home.options());
    typist.choose({"campaign"});
    typist.send({{.type = InputEvent::Type::Key, .text = "Enter", .repeat = true}});
    typist.settle();
    EXPECT_FALSE(typist.has("play"));
}

TEST(Keyboard, StepsSlidersAndTheTimeline) {
    const Home home;
    Typist typist(keyboardLevel(home));
    typist.keys({"Space"});
    typist.wait(9);
    typist.keys({"Escape"});
    typist.choose({"settings"});
    typist.tabTo("music");
    typist.keys({"Left", "Shift+Left", "Down", "Home", "Right", "Enter"});
    const io::Settings settings = io::Profile(home.path("waymark")).settings();
    EXPECT_DOUBLE_EQ(settings.musicVolume, 0.7);
    EXPECT_DOUBLE_EQ(settings.soundVolume, 0.05);
    typist.keys({"Escape", "Escape", "Space"});
    typist.tabTo("timeline");
    typist.keys({"Home", "Shift+Right", "Right", "Right", "Left"});
    EXPECT_EQ(typist.quit().snapshot->tick, 6 * sim::ticksPerSecond - 1);
}

TEST(Keyboard, TheCursorBuildsSelectsMarksAndSells) {
    const Home home;
    Typist typist(keyboardLevel(home));
    typist.keys({"Up", "1"});
    typist.cursorTo({9, 2});
    EXPECT_TRUE(typist.sees("build on this ground"));
    typist.keys({"Enter", "Shift+Down", "Shift+Down", "Shift+Enter"});
    typist.cursorTo({10, 0});
    typist.keys({"Shift+Enter", "End", "Enter"});
    EXPECT_EQ(typist.gold(), "50");
    typist.keys({"B", "B", "Shift+B", "Shift+B", "U", "Shift+B"}); // From (11, 0): (9, 5), (10, 0), and back.
    typist.choose({"sell", "sell"});
    EXPECT_EQ(typist.focus(), "field");
    typist.keys({"Space"});
    typist.wait(3);
    typist.keys({"Space", "V", "V", "M", "Escape"});
    typist.cursorTo({3, 2});
    EXPECT_EQ(typist.gui().tooltip().value().second.title, "imp") << "the first has walked three tiles";
    const sim::State state = *typist.quit().snapshot;
    ASSERT_EQ(state.towers.size(), 2);
    EXPECT_EQ(state.towers[0].at, (Tile{9, 5}));
    EXPECT_EQ(state.towers[1].at, (Tile{11, 0}));
    EXPECT_EQ(state.rules()[state.towers[1].kind].name, "sling2");
    EXPECT_EQ(state.marked, sim::MonsterId{2});
}

TEST(Keyboard, TheCursorSendsRalliesAndCasts) {
    const Home home;
    Typist typist(home.options(home.write("level.json", R"({"name": "Posts", "ruleset": "frontier", "gold": 900,
        "map": ["............", "............", "S##########E", "............", "............", "............"],
        "allow": ["barracks"], "hero": {"at": [9, 5]}, "spells": ["meteor"], "waves": [{"monster": "grunt"}]})")));
    typist.choose({"card/barracks"});
    typist.cursorTo({4, 3});
    typist.keys({"Enter", "Enter", "G", "Up", "Right", "Enter", "E"});
    typist.tabTo("deselect");
    const Rect panel = typist.widget("deselect").pixels;
    typist.settle();
    EXPECT_EQ(typist.widget("deselect").pixels, panel) << "the hero's panel does not flee from the focus";
    typist.tabTo("field");
    typist.keys({"Up", "Enter", "Space"});
    typist.wait(1);
    typist.keys({"Q", "Down", "Ctrl+Left", "Enter"});
    const std::vector<sim::Order> orders = typist.quit().orders;
    ASSERT_EQ(orders.size(), 4);
    EXPECT_EQ(std::get<sim::Rally>(orders[1].command).to, (Tile{5, 2}));
    EXPECT_EQ(std::get<sim::Send>(orders[2].command).at, (Tile{5, 1}));
    EXPECT_EQ(std::get<sim::Cast>(orders[3].command).at, (Vec2{4.75, 2}));
}

TEST(Keyboard, AZoomedMapFollowsTheCursor) {
    const Home home;
    Typist typist(keyboardLevel(home));
    typist.keys({"Up", "+"});
    for (const Tile corner : {Tile{0, 0}, {11, 5}}) {
        typist.cursorTo(corner);
        ASSERT_GT(typist.widget("map").pixels.width, typist.size.x);
        EXPECT_TRUE(typist.widget("field").open.contains(typist.pointAt(centreOf(corner))));
    }
}

TEST(Keyboard, DragsErasesAndTypesInTheEditor) {
    const Home home;
    home.write("lane.json", smallLevel("Lane"));
    Typist typist(editing(home, "lane.json"));
    typist.choose({"terrain/water"});
    typist.tabTo("canvas");
    typist.cursorTo({1, 4});
    typist.keys({"D", "Right", "Right", "Enter", "Right", "Left", "Left", "Delete"});
    typist.choose({"tab/3", "name"});
    typist.send({{.type = InputEvent::Type::Text, .text = "Ford"}});
    typist.keys({"Left", "Backspace", "Enter", "Ctrl+S"});
    EXPECT_EQ(typist.focus(), "name");
    EXPECT_THAT(home.read("lane.json"), testing::HasSubstr(R"(".~.~........")"));
    EXPECT_EQ(io::sketchOf(home.read("lane.json")).name, "Fod");
}

/// A bare kit, with a list of 30 rows of which 5 show, over a button.
class ListOfRows : public testing::Test {
protected:
    std::string press(const std::string& key, bool shift = false) {
        gui.frame({{1280, 720}, 0, {{.type = InputEvent::Type::Key, .text = key, .shift = shift}}}, 1, [&] {
            Rows rows;
            rows.addGrid(30, 1, 30, [&](Rect place, std::size_t row) { button(gui, std::to_string(row), place, {}); });
            rows.show(gui, "bar", {100, 100, 300, 170}, first);
            button(gui, "below", {100, 300, 300, 30}, {});
        });
        return gui.focus().widget()->id;
    }

    Atlas atlas;
    RoughMeasure measure;
    Gui gui{atlas, measure};
    std::size_t first = 0;
};

TEST_F(ListOfRows, ScrollsToItsEndBeforeTheFocusLeavesIt) {
    for (int row = 0; row < 30; ++row) {
        ASSERT_EQ(press("Down"), std::to_string(row));
    }
    EXPECT_EQ(press("Down"), "below");
    EXPECT_EQ(press("Tab", true), "bar");
    for (int row = 29; row >= 0; --row) {
        ASSERT_EQ(press("Tab", true), std::to_string(row));
    }
    EXPECT_EQ(press("Right"), "bar");
    press("Down", true);
    EXPECT_EQ(first, 5);
    press("End");
    EXPECT_EQ(first, 25);
}

TEST(Keyboard, TabGoesInReadingOrder) {
    const Home home;
    Typist typist(home.options());
    typist.choose({"settings"});
    std::vector<std::string> order;
    for (int step = 0; step < 6; ++step) {
        order.push_back(typist.focus());
        typist.keys({"Tab"});
    }
    EXPECT_THAT(order, ElementsAre("language", "keys", "music", "sound", "scale", "full-screen"));
}

/// Walks the real game by keys. On each screen, Tab must come round to all that the mouse can reach.
class Reach : public testing::Test {
protected:
    Reach() {
        home.write("waymark/settings.json", R"({"open_all_levels": true, "reduced_motion": true})");
        options.assetFolder = WAYMARK_SOURCE_DIR "/assets";
        options.levelFolder = WAYMARK_SOURCE_DIR "/levels";
    }

    static void check(Typist& typist) {
        std::set<std::string> missed;
        for (int y = 0; y < static_cast<int>(typist.size.y); y += 7) {
            for (int x = 0; x < static_cast<int>(typist.size.x); x += 7) {
                const Widget* widget = typist.gui().widgetAt({static_cast<float>(x), static_cast<float>(y)});
                missed.insert(widget != nullptr ? widget->id : "");
            }
        }
        missed.erase("");
        EXPECT_FALSE(missed.empty());
        const Rect window{0, 0, typist.size.x, typist.size.y};
        for (int left = 400; left > 0 && !missed.empty(); --left) {
            typist.press("Tab");
            missed.erase(typist.focus());
            const std::optional<Widget> mark = typist.gui().focusMark();
            ASSERT_TRUE(mark && window.contains(mark->pixels.centre())) << typist.focus();
        }
        EXPECT_THAT(missed, testing::IsEmpty());
    }
    static void visit(Typist& typist, std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            SCOPED_TRACE(id);
            typist.choose({id});
            check(typist);
        }
    }

    Home home;
    Options options = home.options();
};

TEST_F(Reach, EveryWidgetOfTheMenus) {
    home.write("waymark/levels/mine.json", smallLevel("Mine"));
    Typist typist(options);
    visit(typist, {"settings",
                   "language",
                   "close",
                   "keys",
                   "close",
                   "close",
                   "packs",
                   "close",
                   "own-levels",
                   "delete/mine.json",
                   "keep-level",
                   "rename/mine.json",
                   "cancel-name",
                   "close",
                   "skirmish",
                   "page/1",
                   "page/2",
                   "close",
                   "encyclopedia",
                   "chapter/1",
                   "chapter/2",
                   "chapter/3",
                   "close",
                   "campaign",
                   "back",
                   "frontier",
                   "upgrades",
                   "close",
                   "stage/frontier/toll-road",
                   "difficulty/custom"});
}

TEST_F(Reach, EveryWidgetOfABattle) {
    options.file = home.write("level.json", R"({"name": "Everything", "gold": 2000, "lives": 2,
        "map": ["............", "............", "S##########E", "............", "............", "............"],
        "hero": {"at": [9, 5]}, "spells": ["meteor", "freeze"],
        "waves": [{"monster": "golem", "count": 3}, {"delay": 300, "monster": "mite"}]})");
    Typist typist(options);
    visit(typist, {"card/frost"});
    typist.tabTo("field");
    typist.cursorTo({2, 3});
    typist.keys({"Enter", "Space"});
    typist.wait(2);
    typist.keys({"Space", "B"});
    visit(typist, {"upgrade/frost2", "inspect/1", "inspect/2", "inspect/3", "hero"});
    typist.keys({"Escape", "V"});
    ASSERT_TRUE(typist.has("mark"));
    visit(typist, {"mark", "menu", "restart", "keep-playing", "resume", "speed/16"});
    typist.keys({"Space"});
    typist.waitFor("Defeat");
    check(typist);
    typist.choose({"coach"});
    while (typist.has("stop-coach")) {
        std::this_thread::yield();
        typist.send({});
    }
    check(typist);
}

TEST_F(Reach, EveryWidgetOfTheEditor) {
    options.file = home.write("lane.json", smallLevel("Lane"));
    options.edit = true;
    Typist typist(options);
    visit(typist, {"tab/0", "tab/1", "tab/2", "add-group", "kind/brute", "tab/3", "tab/4", "view/1", "view/2", "view/3",
                   "view/4", "leave-editor"});
}

TEST(Keyboard, NoRunOfKeysLosesTheFocus) {
    static constexpr auto pool =
        std::to_array<std::string_view>({"Tab", "Tab", "Shift+Tab", "Up", "Down", "Left", "Right", "Enter", "Enter",
                                         "Escape", "Delete", "End", "D", "B", "V", "1", "Z", "Space"});
    for (const bool edit : {false, true}) {
        const Home home;
        Options options = keyboardLevel(home);
        options.edit = edit;
        Typist typist(options);
        std::mt19937 random(1);
        typist.keys({"Tab"});
        for (int step = 0; step < 600; ++step) {
            const std::string_view key = pool.at(random() % pool.size());
            // These would leave the game, or the test's own folder.
            if (key != "Enter" || (typist.focus() != "quit" && !typist.has("folder-path"))) {
                typist.keys({key});
                typist.send({}, 0.1);
            }
            ASSERT_TRUE(typist.gui().focusMark()) << "step " << step << ": " << typist.screenText();
        }
    }
}

} // namespace
} // namespace waymark::ui
