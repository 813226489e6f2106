// Nothing that a player or an author has done is lost: not to another level, another window, a signal or a crash.
// A Player that goes out of scope without quitting has crashed.
#include "io/profile.hpp"
#include "ui/player.hpp"
#include "ui/text/words.hpp"

#include <thread>

namespace waymark::ui {
namespace {

void openStage(Player& player, const std::string& key) {
    player.click("campaign");
    player.click("stage/" + key);
}

/// Opens a file, builds so many towers at 50 gold each, and quits.
void leaveGameIn(const Home& home, const std::string& file, int towers) {
    Player player(home.options(home.path(file)));
    for (int tower = 0; tower < towers; ++tower) {
        player.build({3 + tower, 3});
    }
    player.quit();
}

void setGold(Player& author, char digit) {
    author.click("tab/3");
    author.click("gold");
    author.send({{.type = InputEvent::Type::Text, .text = {digit}}});
}

Options editorOn(const Home& home, const std::string& file) {
    Options options = home.options(file.empty() ? "" : home.path(file));
    options.edit = true;
    return options;
}

TEST(TwoWindows, KeepEachOthersStarsAndSettings) {
    const Home home;
    io::Profile first(home.path("waymark"));
    io::Profile second(home.path("waymark"));
    EXPECT_FALSE(first.improve({.level = "one", .easy = 3, .hard = 1}));
    EXPECT_FALSE(second.improve({.level = "one", .easy = 1, .normal = 2}));
    first.settings().musicVolume = 0.5;
    second.settings().reducedMotion = true;
    EXPECT_FALSE(first.saveSettings());
    EXPECT_FALSE(second.saveSettings());

    const io::Profile later(home.path("waymark"));
    EXPECT_EQ(later.recordOf("one"), (io::LevelRecord{"one", 3, 2, 1}));
    EXPECT_EQ(later.settings(), (io::Settings{.musicVolume = 0.5, .reducedMotion = true}));
    first.refresh();
    EXPECT_EQ(first.recordOf("one").normal, 2);
}

TEST(TwoWindows, LoseNothingWhenTheyWriteAtOnce) {
    const Home home;
    constexpr int wins = 20;
    const auto win = [&](const std::string& window) {
        io::Profile profile(home.path("waymark"));
        for (int level = 0; level < wins; ++level) {
            EXPECT_FALSE(profile.improve({.level = window + std::to_string(level), .normal = 1}));
        }
    };
    std::thread other(win, "a");
    win("b");
    other.join();
    const io::Profile later(home.path("waymark"));
    for (int level = 0; level < wins; ++level) {
        EXPECT_EQ(later.recordOf("a" + std::to_string(level)).normal, 1);
        EXPECT_EQ(later.recordOf("b" + std::to_string(level)).normal, 1);
    }
}

TEST(TwoWindows, WhatANewerReleaseWritesMeanwhileIsLeftAlone) {
    const Home home;
    io::Profile profile(home.path("waymark"));
    home.write("waymark/progress.json", R"({"format": 99})");
    EXPECT_TRUE(profile.improve({.level = "one", .easy = 3}));
    EXPECT_EQ(home.read("waymark/progress.json"), R"({"format": 99})");
}

TEST(Saves, EachLevelHasItsOwnAndItsBriefingResumesIt) {
    const Home home;
    home.write("waymark/levels/one.json", smallLevel("Mine"));
    home.write("elsewhere/one.json", smallLevel("Mine"));
    leaveGameIn(home, "share/waymark/levels/one.json", 1);
    leaveGameIn(home, "share/waymark/levels/two.json", 2);
    leaveGameIn(home, "waymark/levels/one.json", 3);
    leaveGameIn(home, "elsewhere/one.json", 4);
    {
        Player player(home.options());
        openStage(player, "one");
        player.click("resume");
        EXPECT_EQ(player.gold(), "150");
    }
    Player player(home.options());
    player.click("own-levels");
    player.click("level/one.json");
    player.click("resume");
    EXPECT_EQ(player.gold(), "50");
}

TEST(Saves, ALevelOpenedByNameOffersItsSavedGame) {
    const Home home;
    leaveGameIn(home, "share/waymark/levels/one.json", 2);
    Player player(home.options(home.path("share/waymark/levels/one.json")));
    EXPECT_EQ(player.gold(), "200");
    EXPECT_TRUE(player.sees("Playing replaces your saved game"));
    player.click("resume-saved");
    EXPECT_EQ(player.gold(), "100");
}

TEST(Saves, NeitherTheEditorsTrialNorALookAtAnotherSaveTouchesTheCampaignsGame) {
    const Home home;
    leaveGameIn(home, "share/waymark/levels/one.json", 1);
    home.write("shared.json", home.read("waymark/saves/one.save.json"));
    leaveGameIn(home, "share/waymark/levels/one.json", 2);
    const std::string before = home.read("waymark/saves/one.save.json");
    leaveGameIn(home, "shared.json", 0);

    Player author(editorOn(home, "share/waymark/levels/one.json"));
    author.click("play");
    author.build({3, 1});
    author.click("start");
    author.waitFor("Victory");
    author.quit();
    EXPECT_EQ(home.read("waymark/saves/one.save.json"), before);
    EXPECT_FALSE(home.has("waymark/progress.json"));
}

TEST(Saves, TheSingleSaveOfFormat1MovesToItsLevel) {
    const Home home;
    const std::string text = *platform::readFile(WAYMARK_SOURCE_DIR "/tests/fixtures/format1.save.json");
    const io::GameFile game = io::parseGame(text, "save").value.value();
    home.write("share/waymark/levels/one.json", game.level.text);
    home.write("waymark/auto.save.json", text);
    Player player(home.options());
    EXPECT_EQ(home.read("waymark/saves/one.save.json"), text);
    openStage(player, "one");
    player.click("resume");
    EXPECT_TRUE(player.sees(clockTime(game.snapshot->tick)));
    EXPECT_EQ(player.gold(), brief(game.snapshot->gold));

    home.write("waymark/auto.save.json", text); // The earlier release was played again.
    home.write("waymark/saves/one.save.json", text + "\n");
    const Player again(home.options());
    EXPECT_EQ(home.read("waymark/saves/one.save.json"), text + "\n");
    EXPECT_EQ(platform::jsonFilesBelow(home.path("waymark/saves"))->size(), 2);
}

TEST(Saves, AStopKeepsTheLastOrderAndACrashAllButTheLastSecond) {
    for (const bool crash : {false, true}) {
        const Home home;
        {
            Player player(home.options(home.path("share/waymark/levels/one.json")));
            player.build({3, 1});
            player.build({4, 1});
            if (crash) {
                player.send({}, 30);
            } else {
                player.app().stop();
            }
        }
        Player player(home.options());
        player.click("continue");
        EXPECT_EQ(player.gold(), "100") << crash;
    }
}

TEST(Recovery, OffersTheEditorsWorkAfterAStopOrACrash) {
    for (const bool crash : {false, true}) {
        const Home home;
        home.write("lane.json", smallLevel("Lane"));
        {
            Player author(editorOn(home, "lane.json"));
            setGold(author, '7');
            if (crash) {
                author.send({}, 1);
                EXPECT_FALSE(Player(home.options()).has("recover")) << "It is still being edited.";
            } else {
                author.app().stop();
                EXPECT_TRUE(author.app().wantsToQuit());
            }
        }
        EXPECT_EQ(home.read("lane.json"), smallLevel("Lane"));
        EXPECT_FALSE(Player(editorOn(home, "other.json")).has("recover"));
        Player(home.options()).click("later");
        {
            Player author(home.options());
            author.click("recover");
            author.click("save");
        }
        EXPECT_EQ(home.read("lane.json"), replaced(smallLevel("Lane"), "200", "7"));
        EXPECT_FALSE(Player(home.options()).has("recover"));
    }
}

TEST(Recovery, AsksBeforeOverwritingAFileThatHasChangedSince) {
    const Home home;
    home.write("lane.json", smallLevel("Lane"));
    {
        Player author(editorOn(home, "lane.json"));
        setGold(author, '7');
        author.app().stop();
    }
    home.write("lane.json", smallLevel("Changed"));
    Player author(editorOn(home, "lane.json"));
    author.click("recover");
    author.click("save");
    EXPECT_TRUE(author.has("overwrite"));
}

TEST(Recovery, KeepsALevelWithNoFileUntilItIsDropped) {
    const Home home;
    {
        Player author(editorOn(home, ""));
        setGold(author, '7');
        author.app().stop();
    }
    {
        Player author(home.options());
        author.click("recover");
        author.click("tab/3");
        EXPECT_EQ(author.textOn("gold"), "7");
        author.click("leave-editor");
        author.click("discard");
    }
    EXPECT_FALSE(Player(home.options()).has("recover"));
}

TEST(Restart, AsksFirst) {
    const Home home;
    Player player(home.options(home.path("share/waymark/levels/one.json")));
    player.build({3, 1});
    player.click("menu");
    player.click("restart");
    player.click("keep-playing");
    EXPECT_EQ(player.gold(), "150");
    player.click("restart");
    player.click("confirm-restart");
    EXPECT_EQ(player.gold(), "200");
}

} // namespace
} // namespace waymark::ui
