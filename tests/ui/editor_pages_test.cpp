// The editor's Timeline, Kinds, Rules and Pack, its Place tab, and the files of Your levels.
#include "io/media/image.hpp"
#include "io/pack/pack.hpp"
#include "ui/author.hpp"

#include <gmock/gmock.h>

#include <random>
#include <thread>

namespace waymark::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class EditorPages : public testing::Test {
protected:
    std::string saved() {
        author.control("S");
        return home.read("lane.json");
    }
    std::shared_ptr<const sim::Level> savedLevel() {
        const io::LevelFile file = io::parseLevel(saved(), path);
        if (!file) {
            throw std::runtime_error(toText(file.diagnostics.front()));
        }
        return file.level;
    }
    template <class Kind>
    static Kind named(const std::vector<Kind>& kinds, const std::string& name) {
        return kinds.at(std::ranges::find(kinds, name, &Kind::name) - kinds.begin());
    }
    void goToFolder(const std::string& folder) {
        author.type("folder-path", home.path(folder));
        author.press("Enter");
    }

    Home home;
    const std::string original = "// Mine.\n" + smallLevel("Lane");
    const std::string path = home.write("lane.json", original);
    Author author{editing(home, "lane.json")};
};

TEST_F(EditorPages, AFieldChangesOnlyItsValueAndIsUndone) {
    author.click("view/2");
    author.type("field/monsters/imp/health", "75");
    EXPECT_EQ(saved(), replaced(original, R"("health": 20)", R"("health": 75)"));
    author.click("undo");
    EXPECT_EQ(saved(), original);
    author.type("field/monsters/imp/armour", "7");
    EXPECT_TRUE(author.sees("A number, 0 to 0.95"));
    EXPECT_EQ(saved(), original);
}

TEST_F(EditorPages, ABuiltInKindShowsItsValuesAndIsChangedAndReset) {
    author.clickAll({"view/2", "kind/grunt"});
    EXPECT_EQ(author.textOn("field/monsters/grunt/health"), "55");
    author.click("field/monsters/grunt/health/more");
    EXPECT_EQ(named(savedLevel()->rules.monsters, "grunt").health, 56);
    author.click("field/monsters/grunt/health/reset");
    EXPECT_EQ(saved(), original);
}

TEST_F(EditorPages, ANewMonsterGetsAnEffectAColourAndAPicture) {
    home.write("pictures/Old Bones.png", io::pngOf(io::Image::blank(8, 8)));
    home.write("pictures/fake.png", "no picture");
    home.write("work/lane.json", original);
    Author artist(editing(home, "work/lane.json"));
    artist.click("view/2");
    artist.name("new-kind", "grunt");
    EXPECT_TRUE(artist.sees("There is one of that name already."));
    artist.click("cancel-name");
    artist.name("new-kind", "skeleton");
    artist.clickAll({"part/2", "field/monsters/skeleton/effects/add", "option/split", "part/1",
                     "field/monsters/skeleton/recolour/6", "field/monsters/skeleton/sprite", "option/file"});
    artist.type("folder-path", home.path("pictures"));
    artist.click("file/fake.png");
    EXPECT_TRUE(artist.sees("fake.png cannot be used"));
    artist.clickAll({"field/monsters/skeleton/sprite", "option/file", "file/Old Bones.png", "save"});

    const io::LevelFile file = io::loadLevel(home.path("work/lane.json"));
    ASSERT_TRUE(file) << file.text;
    const sim::MonsterKind kind = named(file.level->rules.monsters, "skeleton");
    EXPECT_EQ(kind.health, 20);
    EXPECT_EQ(kind.effects.size(), 1U);
    EXPECT_EQ(kind.recolour, 0x3f74d1U);
    EXPECT_EQ(kind.sprite, "art/old-bones.png");
    EXPECT_EQ(home.read("work/art/old-bones.png"), home.read("pictures/Old Bones.png"));
}

TEST_F(EditorPages, EveryEffectStartsWithValuesThatLoad) {
    // A sapper must steer, and what a monster turns into must move as it does.
    author.clickAll({"view/2", "field/monsters/imp/movement", "option/steer", "kind/runner",
                     "field/monsters/runner/movement", "option/steer", "part/2"});
    for (const std::string_view type : sim::MonsterAbilities::types) {

        author.clickAll({"field/monsters/runner/effects/add", "option/" + std::string(type)});
        EXPECT_TRUE(io::parseLevel(saved(), path)) << type << author.screenText();
        author.click("field/monsters/runner/effects/reset");
    }
    author.clickAll({"section/towers", "kind/sling"});
    for (const std::string_view type : sim::ShotEffects::types) {
        author.clickAll({"field/towers/sling/effects/add", "option/" + std::string(type)});
        EXPECT_TRUE(io::parseLevel(saved(), path)) << type << author.screenText();
        author.click("field/towers/sling/effects/reset");
    }
}

TEST_F(EditorPages, RenamingAKindRenamesItsMentionsAndDeletingOneUnlistsIt) {
    author.click("view/2");
    author.name("rename-kind", "gnome");
    EXPECT_THAT(saved(), Not(HasSubstr("imp")));
    EXPECT_EQ(savedLevel()->rules[savedLevel()->waves[1].groups[0].monster].name, "gnome");
    author.clickAll({"section/towers", "kind/pelter", "delete-kind"});
    EXPECT_EQ(named(savedLevel()->rules.towers, "sling2").upgrades.size(), 1U);
}

TEST_F(EditorPages, TowersAndSpellsAreOfferedAndRulesAreChanged) {
    author.clickAll({"view/3", "offer/archer", "offer/sling", "topic/spells", "offer/meteor"});
    EXPECT_THAT(saved(), HasSubstr(R"("allow": ["archer"])"));
    EXPECT_THAT(saved(), HasSubstr(R"("spells": ["meteor"])"));
    author.click("topic/economy");
    author.type("field/economy/refund", "0.25");
    author.clickAll({"view/2", "section/spells", "kind/meteor"});
    author.type("field/spells/meteor/cooldown", "9");
    EXPECT_EQ(savedLevel()->rules.spells.at(0).cooldown, 9);
    EXPECT_EQ(savedLevel()->rules.economy.refund, 0.25);
    author.clickAll({"view/3", "topic/spells", "offer/meteor"});
    EXPECT_TRUE(savedLevel()->rules.spells.empty());
}

TEST_F(EditorPages, TowersAndTheHeroArePlacedAimedAndRemoved) {
    author.click("tab/4");
    author.clickTile({5, 2});
    author.click("place/sling");
    author.clickTile({4, 2});
    EXPECT_TRUE(author.sees("A tower needs ground or a pad."));
    author.clickTile({4, 1});
    author.clickTile({4, 1});
    author.type("field/placed/0/aim", "90");
    author.clickAll({"done", "view/2", "section/hero"});
    author.type("field/hero/health", "321");
    const auto level = savedLevel();
    ASSERT_EQ(level->placed.size(), 1U);
    EXPECT_EQ(level->placed[0].at, (Tile{4, 1}));
    EXPECT_EQ(level->placed[0].aim, 90);
    EXPECT_EQ(level->hero.value().at, (Tile{5, 2}));
    EXPECT_EQ(level->hero.value().health, 321);
    author.click("view/0");
    author.click(author.pointAt({4, 1}), Button::Right);
    author.click(author.pointAt({5, 2}), Button::Right);
    EXPECT_EQ(saved(), original);
}

TEST_F(EditorPages, APathIsWidenedRenamedAndStillDragged) {
    author.clickAll({"tab/1", "list-routes"});
    author.type("path-width", "3");
    author.type("path-bend", "1");
    author.name("rename-path", "high");
    author.dragTiles({11, 2}, {11, 3});
    EXPECT_THAT(saved(), HasSubstr(R"("high": {"tokens": [[0, 2], [11, 3]], "width": 3, "bend": 1})"));
    EXPECT_EQ(savedLevel()->paths.size(), 3U);
}

TEST_F(EditorPages, TheTimelineMovesAWaveAndMoreReachesTheOtherKeys) {
    author.click("view/1");
    // The second wave starts 12 s after the first has spawned, and its three imps take 4 s.
    const Rect bar = author.widget("bar/2/1").pixels;
    author.hover(bar.centre());
    EXPECT_TRUE(author.sees("0:14 to 0:18"));
    author.drag(bar.centre(), bar.centre() - Point{bar.width, 0});
    EXPECT_EQ(saved(), replaced(original, R"("delay": 12)", R"("delay": 8)"));
    author.click("wave-more");
    author.type("field/waves/1/gold", "40");
    author.clickAll({"done", "group-more", "field/waves/1/formation", "option/wedge"});
    author.type("field/waves/1/bounty_scale", "2");
    author.clickAll({"done", "add-group", "kind/bat"});
    EXPECT_EQ(savedLevel()->waves[1].gold, 40);
    EXPECT_EQ(savedLevel()->waves[1].groups[0].bountyScale, 2);
    EXPECT_THAT(saved(), HasSubstr(R"("formation": "wedge")"));
    EXPECT_TRUE(author.has("bar/2/2"));
}

TEST_F(EditorPages, WatchPlaysThePlanAndComesBackToTheVerdict) {
    author.click("solve");
    while (!author.has("watch-plan")) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        author.send({});
    }
    author.click("watch-plan");
    for (int frame = 0; frame < 5000 && author.app().windowTitle().find("victory") == std::string::npos; ++frame) {
        author.send({}, 0.1);
    }
    EXPECT_THAT(author.app().windowTitle(), HasSubstr("victory"));
    author.click("leave");
    EXPECT_TRUE(author.sees("Yes, with 4 of 4 lives"));
    EXPECT_FALSE(home.has("waymark/saves"));
}

TEST_F(EditorPages, APackIsMadeFilledOrderedAndExported) {
    author.click("view/4");
    author.name("make-pack", "The Barrow");
    EXPECT_EQ(home.read("lane.json"), original);
    author.type("field/author", "Ann");
    author.name("pack-new-level", "Crypt");
    author.clickAll({"pack-level/crypt/up", "view/2", "kind-to-pack"});
    author.type("field/monsters/imp/health", "33");
    author.clickAll({"view/4", "save", "export-pack"});
    goToFolder("");
    author.click("this-folder");

    const auto pack = io::loadPack(home.path("the-barrow.waypack"));
    ASSERT_TRUE(pack) << author.screenText();
    EXPECT_EQ(pack->author, "Ann");
    EXPECT_THAT(pack->levels, ElementsAre("crypt", "lane"));
    const io::LevelFile crypt = io::loadLevel(pack->pathOf("crypt"));
    ASSERT_TRUE(crypt);
    EXPECT_EQ(named(crypt.level->rules.monsters, "imp").health, 33);
    EXPECT_THAT(home.read("waymark/levels/the-barrow/lane.json"), Not(HasSubstr(R"("health": 20)")));

    author.click("pack-level/crypt");
    EXPECT_THAT(author.app().windowTitle(), HasSubstr("Editing Crypt"));
    author.clickAll({"view/2", "kind/imp", "delete-kind"});
    EXPECT_TRUE(author.sees("uses imp"));
}

class EditorInPack : public testing::Test {
protected:
    static constexpr std::string_view manifest = "// Ours.\n{\"name\": \"Duo\", \"levels\": [\"a\", \"b\"]}\n";

    Home home;
    const std::string pack = home.write("duo/pack.json", manifest);
    const std::string first = home.write("duo/a.json", smallLevel("A"));
    const std::string second = home.write("duo/b.json", smallLevel("B"));
};

TEST_F(EditorInPack, EditsToThePackAreUndoneAndGuarded) {
    Author author(editing(home, "duo/a.json"));
    author.click("view/4");
    author.type("field/name", "Pair");
    author.clickAll({"pack-level/b/up", "undo", "pack-level/b"});
    EXPECT_TRUE(author.sees("Save your work?"));
    author.click("cancel");
    const std::string theirs = replaced(std::string(manifest), "Duo", "Theirs");
    home.write("duo/pack.json", theirs);
    author.clickAll({"save", "save-copy"});
    EXPECT_EQ(home.read("duo/pack.json"), theirs);
    EXPECT_EQ(home.read("waymark/levels/pair/pack.json"), replaced(std::string(manifest), "Duo", "Pair"));
    EXPECT_EQ(home.read("waymark/levels/pair/b.json"), smallLevel("B"));
}

TEST_F(EditorInPack, TheWholePackShowsAndChangesOnlyItsOwnRules) {
    Author author(editing(home, "duo/a.json"));
    author.clickAll({"view/2", "kind/grunt"});
    author.type("field/monsters/grunt/health", "7");
    author.click("file/1");
    EXPECT_EQ(author.textOn("field/monsters/grunt/health"), "55");
    author.click("view/3");
    EXPECT_FALSE(author.has("offer/sling"));
    author.clickAll({"offer/archer", "save"});
    EXPECT_THAT(home.read("duo/pack.json"),
                testing::AllOf(HasSubstr(R"("allow": ["cannon")"), HasSubstr("// Ours."), Not(HasSubstr("archer"))));
    EXPECT_TRUE(io::loadPack(pack));
}

TEST_F(EditorInPack, UnsavedEditsToThePackAreRecovered) {
    {
        Author author(editing(home, "duo/a.json"));
        author.click("view/4");
        author.type("field/name", "Pair");
        author.clickAll({"view/2", "field/monsters/imp/health/more"});
        author.wait(1.5);
    }
    Author author(editing(home, "duo/a.json"));
    author.clickAll({"recover", "save"});
    EXPECT_EQ(home.read("duo/pack.json"), replaced(std::string(manifest), "Duo", "Pair"));
}

TEST_F(EditorInPack, EveryPageFitsTheSmallestWindow) {
    Author author(editing(home, "duo/a.json"), {1024, 576});
    for (const char* id : {"tab/4", "view/1", "group-more", "done", "view/2", "part/1", "part/2", "section/towers",
                           "section/units", "section/spells", "section/hero", "view/3", "topic/setting", "topic/hit",
                           "topic/families", "topic/targeting", "view/4"}) {
        author.click(id);
        for (const Gui::Label& label : author.gui().labels()) {
            EXPECT_FALSE(label.shortened) << id << ": " << label.text;
            EXPECT_LE(label.pixels.bottom(), 576 - 12) << id << ": " << label.text;
        }
    }
}

TEST_F(EditorInPack, RandomClicksOnEveryPageLeaveBothFilesEditable) {
    std::mt19937 scatter(2);
    for (
        const std::string& text :
        {smallLevel("A"), std::string("{}"),
         std::string(
             R"({"map": ["S#E"], "monsters": {"x": 3, "y": {"base": "z", "effects": [1, {"type": 2}]}}, "towers": [], "hero": 2, "spells": 1, "allow": {}, "placed": [4], "waves": [1, {"groups": [3]}]})")}) {
        home.write("duo/pack.json", manifest);
        home.write("duo/a.json", text);
        Author author(editing(home, "duo/a.json"));
        for (int click = 0; click < 150; ++click) {
            if (click % 25 == 0) {
                for (int dialog = 0; dialog < 3; ++dialog) {
                    author.press("Escape");
                }
                author.click("view/" + std::to_string(1 + click / 25 % 3));
            }
            const Point at{static_cast<float>(20 + scatter() % 720), static_cast<float>(110 + scatter() % 300)};
            author.click(at);
        }
        for (int dialog = 0; dialog < 3; ++dialog) {
            author.press("Escape");
        }
        author.control("S");
        EXPECT_NE(home.read("duo/a.json") + home.read("duo/pack.json"), text + std::string(manifest));
        EXPECT_FALSE(json::Document(home.read("duo/a.json")).error());
        EXPECT_FALSE(json::Document(home.read("duo/pack.json")).error());
    }
}

TEST(YourLevels, AreRenamedDuplicatedExportedAndDeleted) {
    const Home home;
    home.write("waymark/levels/lane.json", "// Mine.\n" + smallLevel("Lane"));
    Author author(home.options());
    author.click("own-levels");
    author.name("rename/lane.json", "High Road");
    EXPECT_EQ(home.read("waymark/levels/high-road.json"), "// Mine.\n" + smallLevel("High Road"));
    EXPECT_FALSE(home.has("waymark/levels/lane.json"));
    author.clickAll({"duplicate/high-road.json", "export/high-road-copy.json"});
    author.type("folder-path", home.path("share"));
    author.click("this-folder");
    const auto pack = io::loadPack(home.path("share/high-road-copy.waypack"));
    ASSERT_TRUE(pack) << author.screenText();
    EXPECT_EQ(io::loadLevel(pack->pathOf(pack->levels.at(0))).level->name, "High Road copy");
    author.clickAll({"delete/high-road.json", "keep-level"});
    EXPECT_TRUE(home.has("waymark/levels/high-road.json"));
    author.clickAll({"delete/high-road.json", "delete-level"});
    EXPECT_FALSE(home.has("waymark/levels/high-road.json") || author.has("level/high-road.json"));
    EXPECT_TRUE(author.has("level/high-road-copy.json"));
}

TEST(YourLevels, KeepTheirPackInStep) {
    const Home home;
    home.write("waymark/levels/duo/pack.json", R"({"name": "Duo", "levels": ["a", "b"]})");
    home.write("waymark/levels/duo/a.json", smallLevel("A"));
    home.write("waymark/levels/duo/b.json", R"({"map": []})");
    Author author(home.options());
    author.clickAll({"own-levels", "export/duo/a.json"});
    EXPECT_FALSE(author.has("level/duo/pack.json"));
    author.type("folder-path", home.path("share"));
    author.click("this-folder");
    EXPECT_TRUE(author.sees("Nothing was exported. b.json"));
    author.clickAll({"duplicate/duo/a.json", "delete/duo/b.json", "delete-level"});
    author.name("rename/duo/a.json", "First");
    EXPECT_EQ(home.read("waymark/levels/duo/pack.json"), R"({"name": "Duo", "levels": ["a", "a-copy"]})");
    EXPECT_EQ(home.read("waymark/levels/duo/a.json"), smallLevel("First"));
}

} // namespace
} // namespace waymark::ui
