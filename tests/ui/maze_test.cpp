// Building a maze with the mouse, and making a field for one in the editor.
#include "player.hpp"

namespace waymark::ui {
namespace {

const std::string bareField = R"({"format": 2, "ruleset": "frontier", "routing": "open", "gold": 100,
    "map": ["............", "............", "S..........E", "............", "............", "............"],
    "waves": [{"monster": "grunt"}]})";

TEST(Maze, TheGhostTellsTheNewLengthAndARowIsOneStepToUndo) {
    const Home home;
    Player player(home.options(home.write("field.json", bareField)));
    player.click("card/wall");
    player.hover(player.pointAt({4, 2}));
    EXPECT_TRUE(player.sees("route 13 (+2)"));
    player.clickTile({8, 5});
    player.drag(player.pointAt({4, 0}), player.pointAt({5, 5}));
    EXPECT_EQ(player.gold(), "76") << "the sixth would seal the way";
    player.hover(player.pointAt({4, 5}));
    EXPECT_TRUE(player.sees("It would seal the way"));
    player.click("undo");
    EXPECT_EQ(player.gold(), "96");
    player.click("redo");
    EXPECT_EQ(player.gold(), "76");
    player.click("undo");
    player.click("undo");
    EXPECT_EQ(player.gold(), "100");
}

TEST(Maze, TheEditorOpensAFieldAndSetsItsCheckpoints) {
    const Home home;
    Options options = home.options(home.write("level.json", smallLevel("Small")));
    options.edit = true;
    Player player(options);
    player.click("tab/1");
    player.click("routing/1");
    for (const Tile tile : {Tile{3, 0}, {5, 5}, {7, 4}}) {
        player.clickTile(tile);
    }
    player.click(player.pointAt({5, 5}), Button::Right);
    player.click("save");
    const io::LevelFile saved = io::loadLevel(options.file);
    ASSERT_TRUE(saved) << toText(saved.diagnostics);
    EXPECT_EQ(saved.level->checkpoints, (std::vector<Tile>{{3, 0}, {7, 4}}));
    EXPECT_EQ(saved.level->paths.at(0).length(), 5 + 8 + 6);
    EXPECT_TRUE(sim::isBuildable(saved.level->map.at({5, 2})));

    player.click("routing/0");
    player.click("save");
    EXPECT_EQ(io::loadLevel(options.file).level->paths.at(0).length(), 19) << "the route has become a road";
}

} // namespace
} // namespace waymark::ui
