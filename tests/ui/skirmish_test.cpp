#include "ui/skirmish/skirmish_dialog.hpp"

#include "io/edit/level_edit.hpp"
#include "io/edit/value_edit.hpp"
#include "platform/clock.hpp"
#include "ui/atlas.hpp"
#include "ui/author.hpp"
#include "ui/play/difficulty.hpp"
#include "ui/skirmish/shelf.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

namespace waymark::ui {
namespace {

using testing::HasSubstr;

constexpr lab::Recipe sharedRecipe{.seed = 77, .size = lab::MapSize::Small, .region = sim::Region::Desert};

/// What the generator gives, less its search.
lab::Generated madeAtOnce(const lab::Recipe& recipe, const std::string& code) {
    return {.text = io::withValue(io::withSetting(lab::outlineOf(recipe), "code", code), {"par"},
                                  R"({"lives": 19, "gold": 1234})"),
            .plan = R"({"commands": []})"};
}

class Skirmish : public testing::Test {
protected:
    static void paste(Player& player, const std::string& text) {
        player.send({{.type = Player::Type::Text, .text = text}});
        player.send({});
    }

    Home home;
    const SkirmishShelf shelf{home.path("waymark")};
    const std::string code = lab::codeOf(sharedRecipe);
    const std::string name = io::sketchOf(lab::outlineOf(sharedRecipe)).name;
};

TEST_F(Skirmish, TheOptionsAndTheCodeFollowEachOther) {
    Author player(home.options());
    player.click("skirmish");
    player.type("code", code.substr(0, 4));
    EXPECT_FALSE(player.sees("letters and digits") || player.widget("play-skirmish").enabled);
    paste(player, code.substr(4) + "\n");
    EXPECT_TRUE(player.sees(name));
    player.clickAll({"size/2", "region/2", "routing/1", "length/0", "grade/3"});
    EXPECT_EQ(lab::readCode(player.textOn("code")).recipe,
              (lab::Recipe{77, lab::MapSize::Large, sim::Region::Snow, sim::Routing::Open, lab::Length::Short,
                           lab::Grade::Brutal}));
    player.click("another");
    const lab::Recipe other = lab::readCode(player.textOn("code")).recipe.value();
    EXPECT_NE(other.seed, 77U);
    EXPECT_EQ(other.grade, lab::Grade::Brutal);
}

TEST_F(Skirmish, ABadCodeSaysWhyAndCannotBePlayed) {
    Author player(home.options());
    player.click("skirmish");
    paste(player, replaced(code, "-", "-7"));
    EXPECT_TRUE(player.sees("mistyped"));
    EXPECT_FALSE(player.widget("play-skirmish").enabled);
    paste(player, lab::codeOf(sharedRecipe, lab::generatorVersion + 1));
    EXPECT_TRUE(player.sees("from a newer generator"));
    player.click("code");
    player.press("Escape");
    EXPECT_TRUE(player.widget("play-skirmish").enabled);
}

TEST_F(Skirmish, AKeptLevelOpensAtOnceWithItsParRecordAndSave) {
    ASSERT_FALSE(shelf.keep(code, madeAtOnce(sharedRecipe, code)));
    home.write("waymark/progress.json", R"({"levels": [{"level": "skirmish/)" + code +
                                            R"(", "normal": 3, "best": {"lives": 20, "gold": 900}}]})");
    for (const bool saved : {false, true}) {
        Player player(home.options());
        player.click("skirmish");
        player.click("page/2");
        EXPECT_THAT(player.screenText(), HasSubstr(parText({19, 1234})));
        EXPECT_THAT(player.screenText(), HasSubstr(parText({20, 900}) + " · par met"));
        player.click("play-skirmish");
        EXPECT_EQ(player.has("resume"), saved);
        player.click(saved ? "resume" : "play");
        player.press("Space");
        player.press("Enter");
        player.wait(0.2);
        EXPECT_EQ(player.quit().level.level->code, code);
    }
}

TEST_F(Skirmish, ALevelOfAnotherVersionStillOpensIfItIsKept) {
    const std::string foreign = lab::codeOf(sharedRecipe, lab::generatorVersion + 1);
    ASSERT_FALSE(shelf.keep(foreign, madeAtOnce(sharedRecipe, foreign)));
    Player player(home.options());
    player.click("skirmish");
    paste(player, " " + foreign + "\r\n");
    player.click("play-skirmish");
    EXPECT_TRUE(player.sees("Who is coming") && player.sees(name));
}

TEST_F(Skirmish, ADamagedFileIsSetAside) {
    home.write("waymark/skirmish/" + code + ".json", "{ my notes");
    EXPECT_FALSE(shelf.find(code));
    ASSERT_FALSE(shelf.keep(code, madeAtOnce(sharedRecipe, code)));
    EXPECT_TRUE(shelf.find(code));
    EXPECT_EQ(home.read("waymark/skirmish/" + code + ".json.damaged-1"), "{ my notes");
    EXPECT_THAT(shelf.codes(), testing::ElementsAre(code));
}

TEST_F(Skirmish, MakingTheDailyCanBeCancelledAndLeavesNothing) {
    const std::string before = lab::codeOf(lab::dailyRecipe(platform::today()));
    Player player(home.options());
    player.click("daily");
    EXPECT_THAT(player.textOn("code"), testing::AnyOf(before, lab::codeOf(lab::dailyRecipe(platform::today()))));
    player.click("play-skirmish");
    EXPECT_TRUE(player.sees("Proving"));
    player.press("Escape");
    player.send({});
    EXPECT_TRUE(player.has("play-skirmish") && !player.has("cancel-making"));
    EXPECT_FALSE(home.has("waymark/skirmish"));
}

TEST_F(Skirmish, ALevelIsMadeOnceAndThenKept) {
    const Atlas atlas;
    const RoughMeasure measure;
    Gui gui(atlas, measure);
    Shell shell(home.options(), gui);
    std::atomic<int> made = 0;
    shell.push(skirmishDialog(shell, SkirmishPage::Custom, [&](const lab::Recipe& recipe, const lab::Labour&) {
        ++made;
        return madeAtOnce(recipe, lab::codeOf(recipe));
    }));
    shell.settle();
    const auto frame = [&](const std::string& key) {
        shell.screens().back()->update(0);
        gui.frame({{1280, 720}, 0, {{.type = InputEvent::Type::Key, .text = key}}}, 1, [&] {
            shell.screens().back()->layOut(gui);
            shell.settle();
        });
    };
    for (int visit = 0; visit < 2; ++visit) {
        for (frame("Enter"); gui.find("play") == nullptr; frame("A")) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        frame("Escape");
    }
    EXPECT_EQ(made, 1);
    ASSERT_EQ(shelf.codes().size(), 1U);
    EXPECT_TRUE(home.has("waymark/skirmish/" + shelf.codes().front() + ".plan.json"));
}

TEST_F(Skirmish, NoTextIsClippedInTheSmallestWindow) {
    Options options = home.options();
    options.seed = 1;
    Player player(options, {1024, 576});
    for (const char* id : {"skirmish", "another", "routing/1", "page/1", "days/next", "page/2"}) {
        player.click(id);
        for (const Gui::Label& label : player.gui().labels()) {
            EXPECT_FALSE(label.shortened) << id << ": " << label.text;
        }
    }
}

} // namespace
} // namespace waymark::ui
