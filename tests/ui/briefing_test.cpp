// What a briefing shows and lets the player choose, and the frontier's levels.
#include "io/profile.hpp"
#include "ui/play/difficulty.hpp"
#include "ui/player.hpp"

namespace waymark::ui {
namespace {

void winWithThreeSlings(Player& player) {
    player.click("play");
    for (const Tile tile : {Tile{3, 3}, {4, 3}, {5, 3}}) {
        player.build(tile);
    }
    player.click("speed/16");
    player.click("start");
    player.waitFor("Victory");
}

TEST(CustomDifficulty, ReachesTheHardestNamedOneThatItEquals) {
    using enum sim::Difficulty;
    EXPECT_EQ(difficultyReached({.health = 0.7}), std::nullopt);
    EXPECT_EQ(difficultyReached({.health = 0.75}), Easy);
    EXPECT_EQ(difficultyReached({.health = 1.2}), Normal);
    EXPECT_EQ(difficultyReached({.health = 1.25}), Hard);
    EXPECT_EQ(difficultyReached({.difficulty = Hard, .health = 0.8}), Normal);
    EXPECT_EQ(difficultyReached({.difficulty = Easy, .health = 0.99}), std::nullopt);
}

TEST(CustomDifficulty, EarnsThoseStarsAndNoneBelowEasy) {
    for (const bool gentle : {true, false}) {
        const Home home;
        Options options = home.options();
        options.record = home.path("replay.json");
        Player player(options);
        player.click("campaign");
        player.click("stage/one");
        player.click("difficulty/0");
        player.click("difficulty/custom");
        if (gentle) {
            player.click(player.pointOn("health", 0.001F));
        }
        EXPECT_TRUE(player.sees(gentle ? "No stars" : "Stars of Hard"));
        winWithThreeSlings(player);
        EXPECT_EQ(player.has("next-level"), !gentle);
        EXPECT_EQ(healthShare(io::loadGame(options.record)->setup), gentle ? 0.25 : 1.5);
        EXPECT_EQ(io::Profile(home.path("waymark")).recordOf("one"),
                  (io::LevelRecord{.level = "one", .hard = gentle ? 0 : 3}));
    }
}

TEST(Briefing, KeepsTheAuthorApartAndDrawsTheAirRoutesInUse) {
    const auto verticesFor = [](const std::string& firstMonster) {
        const Home home;
        home.write("share/waymark/levels/one.json",
                   replaced(smallLevel("One", R"("description": "No full stop", "author": "Ann",
                                                 "air_paths": {"sky": [[0, 4], [11, 2]]},)"),
                            R"("speed": 1,)", R"("speed": 1, )" + firstMonster));
        Player player(home.options());
        player.click("campaign");
        player.click("stage/one");
        for (const std::string words : {"No full stop", "Made by Ann"}) {
            EXPECT_EQ(std::ranges::count(player.gui().labels(), words, &Gui::Label::text), 1) << words;
        }
        // The button lies in the corner of the picture, which is 420 wide.
        const Rect edit = player.widget("edit").pixels;
        const Rect picture{edit.right() - 400, edit.bottom(), 340, 200};
        return std::ranges::count_if(player.app().frame({player.size}).vertices, [&](const Vertex& vertex) {
            return picture.contains(vertex.position) && vertex.colour == palette::cream;
        });
    };
    EXPECT_GT(verticesFor(R"("flying": true,)"), verticesFor(""));
}

TEST(Frontier, ItsLevelsAreOpenAndHaveTheirOwnSavesAndStars) {
    const Home home;
    EXPECT_FALSE(Player(home.options()).has("frontier"));
    home.write("share/waymark/levels/frontier/pack.json",
               R"({"name": "The Frontier", "open": true, "levels": ["one", "two"]})");
    home.write("share/waymark/levels/frontier/one.json", smallLevel("Outpost"));
    home.write("share/waymark/levels/frontier/one.plan.json", R"({"commands": []})");
    home.write("share/waymark/levels/frontier/two.json", smallLevel("Ridge"));
    Player player(home.options());
    player.click("frontier");
    player.click("stage/frontier/one");
    winWithThreeSlings(player);
    player.click("next-level");
    player.click("play");
    player.build({3, 3});
    player.click("menu");
    player.click("leave");
    EXPECT_TRUE(player.sees("Saved game"));
    EXPECT_TRUE(home.has("waymark/saves/frontier/two.save.json"));
    const io::Profile profile(home.path("waymark"));
    EXPECT_EQ(profile.recordOf("frontier/one").normal, 3);
    EXPECT_EQ(profile.recordOf("one").stars(), 0);
    player.click("close");
    player.click("campaign");
    EXPECT_TRUE(player.sees("0 / 6"));
}

} // namespace
} // namespace waymark::ui
