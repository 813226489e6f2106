#include "io/edit/level_edit.hpp"
#include "ui/author.hpp"

#include <gmock/gmock.h>

#include <random>
#include <thread>

namespace waymark::ui {
namespace {

using testing::HasSubstr;
using Type = InputEvent::Type;

/// With a byte-order mark, a comment and Windows line ends.
std::string typedLevel() {
    std::string text = "\xef\xbb\xbf// Mine.\n" + smallLevel("Lane");
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 2)) {
        text.insert(at, "\r");
    }
    return text;
}

class Editor : public testing::Test {
protected:
    std::string saved() {
        author.control("S");
        return home.read("lane.json");
    }

    Home home;
    const std::string original = typedLevel();
    const std::string path = home.write("lane.json", original);
    Author author{editing(home, "lane.json")};
};

TEST_F(Editor, SavingWithNoEditLeavesTheSameBytes) {
    for (const char* id : {"tab/1", "tab/2", "count", "tab/3", "name", "save"}) {
        author.click(id);
    }
    EXPECT_EQ(home.read("lane.json"), original);
    author.close();
    EXPECT_TRUE(author.app().wantsToQuit());
}

TEST_F(Editor, AStrokeChangesOnlyItsTilesAndIsUndoneAsOne) {
    author.click("terrain/water");
    author.dragTiles({1, 5}, {4, 5});
    const std::string wet = replaced(original, "..........^~", ".~~~~.....^~");
    EXPECT_THAT(author.app().windowTitle(), HasSubstr("Lane *"));
    EXPECT_EQ(saved(), wet);
    author.click("undo");
    EXPECT_FALSE(author.widget("undo").enabled);
    EXPECT_EQ(saved(), original);
    author.control("Y");
    EXPECT_EQ(saved(), wet);
}

TEST_F(Editor, AStrokeInOneSlowFrameKeepsItsCornerAndItsEnds) {
    author.click("clear");
    author.paint("spawn", {0, 0});
    author.paint("exit", {3, 2});
    author.click("terrain/road");
    author.send({{Type::Press, author.pointAt({0, 0})},
                 {Type::Move, author.pointAt({3, 0})},
                 {Type::Release, author.pointAt({3, 2})}});
    EXPECT_TRUE(author.sees("Ready to play: 1 route"));
    EXPECT_THAT(saved(), testing::ContainsRegex(R"("S###\.+",\s+"\.\.\.#\.+",\s+"\.\.\.E\.+")"));
}

TEST_F(Editor, BoxesFillsAndRightClicksPaint) {
    author.click("terrain/meadow");
    author.click("tool/1");
    author.dragTiles({3, 5}, {2, 3});
    author.click("tool/2");
    author.paint("tree", {0, 4});
    author.click(author.pointAt({10, 5}), Button::Right);
    EXPECT_THAT(saved(), HasSubstr("\"TT,,........\",\r\n          \"TT,,.......~\""));
}

TEST_F(Editor, ErrorsComeAndGoAsTheRoadIsDrawn) {
    author.paint("rock", {5, 2});
    EXPECT_TRUE(author.sees("The spawn at [0, 2] has no route"));
    EXPECT_FALSE(author.widget("play").enabled);
    EXPECT_FALSE(author.widget("solve").enabled);
    author.paint("road", {5, 2});
    EXPECT_TRUE(author.sees("Ready to play: 1 route, 2 waves, 5 monsters"));
    EXPECT_EQ(saved(), original);
}

TEST_F(Editor, TheMapGrowsAndShrinksAtEachEdge) {
    for (const char* id : {"edge/left/more", "edge/top/less", "edge/right/more", "edge/bottom/less"}) {
        author.click(id);
    }
    const sim::Map map = io::sketchOf(saved()).map;
    EXPECT_EQ((Tile{map.width, map.height}), (Tile{14, 4}));
    EXPECT_EQ(map.at({1, 1}), sim::Terrain::Spawn);
}

TEST_F(Editor, TokensAreListedAddedDraggedAndDeleted) {
    author.click("tab/1");
    author.click("list-routes");
    author.dragTiles({5, 2.6}, {6.2, 0.1});
    author.dragTiles({0, 2}, {0, 4});
    EXPECT_THAT(saved(), HasSubstr(R"("1": [[0, 4], [6, 0], [11, 2]])"));
    author.click(author.pointAt({6, 0}), Button::Right);
    author.click("new-air-path");
    author.click("snap/1");
    author.click(author.pointAt({0.6, 1}));
    author.click(author.pointAt({9, 3}));
    author.type("token-y", "2,25");
    EXPECT_THAT(saved(), HasSubstr(R"("1": [[0, 4], [11, 2]])"));
    EXPECT_THAT(saved(), HasSubstr(R"("air1": [[0.5, 1], [9, 2.25]])"));
    EXPECT_TRUE(author.sees("No wave uses path \"air1\""));
    EXPECT_TRUE(author.sees("Path 1"));
    EXPECT_FALSE(author.sees("Path air1"));
    author.click("path/air1/delete");
    EXPECT_THAT(saved(), testing::Not(HasSubstr("air")));
}

TEST_F(Editor, SettingsAreTypedAndStepped) {
    author.click("tab/3");
    author.type("name", "A \"bend\"");
    author.type("gold", "350");
    author.click("lives/more");
    EXPECT_EQ(saved(),
              replaced(replaced(original, "\"Lane\"", R"("A \"bend\"")"), R"(200, "lives": 4)", R"(350, "lives": 5)"));
    author.click("region/2");
    EXPECT_EQ(io::sketchOf(saved()).region, sim::Region::Snow);
    for (int step = 0; step < 4; ++step) {
        author.control("Z");
    }
    EXPECT_EQ(saved(), original);
}

TEST_F(Editor, TypingThatIsWrongOrCancelledChangesNothing) {
    author.click("tab/3");
    for (const char* typed : {"12x", "2.5", "0", "1,000", "99999999999", "nan"}) {
        author.type("lives", typed);
        EXPECT_TRUE(author.sees("A whole number, 1 to 1000000000")) << typed;
        author.press("Enter");
    }
    author.type("author", "Nobody");
    author.press("Escape");
    EXPECT_FALSE(author.widget("undo").enabled);
    EXPECT_EQ(saved(), original);
}

TEST_F(Editor, TheCaretMovesByWholeLetters) {
    author.click("tab/3");
    author.click("name");
    for (const char* letter : {"Ж", "é", "🌲"}) {
        author.send({{.type = Type::Text, .text = letter}});
    }
    for (const char* key : {"Left", "Backspace", "Tab"}) {
        author.press(key);
    }
    author.send({{.type = Type::Text, .text = "d"}});
    const io::LevelSketch sketch = io::sketchOf(saved());
    EXPECT_EQ(sketch.name, "Ж🌲");
    EXPECT_EQ(sketch.description, "d");
}

TEST_F(Editor, WavesAndGroupsAreEdited) {
    for (const char* id : {"tab/2", "wave/2", "add-wave", "add-group", "kind/brute", "after", "group-paths", "take/1",
                           "done", "interval/less", "when-clear", "wave-sooner"}) {
        author.click(id);
    }
    author.type("count", "9");
    author.click("wave/1");
    author.click("delete-wave");
    const io::GroupSketch imps{.monster = "imp", .count = 3, .interval = 2};
    const io::GroupSketch brutes{.monster = "brute", .count = 9, .interval = 0.9, .after = true, .paths = {"1"}};
    EXPECT_THAT(io::sketchOf(saved()).waves, testing::ElementsAre(io::WaveSketch{12, true, "", {imps, brutes}},
                                                                  io::WaveSketch{12, false, "", {imps}}));
}

TEST_F(Editor, PlaysUnsavedTextAndComesBackWithItsPast) {
    author.click("tab/3");
    author.type("gold", "777");
    author.click("play");
    EXPECT_EQ(author.gold(), "777");
    author.build({3, 1});
    author.click("back-to-editor");
    EXPECT_FALSE(home.has("waymark/saves"));
    EXPECT_EQ(home.read("lane.json"), original);
    author.click("undo");
    EXPECT_EQ(author.textOn("gold"), "200");
}

std::string verdictFor(Author& author) {
    author.click("solve");
    while (!author.has("close-verdict")) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        author.send({});
    }
    const std::string text = author.screenText();
    author.click("close-verdict");
    return text;
}

TEST(EditorSolver, StartsFromThePlanBesideTheLevelAndThenFromItsOwn) {
    // Only selling the tower between the two monsters reloads it in time, which the search never thinks of.
    Home home;
    home.write("juggle.json", R"({"map": ["...", "S#E", "..."], "gold": 50, "lives": 1, "allow": ["sling"],
        "economy": {"refund": 1}, "monsters": {"imp": {"health": 20, "speed": 1, "bounty": 0}},
        "towers": {"sling": {"cost": 50, "range": 3, "damage": 20, "reload": 100, "accuracy": 9, "turn": 3600}},
        "waves": [{"monster": "imp", "count": 2, "interval": 2, "delay": 0}]})");
    {
        Author author{editing(home, "juggle.json")};
        ASSERT_THAT(verdictFor(author), HasSubstr("No win found"));
    }
    home.write("juggle.plan.json", R"({"commands": [{"tick": 0, "do": "build", "tower": "sling", "at": [1, 0]},
        {"tick": 100, "do": "sell", "at": [1, 0]}, {"tick": 100, "do": "build", "tower": "sling", "at": [1, 0]}]})");
    Author author{editing(home, "juggle.json")};
    EXPECT_THAT(verdictFor(author), HasSubstr("Yes, with 1 of 1"));
    home.write("juggle.plan.json", R"({"commands": []})");
    EXPECT_THAT(verdictFor(author), HasSubstr("Yes, with 1 of 1"));
}

TEST_F(Editor, TheSolverAnswersAndCanBeCancelled) {
    EXPECT_THAT(verdictFor(author), HasSubstr("Yes, with 4 of 4 lives"));
    author.click("tab/3");
    author.type("gold", "0");
    EXPECT_THAT(verdictFor(author), HasSubstr("No win found"));
    author.click("solve");
    author.press("Escape");
    EXPECT_FALSE(author.has("cancel-search") || author.has("close-verdict"));
}

TEST_F(Editor, AsksBeforeLeavingDropsWork) {
    author.paint("tree", {0, 0});
    author.click("leave-editor");
    author.click("cancel");
    EXPECT_THAT(author.app().windowTitle(), HasSubstr("Editing"));
    author.click("leave-editor");
    author.click("discard");
    EXPECT_TRUE(author.has("new-level"));
    EXPECT_EQ(home.read("lane.json"), original);
}

TEST_F(Editor, AsksBeforeClosingDropsWorkEvenDuringAGame) {
    author.paint("tree", {0, 0});
    author.click("play");
    author.press("Escape");
    author.click("settings");
    author.close();
    EXPECT_FALSE(author.app().wantsToQuit());
    author.click("save-first");
    EXPECT_TRUE(author.app().wantsToQuit());
    EXPECT_EQ(home.read("lane.json"), replaced(original, "............", "T..........."));
}

TEST_F(Editor, AsksBeforeOverwritingAFileThatChanged) {
    author.paint("tree", {0, 0});
    const std::string mine = replaced(original, "............", "T...........");
    const std::string theirs = original + "// Theirs.";
    home.write("lane.json", theirs);
    author.wait(1);
    EXPECT_EQ(saved(), theirs);
    author.click("overwrite");
    EXPECT_EQ(home.read("lane.json"), mine);

    home.write("lane.json", theirs);
    author.click("save");
    author.click("save-copy");
    EXPECT_EQ(home.read("lane.json"), theirs);
    EXPECT_EQ(home.read("waymark/levels/lane.json"), mine);
}

TEST_F(Editor, FollowsTheFileWhileThereAreNoEdits) {
    home.write("lane.json", replaced(original, "Lane", "Alley"));
    author.wait(1);
    EXPECT_EQ(author.app().windowTitle(), "Editing Alley - Waymark");
}

TEST_F(Editor, AFailedWriteIsReportedAndLosesNothing) {
    Author blocked(editing(home, "lane.json/new.json")); // A file stands where its folder would be.
    blocked.click("tab/3");
    blocked.type("name", "Kept");
    blocked.close();
    blocked.click("save-first");
    EXPECT_TRUE(blocked.sees("Your work is still here"));
    EXPECT_FALSE(blocked.app().wantsToQuit());
    blocked.click("save-copy");
    EXPECT_EQ(home.read("waymark/levels/kept.json"), replaced(io::starterLevel(), "My Level", "Kept"));
}

TEST_F(Editor, AMissingFileStartsFromTheStarterAndIsWrittenOnlyBySave) {
    Author fresh(editing(home, "new.json"));
    EXPECT_TRUE(fresh.sees("Ready to play"));
    EXPECT_FALSE(home.has("new.json"));
    fresh.click("save");
    EXPECT_EQ(home.read("new.json"), io::starterLevel());
}

TEST_F(Editor, AFileWithASyntaxErrorIsShownUntouchedAndOpensOnceMended) {
    const std::string broken = replaced(original, "200,", "200");
    home.write("broken.json", broken);
    Author other(editing(home, "broken.json"));
    EXPECT_TRUE(other.sees("1 error"));
    other.control("S");
    EXPECT_EQ(home.read("broken.json"), broken);
    home.write("broken.json", original);
    other.waitFor("Ready to play");
}

TEST_F(Editor, ANewLevelIsSavedAmongThePlayersOwnAndEditedFromThere) {
    home.write("waymark/levels/golems-gate.json", original);
    Author other(home.options());
    for (const char* id : {"own-levels", "new-level", "tab/3"}) {
        other.click(id);
    }
    other.type("name", "../Golem's Gate!");
    for (const char* id : {"save", "leave-editor", "edit/golems-gate-2.json"}) {
        other.click(id);
    }
    EXPECT_EQ(other.app().windowTitle(), "Editing ../Golem's Gate! - Waymark");
    EXPECT_EQ(home.read("waymark/levels/golems-gate.json"), original);
}

TEST_F(Editor, ACampaignLevelOpensAsACopy) {
    Author other(home.options());
    for (const char* id : {"campaign", "stage/one", "edit"}) {
        other.click(id);
    }
    other.paint("tree", {0, 0});
    other.click("save");
    EXPECT_EQ(home.read("share/waymark/levels/one.json"), smallLevel("One"));
    EXPECT_EQ(home.read("waymark/levels/one.json"), replaced(smallLevel("One"), "............", "T..........."));
}

TEST_F(Editor, RandomClicksOnBrokenLevelsLeaveThemEditable) {
    std::mt19937 scatter(1);
    for (
        const char* text :
        {"{}", R"({"map": [[], 3, {"a": 1}, "S?"], "legend": 1, "waves": [1, {"groups": 2}, {"groups": [3]}, []]})",
         R"({"map": "x", "paths": {"a": 1, "b": [[1], "c", [1e300, 0]]}, "air_paths": [], "waves": {}, "hero": 2})",
         R"({"map": ["S#E"], "paths": 1, "monsters": {"x": {"base": "y"}}, "waves": [{"monster": "x", "count": -1e99, "path": {}}]})"}) {
        home.write("odd.json", text);
        Author other(editing(home, "odd.json"));
        for (int click = 0; click < 80; ++click) {
            const auto within = [&](float from, float to) {
                return from + static_cast<float>(scatter() % 1000) / 1000 * (to - from);
            };
            if (click % 20 == 0) {
                other.press("Escape");
                other.click("tab/" + std::to_string(click / 20 % 4));
            }
            other.click(Point{within(click % 3 == 0 ? 0 : 950, 1270), within(120, 640)});
        }
        other.press("Escape");
        other.control("S");
        EXPECT_NE(home.read("odd.json"), text);
        EXPECT_TRUE(io::isEditable(home.read("odd.json"))) << home.read("odd.json");
    }
}

TEST_F(Editor, EveryTabFitsTheSmallestWindow) {
    author.size = {1024, 576};
    author.send({});
    for (const char* id : {"tab/0", "tab/1", "new-air-path", "tab/2", "add-group", "kind/bat", "tab/3"}) {
        author.click(id);
        for (const Gui::Label& label : author.gui().labels()) {
            EXPECT_FALSE(label.shortened && !label.text.starts_with("/")) << id << ": " << label.text;
            EXPECT_LE(label.pixels.bottom(), 576 - 12) << id << ": " << label.text;
        }
    }
}

} // namespace
} // namespace waymark::ui
