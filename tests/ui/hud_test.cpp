// What the interface over a battle says, where it could mislead.
#include "ui/play/hud.hpp"
#include "ui/player.hpp"
#include "ui/text/words.hpp"

#include <map>

namespace waymark::ui {
namespace {

class HudText : public testing::Test {
protected:
    Options optionsFor(const std::string& text) const { return home.options(home.write("level.json", text)); }
    /// The small level with other waves, and enough lives for any.
    static std::string withWaves(const std::string& waves, const std::string& monsters = "") {
        const std::string text = replaced(replaced(smallLevel("Trial"), "\"lives\": 4", "\"lives\": 9999"),
                                          "\"monsters\": {", "\"monsters\": {" + monsters);
        return text.substr(0, text.find("\"waves\"")) + "\"waves\": [" + waves + "]}";
    }
    static std::string waveOfKinds(int count) {
        std::string monsters;
        std::string groups;
        for (int index = 0; index < count; ++index) {
            const std::string name = "\"m" + std::to_string(index) + "\"";
            monsters += name + R"(: {"base": "imp"},)";
            groups += "{\"monster\": " + name + "},";
        }
        return withWaves(R"({"message": "Look out.", "groups": [)" + groups + "]}", monsters);
    }

    Home home;
};

TEST_F(HudText, EachFireModeGivesItsExpectedDamage) {
    Player player(optionsFor(smallLevel("Trial", R"("hit": {"distance": 0.4, "rapid": 0.25, "rapid_reload": 0.5},)")));
    player.build({3, 1});
    player.clickTile({3, 1});
    // Accuracy 2 is 1.6 at half range: every shot of 10 hits when aimed, and 0.4 of twice as many when rapid.
    for (const auto& [id, words] : {std::pair("fire/aimed", "20 a second"), {"fire/rapid", "16 a second"}}) {
        player.hover(player.pointOn(id));
        player.wait(1);
        EXPECT_TRUE(player.sees(words)) << player.screenText();
    }
}

TEST_F(HudText, AClickReadsAMonsterAndOnlyAShiftClickMarksIt) {
    for (const bool shift : {false, true}) {
        Player player(optionsFor(smallLevel("Trial")));
        player.click("start");
        player.wait(1);
        const Point monster = player.pointAt({1, 1.9});
        player.send(
            {{InputEvent::Type::Press, monster}, {.type = InputEvent::Type::Release, .at = monster, .shift = shift}});
        EXPECT_TRUE(player.sees("Answered by"));
        EXPECT_EQ(player.sees("Marked"), shift);
    }
}

TEST(Upgrade, IsCalledBetterOnlyWhereItIs) {
    const auto level = io::parseLevel(R"({"map": ["S#E", "..."], "waves": [{"monster": "grunt"}], "towers": {
        "a": {"cost": 1, "range": 3, "damage": 14, "reload": 1, "turn": 90, "effects": [
              {"type": "slow", "amount": 0.3, "duration": 2}, {"type": "splash", "radius": 1}]},
        "b": {"cost": 1, "range": 4, "damage": 12, "reload": 0.5, "turn": 90, "hurts": "ground", "effects": [
              {"type": "slow", "amount": 0.5, "duration": 1}, {"type": "bonus", "against": "armed", "factor": 0.5}]}}})",
                                      "level")
                           .level;
    ASSERT_TRUE(level);
    const auto trends = [&](const char* from, const char* to) {
        const auto kind = [&](const char* name) {
            return level->rules[*sim::findNamed<sim::TowerKindId>(level->rules.towers, name)];
        };
        std::map<std::string, Trend> found;
        for (const Fact& change : changesOf(kind(from), kind(to), level->rules)) {
            found[change.label] = change.trend;
        }
        return found;
    };
    std::map<std::string, Trend> expected{
        {"Damage", Trend::Worse}, {"Reload", Trend::Better}, {"Range", Trend::Better},           {"Hits", Trend::Worse},
        {"Slows", Trend::Mixed},  {"Splash", Trend::Worse},  {"Against the armed", Trend::Worse}};
    EXPECT_EQ(trends("a", "b"), expected);
    for (auto& [label, trend] : expected) {
        trend = trend == Trend::Better ? Trend::Worse : trend == Trend::Worse ? Trend::Better : trend;
    }
    EXPECT_EQ(trends("b", "a"), expected);
}

TEST_F(HudText, AFigureThatAnUpgradeLowersIsNotGreen) {
    Player player(optionsFor(replaced(smallLevel("Trial"), "\"damage\": 20", R"("damage": 8, "range": 5)")));
    player.build({3, 3});
    player.clickTile({3, 3});
    player.hover(player.pointOn("upgrade/sling2"));
    std::map<std::string, Colour> colours;
    for (const DrawList::Item& item : player.app().frame({player.size}).items) {
        if (const auto* text = std::get_if<DrawList::Text>(&item)) {
            colours[text->utf8] = text->style.colour;
        }
    }
    EXPECT_EQ(colours.at("→ 8"), style::alarm);
    EXPECT_EQ(colours.at("→ 5 tiles"), palette::good);
}

TEST_F(HudText, EveryKindOfAWaveCanBeSeen) {
    for (const Point size : {Point{1024, 600}, {1280, 720}}) {
        Player eight(optionsFor(waveOfKinds(8)), size);
        for (int index = 0; index < 8; ++index) {
            EXPECT_NO_THROW(eight.pointOn("preview/m" + std::to_string(index)));
        }
        EXPECT_TRUE(eight.sees("Look out."));

        Player thirty(optionsFor(waveOfKinds(30)), size);
        thirty.click("preview-more");
        for (int index = 0; index < 30; ++index) {
            EXPECT_NO_THROW(thirty.pointOn("wave-list/m" + std::to_string(index)));
        }
    }
}

TEST_F(HudText, ALongMessageIsWholeBeforeItsWaveAndInItsBanner) {
    for (const int sentences : {4, 50}) {
        std::string message;
        for (int count = 0; count < sentences; ++count) {
            message += "Build well back from the road here. ";
        }
        message += "That is all.";
        Player player(optionsFor(withWaves(R"({"monster": "imp", "message": ")" + message + "\"}")), {1024, 600});
        for (const bool started : {false, true}) {
            EXPECT_TRUE(player.sees(message)) << player.screenText();
            for (const Gui::Label& label : player.gui().labels()) {
                EXPECT_TRUE((Rect{0, 0, 1024, 600}).holds(label.pixels)) << label.text;
            }
            if (!started) {
                player.click("start");
                player.wait(3);
            }
        }
    }
}

TEST(Endless, NeverSaysThatAWaveIsTheLastAndSaysHowHealthGrows) {
    const auto level = io::parseLevel(R"({"map": ["S#E", "..."], "waves": [{"monster": "grunt", "message": "Hello."},
        {"monster": "grunt", "message": "The last wave."}]})",
                                      "level")
                           .level;
    EXPECT_EQ(messageOf(sim::newGame(level), 1), "The last wave.");
    const sim::State state = sim::newGame(level, {.difficulty = sim::Difficulty::Hard, .endless = true});
    EXPECT_EQ(messageOf(state, 0), "Hello.");
    EXPECT_EQ(messageOf(state, 1), "");
    EXPECT_EQ(messageOf(state, 3), "Health ×1.32, and rising."); // 1.15 squared.
    // 1.25 x 1.15 to the 147th is the first to pass a thousand million.
    EXPECT_TRUE(messageOf(state, 147).ends_with("and rising."));
    EXPECT_EQ(messageOf(state, 148), "Health ×836M: they grow no tougher.");
    EXPECT_EQ(messageOf(state, 900), messageOf(state, 148));
}

TEST_F(HudText, WaveNumbersOnTheTimelineNeverTouch) {
    std::string waves;
    for (int wave = 0; wave < 400; ++wave) {
        waves += R"({"monster": "imp", "delay": 0.1},)";
    }
    Player player(optionsFor(withWaves(waves)));
    player.click("speed/16");
    player.click("start");
    player.waitFor("400/400");
    std::vector<Gui::Label> numbers;
    for (const Gui::Label& label : player.gui().labels()) {
        if (player.widget("timeline").pixels.contains(label.pixels.centre())) {
            numbers.push_back(label);
        }
    }
    ASSERT_GT(numbers.size(), 3U);
    ASSERT_EQ(numbers.back().text.size(), 3U);
    for (std::size_t index = 1; index < numbers.size(); ++index) {
        EXPECT_GT(numbers[index].pixels.x, numbers[index - 1].pixels.right() + 3) << numbers[index].text;
    }
}

TEST_F(HudText, TheCountdownAndTheCallAgree) {
    Player player(optionsFor(smallLevel("Trial")));
    player.click("start");
    player.wait(2.2);
    for (int step = 0; step < 25; ++step) {
        ASSERT_TRUE(player.sees("Call +"));
        const std::string text = player.screenText();
        const std::size_t reward = text.find("Call +") + std::string_view("Call +").size();
        EXPECT_TRUE(player.sees("in " + text.substr(reward, text.find(' ', reward) - reward) + " s")) << text;
        player.wait(0.25);
    }
}

TEST(Hotkeys, OfABuiltInKindAreTheSameInEveryLevel) {
    const auto keysOf = [](const std::string& more) {
        return Hotkeys(*io::parseLevel(R"({"map": ["S#E", "..."], "waves": [{"monster": "grunt"}],
            "towers": {"own": {"base": "archer"}}, )" +
                                           more + "}",
                                       "level")
                            .level);
    };
    using Keys = std::map<std::size_t, std::string>;
    EXPECT_EQ(keysOf(R"("allow": ["archer", "frost"])").cards, (Keys{{0, "1"}, {1, "3"}}));
    EXPECT_EQ(keysOf(R"("allow": ["own", "frost", "cannon"])").cards, (Keys{{0, "7"}, {1, "3"}, {2, "2"}}));
    EXPECT_EQ(keysOf(R"("allow": ["own"])").cards, (Keys{{0, "1"}}));
    EXPECT_EQ(keysOf(R"("spells": ["freeze"])").spells, (Keys{{0, "W"}}));
}

} // namespace
} // namespace waymark::ui
