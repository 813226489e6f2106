// The real program on other people's keyboards and desktops, and when the system ends it.
#include "client/display.hpp"
#include "client/speaker.hpp"

namespace waymark::ui {
namespace {

class System : public OnADisplay {
protected:
    std::string outputOf(std::vector<std::string> words) {
        Child child(std::move(words), home.path("output"));
        EXPECT_EQ(exitStatusOf(child), 0);
        return home.read("output");
    }

    /// The window's name, place and size.
    std::string windowOnceOpen() {
        return outputOf({"xdotool", "search", "--sync", "--onlyvisible", "--name", " - Waymark$", "getwindowgeometry"});
    }

    const std::string level = home.write(
        "lane.json",
        replaced(replaced(replaced(smallLevel("Lane"), R"(["sling"])", R"(["a", "b", "c", "sling"])"), R"("towers": {)",
                          R"("towers": {"a": {"base": "sling"}, "b": {"base": "sling"}, "c": {"base": "sling"},)"),
                 "200", "900"));
};

TEST_F(System, HotkeysWorkOnEachKeyboardAndDoNotRepeatAndASignalSavesTheGame) {
    struct Case {
        std::string layout;
        std::string undoKey; ///< X's number for the key.
        int signal = 0;
    };
    for (const Case& each : {Case{"fr", "25", SIGTERM}, Case{"de", "29", SIGHUP}, Case{"ru", "52", SIGINT}}) {
        platform::removeAll(home.path("waymark"));
        outputOf({"setxkbmap", each.layout});
        Child game({WAYMARK_PROGRAM, level, "--size", "1024x600"});
        windowOnceOpen();
        Home twinHome;
        Player twin(twinHome.options(level), {1024, 600});
        const Point at = twin.pointAt({3, 3});
        const std::string four = "13";
        const std::string upgrade = "30";
        outputOf({"xdotool", "search", "--name", "Waymark$", "windowfocus", "mousemove", "--window", "%1",
                  std::to_string(static_cast<int>(at.x)), std::to_string(static_cast<int>(at.y))});
        outputOf({"xdotool", "key", four, "click", "1", "click", "1", "key", upgrade, upgrade, "keydown", each.undoKey,
                  "sleep", "1", "keyup", each.undoKey});
        waitUntil("the first save", [&] { return home.has("waymark/saves"); });
        game.send(each.signal);
        EXPECT_EQ(exitStatusOf(game), 0);
        const io::GameFile saved = latestSaveIn(home.path("waymark"));
        ASSERT_EQ(saved.snapshot->towers.size(), 1) << each.layout;
        EXPECT_EQ(saved.snapshot->rules()[saved.snapshot->towers[0].kind].name, "sling2") << each.layout;
    }
}

TEST_F(System, FullScreenFillsOneOfTwoMonitors) {
    outputOf({"xrandr", "--setmonitor", "left", "900/200x700/200+0+0", "screen"});
    outputOf({"xrandr", "--setmonitor", "*right", "700/200x500/200+900+0", "none"});
    home.write("waymark/settings.json", R"({"full_screen": true})");
    const Child game({WAYMARK_PROGRAM, level, "--size", "400x300"});
    waitUntil("full screen", [&] { return windowOnceOpen().find("700x500") != std::string::npos; });
    EXPECT_NE(windowOnceOpen().find("Position: 900,0"), std::string::npos);
}

TEST_F(System, ADesktopThatTellsNoSizeStillGetsAWindow) {
    startDisplay({"-extension", "RANDR"});
    home.write("waymark/settings.json", R"({"full_screen": true})");
    const Child game({WAYMARK_PROGRAM, level});
    waitUntil("full screen", [&] { return windowOnceOpen().find("1600x1600") != std::string::npos; });
}

TEST(Sound, StaysOnThroughTheAudioLibrarysWarnings) {
    const std::string warning = "miniaudio WARNING: Failed to open library: libpulse.so\n";
    EXPECT_FALSE(client::tellsOfFailure(warning));
    EXPECT_TRUE(client::tellsOfFailure(warning + "Failed to initialize audio device or engine\n"));
    EXPECT_TRUE(client::tellsOfFailure("Failed to open the audio device\n"));
}

} // namespace
} // namespace waymark::ui
