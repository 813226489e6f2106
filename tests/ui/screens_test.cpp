// The screens round a battle, what they store, and the layout of them all.
#include "io/pack/pack.hpp"
#include "io/profile.hpp"
#include "ui/player.hpp"
#include "ui/text/words.hpp"

#include <gmock/gmock.h>

namespace waymark::ui {
namespace {

void enterFirstLevel(Player& player) {
    player.click("campaign");
    player.click("stage/one");
    player.click("play");
}

TEST(Campaign, AWinEarnsStarsAndOpensTheNextLevelForGood) {
    const Home home;
    {
        Player player(home.options());
        player.click("campaign");
        EXPECT_FALSE(player.widget("stage/two").enabled);
        player.click("stage/one");
        player.click("difficulty/2");
        player.click("play");
        EXPECT_TRUE(player.sees("Pick a tower."));
        player.click("card/sling");
        EXPECT_TRUE(player.sees("Build here"));
        player.clickTile({3, 1});
        player.click("start");
        player.waitFor("Victory");
        player.click("next-level");
        EXPECT_TRUE(player.has("play"));
        EXPECT_FALSE(player.sees("NEW"));
    }
    EXPECT_EQ(io::Profile(home.path("waymark")).recordOf("one"), (io::LevelRecord{.level = "one", .hard = 3}));
    Player player(home.options());
    EXPECT_FALSE(player.has("continue"));
    player.click("campaign");
    EXPECT_TRUE(player.widget("stage/two").enabled);
}

TEST(Campaign, EndlessModeKeepsTheBestWaveAndOpensNothing) {
    const Home home;
    Player player(home.options());
    player.click("campaign");
    player.click("stage/one");
    EXPECT_TRUE(player.sees("NEW"));
    player.click("endless");
    player.click("play");
    player.click("speed/16");
    player.click("start");
    player.waitFor("You reached wave 2.");
    EXPECT_EQ(io::Profile(home.path("waymark")).recordOf("one"),
              (io::LevelRecord{.level = "one", .bestWave = 2, .normalWave = 2}));
    player.click("leave");
    EXPECT_FALSE(player.widget("stage/two").enabled);
}

TEST(Autosave, IsWrittenAtEachWaveAndOnQuitAndContinuesTheCampaign) {
    const Home home;
    {
        Player player(home.options());
        enterFirstLevel(player);
        player.build({3, 1});
        player.click("start");
        player.wait(1);
        EXPECT_EQ(io::loadGame(home.path("waymark/saves/one.save.json"))->snapshot->schedule.started, 1);
        player.waitFor("2/2");
        EXPECT_EQ(io::loadGame(home.path("waymark/saves/one.save.json"))->snapshot->schedule.started, 2);
        player.build({5, 1});
        EXPECT_EQ(player.quit().snapshot->towers.size(), 2);
    }
    {
        Player looker(home.options()); // A level that is only looked at leaves the save alone.
        enterFirstLevel(looker);
        EXPECT_EQ(looker.quit().snapshot->towers.size(), 2);
    }
    Player player(home.options());
    player.click("continue");
    EXPECT_EQ(player.gold(), "110");
    player.click("undo");
    EXPECT_EQ(player.gold(), "160");
    player.click("pause");
    player.waitFor("Victory");
    EXPECT_TRUE(player.has("next-level"));
}

TEST(Autosave, ADamagedOneIsKeptAside) {
    const Home home;
    const std::string cutOff = R"({"format": 1, "simulation": 1, "snapshot": {"ti)";
    home.write("waymark/auto.save.json", cutOff);
    const Player player(home.options());
    EXPECT_TRUE(player.sees("damaged"));
    EXPECT_FALSE(player.has("continue"));
    EXPECT_EQ(home.read("waymark/auto.save.json.damaged-1"), cutOff);

    home.write("waymark/saves/two.save.json", "{");
    Player direct(home.options(home.path("share/waymark/levels/two.json")));
    direct.build({3, 1});
    EXPECT_EQ(direct.quit().snapshot->towers.size(), 1);
    EXPECT_EQ(home.read("waymark/saves/two.save.json.damaged-1"), "{");
}

TEST(Autosave, ANewerOneIsNeverOverwritten) {
    const Home home;
    const std::string newer = R"({"format": 99, "simulation": 9, "snapshot": {}})";
    home.write("waymark/saves/one.save.json", newer);
    Player player(home.options());
    enterFirstLevel(player);
    player.build({3, 1});
    player.click("start");
    player.waitFor("Victory");
    EXPECT_EQ(home.read("waymark/saves/one.save.json"), newer);
}

TEST(Autosave, AFailureIsReportedAndPlayGoesOn) {
    const Home home;
    home.write("waymark", "A file stands where the folder should.");
    Player player(home.options());
    enterFirstLevel(player);
    player.build({3, 1});
    player.click("start");
    player.waitFor("The game was not saved");
    player.waitFor("Victory");
    EXPECT_TRUE(player.sees("Your progress was not saved"));
}

TEST(Settings, TakeEffectAndLast) {
    const Home home;
    {
        Player player(home.options());
        player.click("settings");
        player.click("open-all");
        player.click("full-screen");
        player.drag(player.pointOn("music", 0.9F), player.pointOn("music"));
    }
    Player player(home.options());
    EXPECT_TRUE(player.app().wantsFullScreen());
    EXPECT_EQ(player.app().frame({player.size}).musicVolume, 0.5F);
    player.click("campaign");
    EXPECT_TRUE(player.widget("stage/two").enabled);
}

TEST(Profile, OpensTheFixturesOfFormat1) {
    const Home home;
    for (const std::string name : {"settings", "progress"}) {
        home.write("waymark/" + name + ".json",
                   *platform::readFile(WAYMARK_SOURCE_DIR "/tests/ui/fixtures/" + name + "-1.json"));
    }
    io::Profile profile(home.path("waymark"));
    EXPECT_TRUE(profile.notices().empty());
    EXPECT_EQ(profile.settings(), (io::Settings{0.35, 0.5, 1.1, true, true, true, false, true}));
    EXPECT_FALSE(profile.improve({.level = "one", .easy = 1, .normal = 3}));
    EXPECT_EQ(io::Profile(home.path("waymark")).recordOf("one"), (io::LevelRecord{"one", 3, 3, 0, 17}));
}

TEST(Profile, ADamagedFileIsKeptAsideAndANewerOneLeftAlone) {
    const Home home;
    const std::string damaged = R"({"format": 1, "levels": [{"level": "one", "easy": 7}]})";
    const std::string newer = R"({"format": 99, "music": "loud"})";
    home.write("waymark/progress.json", damaged);
    home.write("waymark/settings.json", newer);
    Player player(home.options());
    EXPECT_TRUE(player.sees("progress file is damaged"));
    player.press("Enter");
    EXPECT_TRUE(player.sees("settings file is from a newer release"));
    player.click("ok");
    EXPECT_FALSE(player.has("ok"));
    EXPECT_EQ(home.read("waymark/progress.json.damaged-1"), damaged);

    io::Profile profile(home.path("waymark"));
    EXPECT_EQ(profile.notices().size(), 1);
    EXPECT_TRUE(profile.saveSettings());
    EXPECT_EQ(home.read("waymark/settings.json"), newer);
}

TEST(OwnLevels, ListsLevelsButNotPlans) {
    const Home home;
    home.write("waymark/levels/mine.json", smallLevel("Mine"));
    home.write("waymark/levels/mine.plan.json", R"({"commands": []})");
    home.write("waymark/levels/broken.json", R"({"map": 3})");
    Player player(home.options());
    player.click("own-levels");
    EXPECT_FALSE(player.has("level/mine.plan.json"));
    EXPECT_TRUE(player.sees("Has errors"));

    player.click("level/mine.json");
    player.click("close"); // Both dialogs have one.
    player.click("level/mine.json");
    player.click("play");
    EXPECT_EQ(player.app().windowTitle(), "Mine - Waymark");
}

TEST(Keys, StopAtTheTopDialog) {
    const Home home;
    Player player(home.options());
    player.click("settings");
    player.press("Enter");
    EXPECT_EQ(player.app().windowTitle(), "Settings - Waymark");
    player.press("Escape");
    player.press("Enter");
    EXPECT_EQ(player.app().windowTitle(), "Campaign - Waymark");
}

TEST(Text, WrapsAtSpacesAndNeverInsideALetter) {
    const Atlas atlas;
    const RoughMeasure measure;
    const Gui gui(atlas, measure);
    const TextStyle style{.size = 10};
    EXPECT_EQ(gui.wrap("ab cd\nef", 28, style), (std::vector<std::string>{"ab cd", "ef"}));
    EXPECT_EQ(gui.wrap("ééééé", 15, style), (std::vector<std::string>{"éé", "éé", "é"}));
}

TEST(Briefing, WarnsThatPlayingReplacesASavedGame) {
    const Home home;
    for (const bool saved : {false, true}) {
        Player player(home.options());
        player.click("campaign");
        player.click("stage/one");
        player.hover(player.pointOn("play"));
        player.wait(1);
        EXPECT_EQ(player.sees("replaces your saved"), saved);
        player.click("play");
        player.build({3, 1});
        player.quit();
    }
}

TEST(Title, ItsBattleComesToRest) {
    const Home home;
    Player player(home.options());
    player.wait(2);
    EXPECT_FALSE(player.app().idle());
    player.wait(3);
    EXPECT_TRUE(player.app().idle());
}

/// Walks the real campaign's screens at one size, and checks each.
class Layout : public testing::TestWithParam<std::pair<Point, double>> {
protected:
    Layout() {
        home.write("waymark/settings.json", R"({"open_all_levels": true, "reduced_motion": true, "interface_scale": )" +
                                                std::to_string(GetParam().second) + "}");
        options.assetFolder = WAYMARK_SOURCE_DIR "/assets";
        options.levelFolder = WAYMARK_SOURCE_DIR "/levels";
    }

    static void check(const Player& player) {
        const std::vector<Gui::Label>& labels = player.gui().labels();
        const Rect window{0, 0, player.size.x, player.size.y};
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            EXPECT_FALSE(label->shortened) << label->text;
            EXPECT_EQ(keptInside(label->pixels, window), label->pixels) << label->text;
            for (auto other = labels.begin(); other != label; ++other) {
                EXPECT_FALSE(other->layer == label->layer && overlap(other->pixels, label->pixels))
                    << other->text << " | " << label->text;
            }
        }
    }
    static void visit(Player& player, const std::string& id) {
        SCOPED_TRACE(id);
        player.hover(player.pointOn(id));
        check(player);
        player.click(id);
        check(player);
    }

    Home home;
    Options options = home.options();
};

TEST_P(Layout, NoTextOfTheMenusIsClippedOrOverlaps) {
    Player player(options, GetParam().first);
    for (const char* id : {"settings", "close", "own-levels", "close", "campaign", "encyclopedia"}) {
        visit(player, id);
    }
    const sim::Rules& rules = io::builtInRules().rules;
    for (const sim::TowerKind& kind : rules.towers) {
        visit(player, "article/" + kind.name);
    }
    visit(player, "chapter/1");
    for (const sim::MonsterKind& kind : rules.monsters) {
        visit(player, "article/" + kind.name);
    }
    for (const char* id : {"chapter/2", "article/freeze", "chapter/3", "close"}) {
        visit(player, id);
    }
    const io::Pack campaign = io::loadPack(options.levelFolder).value.value();
    for (const io::PackRegion& region : campaign.regions) {
        for (const std::string& level : region.levels) {
            visit(player, "stage/" + level);
            visit(player, "close");
        }
    }
}

TEST_P(Layout, NoTextOfABattleIsClippedOrOverlaps) {
    options.file = home.write("level.json", R"({"name": "Everything", "gold": 12345, "lives": 2,
        "map": ["............", "............", "S##########E", "............", "............", "............"],
        "hero": {"at": [9, 5]}, "spells": ["meteor", "freeze"],
        "waves": [{"groups": [{"monster": "golem"}, {"monster": "witch", "count": 3, "interval": 0.2}]},
                  {"delay": 300, "message": "Shamans heal the rest, so mark them first.",
                   "groups": [{"monster": "shaman", "count": 12}, {"monster": "mite", "count": 140}]}]})");
    Player player(options, GetParam().first);
    for (const sim::TowerKind& kind : io::builtInRules().rules.towers) {
        if (kind.tier == 1 && !kind.wall) {
            visit(player, "card/" + kind.name);
        }
    }
    player.build({2, 3}, "frost");
    visit(player, "start");
    player.wait(1);
    visit(player, "pause");
    EXPECT_TRUE(player.sees("Golem")) << "a boss has a bar";
    player.clickTile({2, 3});
    for (const char* id : {"upgrade/frost2", "upgrade/glacier", "inspect/1", "inspect/2", "inspect/3", "hero",
                           "spell/freeze", "spell/freeze"}) {
        visit(player, id);
    }
    player.click(player.pointAt({0.4, 1.8}));
    EXPECT_TRUE(player.has("mark"));
    check(player);
    for (const char* id : {"menu", "resume", "speed/16", "pause"}) {
        visit(player, id);
    }
    player.waitFor("Defeat");
    check(player);
}

TEST_P(Layout, EveryPageOfTheFrontierEncyclopediaIsWhole) {
    Player player(options, GetParam().first);
    player.click("encyclopedia");
    player.click("ruleset/1");
    const sim::Rules& rules = io::builtInCatalogue().find("frontier")->rules;
    const auto read = [&](const sim::Look& kind, const std::vector<Fact>& facts) {
        SCOPED_TRACE(kind.name);
        if (!player.has("article/" + kind.name)) {
            player.click("articles/next");
        }
        player.click("article/" + kind.name);
        check(player);
        EXPECT_TRUE(player.sees(kind.description));
        EXPECT_TRUE(player.sees(facts.back().label + " " + facts.back().value)) << player.screenText();
    };
    for (const sim::TowerKind& kind : rules.towers) {
        read(kind, factsOf(kind, rules));
    }
    player.click("chapter/1");
    for (const sim::MonsterKind& kind : rules.monsters) {
        read(kind, factsOf(kind, rules));
    }
    player.click("chapter/2");
    for (const sim::UnitKind& kind : rules.units) {
        read(kind, factsOf(kind, rules));
        EXPECT_TRUE(kind.skills.empty() || player.sees(factsOf(kind.skills.back()).back().value));
    }
    for (const sim::Spell& spell : rules.spells) {
        read(spell, factsOf(spell));
    }
    visit(player, "chapter/3");
    EXPECT_TRUE(player.sees("Pinning"));
    while (player.widget("notes/next").enabled) {
        visit(player, "notes/next");
    }
    EXPECT_TRUE(player.sees("Calling early"));
}

TEST_P(Layout, AFrontierBattleShowsEightCardsFourSpellsAndEveryPanelWhole) {
    options.file = home.write("level.json", R"({"format": 2, "kind": "level", "ruleset": "frontier", "gold": 9000,
        "map": ["............", "............", "S##########E", "..A.........", "............", "............"],
        "hero": {"base": "pyromancer", "at": [9, 5]}, "spells": ["meteor", "freeze", "smoke", "flare"],
        "waves": [{"groups": [{"monster": "lich"}, {"monster": "warlord", "delay": 9}]}, {"monster": "grunt"}]})");
    Player player(options, GetParam().first);
    EXPECT_FALSE(player.has("cards/next") || player.has("spells/next"));
    const sim::Rules& rules = io::builtInCatalogue().find("frontier")->rules;
    for (const sim::TowerKind& kind : rules.towers) {
        if (kind.tier == 1 && !kind.wall) {
            visit(player, "card/" + kind.name);
        }
    }
    for (const sim::Spell& spell : rules.spells) {
        visit(player, "spell/" + spell.name);
    }
    player.build({2, 3}, "ballista");
    player.build({4, 3}, "barracks");
    player.click("start");
    player.wait(0.5);
    player.click("pause");
    player.clickTile({2, 3});
    EXPECT_TRUE(player.sees("High ground"));
    for (const char* id : {"upgrade/ballista2", "upgrade/stormbow", "inspect/2"}) {
        visit(player, id);
    }
    EXPECT_TRUE(player.sees("Ranging in") && player.sees("Dodging")) << player.screenText();
    player.click("deselect");
    player.clickTile({4, 3});
    for (const char* id : {"upgrade/barracks2", "upgrade/guardhall", "mode/close"}) {
        visit(player, id);
    }
    EXPECT_TRUE(player.sees("Their armour")) << player.screenText();
    for (const char* id : {"rally", "hero", "skill/1", "hero"}) {
        visit(player, id);
    }
    player.click(player.pointAt({0.2, 1.8}));
    EXPECT_TRUE(player.has("mark") && player.sees("A leak costs")) << player.screenText();
    check(player);
}

TEST_P(Layout, LargeFiguresAreNotClipped) {
    for (const char* figures : {R"("gold": 9999, "lives": 87940)", R"("gold": 888000, "lives": 9999)"}) {
        options.file = home.write("level.json", replaced(smallLevel("Rich"), R"("gold": 200, "lives": 4)", figures));
        Player player(options, GetParam().first);
        EXPECT_THAT(player.textOn("status/heart"), testing::AnyOf("87.9k", "9999"));
        check(player);
    }
}

INSTANTIATE_TEST_SUITE_P(Sizes, Layout,
                         testing::Values(std::pair{Point{1024, 600}, 1.0}, std::pair{Point{1280, 720}, 1.25},
                                         std::pair{Point{2560, 1440}, 1.0}),
                         [](const auto& test) { return std::to_string(static_cast<int>(test.param.first.x)); });

} // namespace
} // namespace waymark::ui
