// Keys that the player has moved, and how they are kept.
#include "io/profile.hpp"
#include "ui/typist.hpp"

#include <gmock/gmock.h>

namespace waymark::ui {
namespace {

class Rebinding : public testing::Test {
protected:
    std::vector<io::KeyBinding> stored() const { return io::Profile(home.path("waymark")).settings().keys; }

    Home home;
    Options battle = home.options(home.write("level.json", smallLevel("Lane")));
};

TEST_F(Rebinding, ANewKeyWorksShowsAndLastsAndTheOldOneDoesNothing) {
    {
        Typist typist(home.options());
        typist.choose({"settings", "keys", "key/tower_1"});
        typist.keys({"K"});
        typist.choose({"key/next_tower"});
        typist.keys({"F2"});
    }
    EXPECT_EQ(stored(), (std::vector<io::KeyBinding>{{"next_tower", "F2"}, {"tower_1", "K"}}));
    Typist typist(battle);
    typist.keys({"Up"});
    EXPECT_TRUE(typist.sees("F2: next tower"));
    EXPECT_TRUE(typist.sees(" K "));
    typist.cursorTo({3, 1});
    typist.keys({"1", "Enter"});
    EXPECT_EQ(typist.gold(), "200");
    typist.keys({"K", "Enter"});
    EXPECT_EQ(typist.gold(), "150");
}

TEST_F(Rebinding, AKeyInUseIsSwappedEvenWithAnArrow) {
    Typist typist(battle);
    typist.keys({"Escape"});
    typist.choose({"settings", "keys", "key/down"});
    typist.keys({"S"});
    EXPECT_TRUE(typist.sees("S was the key for “Sell”, which is now on ↓."));
    typist.keys({"S"});
    EXPECT_EQ(typist.focus(), "key/left");
    typist.keys({"Escape", "Escape", "Escape", "1", "Home", "Shift+Up", "S", "Enter", "Enter"});
    EXPECT_EQ(typist.gold(), "150");
    typist.keys({"Down"});
    EXPECT_TRUE(typist.quit().snapshot->towers.empty());
}

TEST_F(Rebinding, TheFixedKeysAreRefusedAndEscapeKeepsTheOldOne) {
    Typist typist(home.options());
    typist.choose({"settings", "keys", "key/sell"});
    for (const char* key : {"Tab", "Enter", "Delete", "F5", "Ctrl+K"}) {
        typist.keys({key});
        EXPECT_TRUE(typist.sees(std::string(key) + " has a use of its own"));
    }
    typist.keys({"Escape", "K"});
    EXPECT_EQ(typist.focus(), "key/sell");
    EXPECT_FALSE(home.has("waymark/settings.json"));
}

TEST_F(Rebinding, ResetLeavesAFileThatTheFirstReleaseReads) {
    Typist typist(home.options());
    typist.choose({"settings", "keys", "key/sell"});
    typist.keys({"K"});
    EXPECT_THAT(home.read("waymark/settings.json"), testing::HasSubstr(R"("format": 2)"));
    typist.choose({"reset-keys"});
    EXPECT_EQ(typist.gui().keys().bound("S"), "S");
    EXPECT_THAT(home.read("waymark/settings.json"), testing::HasSubstr(R"("format": 1)"));
    EXPECT_THAT(home.read("waymark/settings.json"), testing::Not(testing::HasSubstr("keys")));
}

TEST_F(Rebinding, ATypedFileIsTakenAsFarAsItMakesSenseAndNothingInItIsLost) {
    home.write("waymark/settings.json", R"({"music_volume": 0.5, "keys": [{"action": "sell", "key": "u"},
        {"action": "hint", "key": "Escape"}, {"action": "dance", "key": "J"}]})");
    Typist typist(home.options());
    EXPECT_TRUE(typist.sees("“dance”, which is no action"));
    EXPECT_TRUE(typist.sees("“hint” the key “Escape”"));
    EXPECT_EQ(typist.gui().keys().bound("S"), "U");
    EXPECT_EQ(typist.gui().keys().bound("U"), "S");
    EXPECT_EQ(typist.gui().keys().bound("H"), "H");
    typist.choose({"settings", "keys", "key/mark"});
    typist.keys({"L"});
    EXPECT_EQ(stored(), (std::vector<io::KeyBinding>{{"dance", "J"}, {"upgrade", "S"}, {"sell", "U"}, {"mark", "L"}}));
    EXPECT_EQ(io::Profile(home.path("waymark")).settings().musicVolume, 0.5);
}

TEST(LanguageSetting, ComesBeforeTheSystemsAndLasts) {
    const Home home;
    home.write("share/waymark/assets/languages/de.po", R"(msgid ""
msgstr "Language: de\n"

msgid "Settings"
msgstr "Einstellungen"
)");
    Options options = home.options();
    options.systemLanguages = {"de"};
    {
        Typist typist(options);
        typist.choose({"settings"});
        EXPECT_EQ(typist.app().windowTitle(), "Einstellungen - Waymark");
        typist.choose({"language", "language/en"});
        EXPECT_EQ(typist.app().windowTitle(), "Settings - Waymark");
    }
    Typist typist(options);
    typist.choose({"settings"});
    EXPECT_EQ(typist.app().windowTitle(), "Settings - Waymark");
    typist.choose({"language", "language/system"});
    EXPECT_EQ(typist.app().windowTitle(), "Einstellungen - Waymark");
}

} // namespace
} // namespace waymark::ui
