// Drafting waves and tuning, in the editor.
#include "io/edit/level_edit.hpp"
#include "ui/author.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <optional>
#include <string>
#include <thread>

namespace waymark::ui {
namespace {

using testing::HasSubstr;

class EditorAssist : public testing::Test {
protected:
    Author& open(const std::string& text) {
        home.write("lane.json", text);
        author_.emplace(editing(home, "lane.json"));
        author_->click("tab/2");
        return *author_;
    }
    std::string saved() {
        author_->control("S");
        return home.read("lane.json");
    }
    void awaitTuning() {
        author_->click("start-tuning");
        while (author_->sees("Finding where")) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            author_->send({});
        }
    }

    Home home;
    /// One sure shot of 30 at one snail of 10 health.
    const std::string duel = R"({"format": 2, "kind": "level", // Mine.
  "code": "14900-00292",
  "map": [",,o,,", "S###E"], "gold": 10, "lives": 1, "allow": ["big"],
  "towers": {"big": {"cost": 10, "range": 3, "damage": 30, "reload": 99, "accuracy": 9}},
  "monsters": {"snail": {"health": 10, "speed": 4}},
  "waves": [{"monster": "snail", "delay": 0.5} /* Slow. */]
})";

private:
    std::optional<Author> author_;
};

TEST_F(EditorAssist, DraftedWavesKeepCommentsAndAreOneStepToUndo) {
    Author& author = open(duel);
    author.clickAll({"draft-waves", "length/2", "other-waves", "cancel-drafting"});
    EXPECT_FALSE(author.widget("undo").enabled);
    author.clickAll({"draft-waves", "use-waves"});
    EXPECT_TRUE(author.sees("Ready to play: 1 route, 11 waves"));
    EXPECT_THAT(saved(), testing::AllOf(HasSubstr("// Mine."), HasSubstr("/* Slow. */"),
                                        HasSubstr(R"("snail", "count")"), testing::Not(HasSubstr("code"))));
    author.click("undo");
    EXPECT_EQ(saved(), duel);
}

TEST_F(EditorAssist, BrokenWavesCanBeReplacedButABrokenMapMustBeMended) {
    Author& author = open(replaced(duel, R"("monster": "snail")", R"("monster": "snale")"));
    EXPECT_FALSE(author.widget("tune").enabled);
    author.clickAll({"draft-waves", "use-waves"});
    EXPECT_TRUE(author.widget("tune").enabled);
    Author& other = open(replaced(duel, "S###E", "S#^#E"));
    other.click("draft-waves");
    EXPECT_TRUE(other.sees("errors outside its waves"));
    EXPECT_FALSE(other.has("use-waves"));
}

TEST_F(EditorAssist, TuningSetsHealthAndParAsOneStep) {
    Author& author = open(duel);
    author.clickAll({"tune", "start-tuning", "cancel-tuning"});
    EXPECT_FALSE(author.widget("undo").enabled);
    author.clickAll({"tune", "grade/0"});
    awaitTuning();
    author.click("apply-tuning");
    const std::string tuned = saved();
    EXPECT_THAT(tuned, testing::AllOf(HasSubstr("// Mine."), HasSubstr("/* Slow. */")));
    const auto level = io::parseLevel(tuned, "lane.json").level;
    EXPECT_NEAR(level->waves[0].groups[0].healthScale, 3 / 1.9, 0.05);
    EXPECT_EQ(level->par, (sim::Par{1, 10}));
    EXPECT_EQ(level->code, "");
    author.click("undo");
    EXPECT_EQ(saved(), duel);
}

TEST_F(EditorAssist, ALevelThatCannotBeTunedIsLeftAlone) {
    Author& author = open(replaced(duel, R"("gold": 10)", R"("gold": 0)"));
    author.click("tune");
    awaitTuning();
    EXPECT_TRUE(author.sees("It cannot be tuned"));
    EXPECT_FALSE(author.has("apply-tuning"));
}

} // namespace
} // namespace waymark::ui
