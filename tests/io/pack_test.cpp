// What a pack gives its levels, and what it may not do.
#include "io/media/image.hpp"
#include "io/pack/bundle.hpp"
#include "io/support.hpp"
#include "platform/archive.hpp"
#include "platform/folders.hpp"
#include "sim/model/state.hpp"

#include <filesystem>

namespace waymark::io::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Packs : public testing::Test {
protected:
    std::string put(const std::string& name, std::string_view content) const {
        EXPECT_FALSE(writeFile(root + "/" + name, content));
        return root + "/" + name;
    }
    /// The level `gate` of a pack that has these members.
    LevelFile gate(const std::string& pack, const std::string& level = "") const {
        put("barrow/pack.json", R"({"name": "The Barrow", "levels": ["gate"], )" + pack + "}");
        return loadLevel(put("barrow/gate.json", levelWith(level)));
    }
    sim::Level goodGate(const std::string& pack, const std::string& level = "") const {
        const LevelFile file = gate(pack, level);
        return file ? *file.level : throw std::runtime_error(toText(file.diagnostics));
    }
    std::string zipOf(const std::map<std::string, std::string>& files) const {
        return put("made.waypack", *archiveOf(files, "made.waypack"));
    }

    const ScratchFolder scratch;
    const std::string root = scratch.path();
    const std::string picture = pngOf(Image::blank(8, 8));
    const std::string skeleton = R"("monsters": {"skeleton": {"health": 40, "speed": 1.2, "sprite": "art/s.png"}})";
    const std::string listsGate = R"({"levels": ["gate"]})";
};

template <class Kind>
std::vector<std::string> namesAmong(const std::vector<Kind>& kinds) {
    std::vector<std::string> names(kinds.size());
    std::ranges::transform(kinds, names.begin(), &Kind::name);
    return names;
}

TEST_F(Packs, ALevelStartsFromItsPackAndItsOwnKeysWin) {
    put("barrow/art/s.png", picture);
    const sim::Level level = goodGate(skeleton + R"(, "gold": 77, "lives": 3, "hit": {"cover": 0.1, "angle": 0.2})",
                                      R"("monsters": {"skeleton": {"health": 55}}, "lives": 9, "hit": {"angle": 0.5})");
    const sim::MonsterKind kind = named(level.rules.monsters, "skeleton");
    EXPECT_EQ(kind.health, 55);
    EXPECT_EQ(kind.speed, 1.2);
    EXPECT_EQ(pathIn(kind.folder, kind.sprite), root + "/barrow/art/s.png");
    EXPECT_EQ(std::tuple(level.gold, level.lives, level.rules.hit.cover, level.rules.hit.angle),
              std::tuple(77, 9, 0.1, 0.5));
    EXPECT_EQ(level.name, "gate");
}

TEST_F(Packs, ActsOnlyOnTheLevelsThatItListsHoweverTheyAreOpened) {
    goodGate(R"("gold": 77)");
    EXPECT_EQ(loadLevel(put("barrow/draft.json", levelWith(""))).level->gold, 200);
    EXPECT_EQ(parseLevel(levelWith(""), root + "/barrow/../barrow/gate.json").level->gold, 77);
    EXPECT_EQ(parseLevelIn(R"({"levels": ["gate"], "gold": 5})", levelWith(""), root + "/gate.json").level->gold, 5);
}

TEST_F(Packs, ALevelMayStillBeCalledPack) {
    EXPECT_TRUE(loadLevel(put("pack.json", levelWith(""))));
    EXPECT_TRUE(loadLevel(put("other.json", levelWith(""))));
    EXPECT_EQ(levelsIn({root})->size(), 2U);
}

TEST_F(Packs, GivesItsRulesetSpellsHeroAndOffer) {
    const std::string pack = R"("ruleset": "frontier", "spells": ["meteor"], "hero": {"health": 123},
                                "allow": ["cannon", "archer"])";
    sim::Level level = goodGate(pack);
    EXPECT_EQ(level.ruleset, "frontier");
    EXPECT_THAT(namesAmong(level.rules.spells), ElementsAre("meteor"));
    EXPECT_FALSE(level.hero);
    ASSERT_EQ(level.allow.size(), 2U);
    EXPECT_EQ(level.rules[level.allow[0]].name, "cannon");

    level = goodGate(pack, R"("ruleset": "classic", "spells": ["freeze"], "hero": {"at": [1, 1]})");
    EXPECT_EQ(level.ruleset, "classic");
    EXPECT_THAT(namesAmong(level.rules.spells), ElementsAre("freeze"));
    EXPECT_EQ(level.hero.value().health, 123);

    EXPECT_EQ(goodGate(R"("hero": {"at": [2, 1]})").hero.value().at, (Tile{2, 1}));
    EXPECT_FALSE(goodGate(R"("hero": {"at": [2, 1]})", R"("hero": null)").hero);
    EXPECT_THAT(toText(gate(R"("hero": {"at": [9, 9]})", R"("hero": {})").diagnostics), HasSubstr("off the map"));
}

TEST_F(Packs, AnErrorInThePackIsPlacedThere) {
    const Diagnostics errors = gate(R"("gold": "lots")").diagnostics;
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_EQ(errors[0].file, root + "/barrow/pack.json");
    EXPECT_EQ(errors[0].column, 52);
}

TEST_F(Packs, ASaveOpensWithoutItsPack) {
    put("barrow/art/s.png", picture);
    // The level's kind sorts before the pack's, and is numbered after it.
    const LevelFile level =
        gate(skeleton + R"(, "gold": 77, "max_tier": 1, "towers": {"archer": {"recolour": "#102030"}})",
             R"("monsters": {"aaa": {"base": "skeleton"}}, "waves": [{"groups": [
                                    {"monster": "skeleton"}, {"monster": "aaa"}]}])");
    ASSERT_TRUE(level) << toText(level.diagnostics);
    sim::Match match(sim::newGame(level.level, {}), {});
    match.runTo(60);
    const std::string text = gameText(saveOf(level, match));
    removeAll(root);
    const Loaded<GameFile> game = parseGame(text, "save.json");
    ASSERT_TRUE(game) << toText(game.diagnostics);
    EXPECT_EQ(game->level.level->maxTier, 1);
    EXPECT_EQ(named(game->level.level->rules.towers, "archer").recolour, 0x102030U);
    sim::Match again = startReplay(*game);
    EXPECT_EQ(playBack(*game, again), std::nullopt);
    EXPECT_EQ(gameText(*game), text);
    EXPECT_THAT(text, testing::Not(HasSubstr(root)));
}

TEST_F(Packs, AFileReadsAsItsFolderDidAndIsTheSameEachTime) {
    put("barrow/art/s.png", picture);
    put("barrow/art/draft.xcf", "layers");
    put("barrow/README.txt", "Enjoy.");
    goodGate(skeleton);
    const Loaded<Bundle> bundle = bundleOf(*loadPack(root + "/barrow"));
    EXPECT_THAT(bundle->leftOut, ElementsAre("art/draft.xcf"));
    ASSERT_FALSE(writeBundle(*bundle, root + "/a.waypack"));
    removeAll(root + "/barrow");
    EXPECT_THAT(*levelsIn({root + "/a.waypack"}), ElementsAre(root + "/a.waypack/gate.json"));
    EXPECT_EQ(named(loadLevel(root + "/a.waypack/gate.json").level->rules.monsters, "skeleton").health, 40);
    EXPECT_THAT(writePack(*loadPack(root + "/a.waypack"), root + "/b.waypack"), ElementsAre());
    EXPECT_EQ(*readFile(root + "/a.waypack"), *readFile(root + "/b.waypack"));
    EXPECT_THAT(mayWrite(root + "/a.waypack/gate.plan.json").value().message, HasSubstr("inside a .waypack"));
}

TEST_F(Packs, AZipMayHaveAnEnclosingFolderInAnySystemsSpelling) {
    for (const std::string folder : {"", "./", "barrow/", "my packs\\barrow\\"}) {
        const std::string file = zipOf({{folder + "pack.json", listsGate},
                                        {folder + "gate.json", levelWith("")},
                                        {"__MACOSX/barrow/._gate.json", "junk"}});
        EXPECT_THAT(levelsIn({file}).value, testing::Optional(ElementsAre(file + "/gate.json"))) << folder;
    }
}

TEST_F(Packs, ReachesNoFileOutsideItself) {
    const std::string outside = put("outside.png", picture);
    put("outside.json", levelWith(""));
    goodGate("");
    for (const std::string name : {"../outside.png", outside.c_str(), "..\\\\outside.png"}) {
        EXPECT_THAT(toText(gate(R"("map": ")" + name + '"').diagnostics), HasSubstr("leads outside")) << name;
        EXPECT_THAT(toText(gate("", R"("background": ")" + name + '"').diagnostics), HasSubstr("leads outside"));
    }
    EXPECT_THAT(toText(parsePack(R"({"levels": ["../outside"]})", root + "/barrow").diagnostics),
                HasSubstr("leads outside"));
    for (const std::string name : {"../gate.json", "/tmp/gate.json", "art/../../gate.json", "C:\\gate.json"}) {
        EXPECT_THAT(toText(loadPack(zipOf({{"pack.json", listsGate}, {name, "{}"}})).diagnostics),
                    HasSubstr("leads outside"));
    }
}

TEST_F(Packs, ALinkLeadsIntoAPackButNeverOutOfIt) {
    goodGate(R"("gold": 77)");
    std::error_code refused;
    std::filesystem::create_symlink(root + "/barrow/gate.json", root + "/shortcut.json", refused);
    if (refused == std::errc::function_not_supported) {
        GTEST_SKIP() << "MinGW's library makes no links";
    }
    EXPECT_EQ(loadLevel(root + "/shortcut.json").level->gold, 77);

    std::filesystem::create_symlink(put("outside.png", picture), root + "/barrow/link.png");
    std::filesystem::create_directory_symlink(root, root + "/barrow/up");
    for (const std::string name : {"link.png", "up/outside.png"}) {
        EXPECT_THAT(toText(gate(R"("map": ")" + name + '"').diagnostics), HasSubstr("leads outside")) << name;
        EXPECT_THAT(toText(gate("", R"("background": ")" + name + '"').diagnostics), HasSubstr("leads outside"));
    }
    goodGate("");
    std::filesystem::create_symlink(root + "/not-yet.json", root + "/barrow/gate.paths.json");
    EXPECT_THAT(toText(loadPack(root + "/barrow").diagnostics), HasSubstr("leads outside"));
    EXPECT_FALSE(loadLevel(root + "/barrow/gate.json"));
    removeAll(root + "/barrow");
    EXPECT_TRUE(fileExists(root + "/outside.png"));
}

TEST_F(Packs, IsRefusedPastItsLimits) {
    std::map<std::string, std::string> files{{"pack.json", listsGate}, {"gate.json", levelWith("")}};
    std::string bytes = *archiveOf(files, "");
    // The unpacked size in the first entry of the table of contents.
    bytes.replace(bytes.find("PK\x01\x02") + 24, 4, "\x01\x01\x01\x7f");
    EXPECT_THAT(toText(loadPack(put("big.waypack", bytes)).diagnostics), HasSubstr("limit of 256 MB"));
    EXPECT_THAT(toText(loadPack(put("cut.waypack", bytes.substr(0, 99))).diagnostics), HasSubstr("cut off"));
    while (files.size() <= archiveEntryLimit) {
        files.emplace(std::to_string(files.size()), "");
    }
    EXPECT_THAT(toText(loadPack(zipOf(files)).diagnostics), HasSubstr("2001 entries"));
    put("barrow/wide.png", pngOf(Image::blank(4097, 1)));
    EXPECT_THAT(toText(gate(R"("map": "wide.png")").diagnostics), HasSubstr("4097 by 1 pixels"));
}

TEST_F(Packs, SaysWhatIsWrongWithAPictureOrASound) {
    put("barrow/photo.png", "\xff\xd8\xff a JPEG under another name");
    put("barrow/tune.ogg", "OggS and then OpusHead");
    put("barrow/half.png", picture.substr(0, picture.size() - 20));
    EXPECT_THAT(toText(gate(R"("map": "photo.png")").diagnostics), HasSubstr("no PNG file"));
    EXPECT_THAT(toText(gate(R"("music": "tune.ogg")").diagnostics), HasSubstr("no Ogg Vorbis"));
    EXPECT_THAT(toText(gate(R"("music": "photo.png")").diagnostics), HasSubstr("must be a .ogg file"));
    EXPECT_THAT(toText(gate(R"("towers": {"archer": {"shot": "gone.png"}})").diagnostics), HasSubstr("is not there"));
    goodGate(R"("map": "half.png")");
    EXPECT_THAT(toText(bundleOf(*loadPack(root + "/barrow")).diagnostics), HasSubstr("damaged"));
}

TEST_F(Packs, TheStarterHasNoWarningAndReplacesNothing) {
    ASSERT_FALSE(writeStarterPack(root + "/Tomb"));
    const Loaded<Pack> pack = loadPack(root + "/Tomb");
    ASSERT_TRUE(pack) << toText(pack.diagnostics);
    EXPECT_EQ(pack->name, "Tomb");
    for (const std::string& level : pack->levels) {
        EXPECT_EQ(toText(diagnosticsOf(loadLevel(pack->pathOf(level)))), "");
    }
    EXPECT_TRUE(writeStarterPack(root + "/Tomb"));
}

TEST(Images, ShrinkByTheMeanOfWhatIsNotClear) {
    const Image image{2, 1, {200, 100, 0, 255, 0, 0, 255, 0}};
    EXPECT_THAT(resized(image, 1, 1).rgba, ElementsAre(200, 100, 0, 128));
}

TEST_F(Packs, TranslationsAndFontsAreCheckedAndGoIntoTheFile) {
    // A table of contents with one entry, which lies within the file.
    const std::string font = std::string("OTTO\0\1\0\0\0\0\0\0cmap\0\0\0\0\0\0\0\x1c\0\0\0\4data", 32);
    const auto errors = [&](const std::string& catalogue, const std::string& face) {
        put("barrow/words/de.po", catalogue);
        put("barrow/face.otf", face);
        gate(R"("translations": ["words/de.po"], "fonts": ["face.otf"])");
        return toText(packErrorsIn({root + "/barrow"}));
    };
    const std::string good = "msgid \"Gate\"\nmsgstr \"Tor\"\n";
    EXPECT_THAT(errors(good + "msgstr", font), HasSubstr("de.po:3:1: error"));
    EXPECT_THAT(errors(good, picture), HasSubstr("no TrueType or OpenType font"));
    EXPECT_THAT(errors(good, font.substr(0, 30)), HasSubstr("cut short"));
    ASSERT_EQ(errors(good, font), "");
    ASSERT_EQ(toText(writePack(*loadPack(root + "/barrow"), root + "/b.waypack")), "");
    EXPECT_EQ(loadPack(root + "/b.waypack")->phrasebooks.size(), 1U);
    EXPECT_EQ(readFile(root + "/b.waypack/face.otf").value, font);
    EXPECT_THAT(toText(gate(R"("fonts": ["../face.otf"])").diagnostics), HasSubstr("outside"));
}

} // namespace
} // namespace waymark::io::test
