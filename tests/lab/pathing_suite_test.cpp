#include "lab/pathing/checks.hpp"
#include "lab/pathing/stage.hpp"
#include "lab/pathing/suite.hpp"
#include "platform/folders.hpp"
#include "json/text.hpp"

#include <filesystem>
#include <gmock/gmock.h>
#include <pugixml.hpp>

namespace waymark::lab {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string fixture = WAYMARK_SOURCE_DIR "/tests/fixtures/pathing/meander";

/// A folder that holds a copy of the fixture and its baseline.
class Suite : public testing::Test {
protected:
    Suite() {
        write(level, *platform::readFile(fixture + ".json"));
        write(baseline, *platform::readFile(fixture + ".paths.json"));
    }

    static void write(const std::string& path, std::string_view text) { ASSERT_FALSE(platform::writeFile(path, text)); }

    static void edit(const std::string& path, std::string_view from, std::string_view to) {
        std::string text = *platform::readFile(path);
        ASSERT_THAT(text, HasSubstr(std::string(from)));
        write(path, text.replace(text.find(from), from.size(), to));
    }

    std::vector<LevelReport> run(Baselines mode = Baselines::Compare) const { return testLevels({folder}, mode); }

    std::vector<std::string> messages(Baselines mode = Baselines::Compare) const {
        std::vector<std::string> all;
        for (const LevelReport& report : run(mode)) {
            for (const PathingFailure& failure : report.failures) {
                all.push_back(failure.message);
            }
        }
        return all;
    }

    const platform::ScratchFolder scratch;
    const std::string folder = scratch.path();
    const std::string level = folder + "/deep/a.json";
    const std::string baseline = folder + "/deep/a.paths.json";
};

TEST_F(Suite, TheFixtureOfFormatOnePassesWithEveryKindOfTrip) {
    EXPECT_THAT(messages(), IsEmpty());
    // Six pairings, each plain and slowed; the hawk hunts and splits on two paths, and the blob splits two ways.
    EXPECT_EQ(run().at(0).trips, 6 * 2 + 2 * 2 + 2);
    // The snail takes 600 ticks for 10 tiles, and after 300 is one tile past the first corner.
    EXPECT_THAT(*platform::readFile(baseline),
                HasSubstr(R"("snail", "out": 600, "marks": [[150, 2.5, 0], [300, 4, 1])"));
}

TEST_F(Suite, YoungAreBornInARowWhereTheirParentDies) {
    const io::LevelFile file = io::loadLevel(level);
    const std::vector<Young> young = stagedYoung(*file.level, pairingsOf(*file.level).front(), 150);
    ASSERT_EQ(young.size(), 2U);
    EXPECT_EQ(young[0].feed()->position, (Vec2{4, 0.5}));
    EXPECT_EQ(young[1].feed()->position, (Vec2{4, 1}));
}

TEST_F(Suite, WaveCountsAndTimingLeaveTheBaselineAlone) {
    ASSERT_THAT(messages(Baselines::Update), IsEmpty());
    edit(level, R"("count": 2}, {"delay": 5)", R"("count": 40, "interval": 3}, {"monster": "moth"}, {"delay": 1)");
    EXPECT_THAT(messages(), IsEmpty());
    EXPECT_THAT(run(Baselines::Update).at(0).changes, testing::ElementsAre(testing::EndsWith("no route has changed")));
    EXPECT_FALSE(run(Baselines::Update).at(0).baselineWritten);
}

TEST_F(Suite, AMovedTokenFailsOnTheFirstTickThatDiffers) {
    edit(level, "[4, 3], [1, 3]", "[4, 4], [1, 4]");
    // The snail turned after 7 tiles, on tick 420.
    EXPECT_THAT(messages(), Contains(level + R"(: path "road", monster "snail": differs: tick 421: )"
                                             "expected (3.9833333, 3), actual (4, 3.0166667): "
                                             "token 2 was (4, 3) and is (4, 4); its exit tick was 600 and is 660"));
    EXPECT_THAT(messages(), Each(Not(HasSubstr("sky"))));
    EXPECT_EQ(platform::readFile(baseline).value, platform::readFile(fixture + ".paths.json").value);
    EXPECT_TRUE(run(Baselines::Update).at(0).baselineWritten);
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(Suite, SpeedSteeringAndHuntingAreGuarded) {
    for (const auto& [from, to, cause] :
         {std::tuple(R"("speed": 1})", R"("speed": 1.001})", "speed was 1 and is 1.001"),
          std::tuple("0.95", "0.96", "friction was 0.95 and is 0.96"),
          std::tuple(": 12,", ": 13,", "acceleration was 12 and is 13"),
          std::tuple(R"("hunts": 2)", R"("hunts": 3)", "hunts was 2 and is 3")}) {
        edit(level, from, to);
        EXPECT_THAT(messages(), AllOf(Not(IsEmpty()), Each(HasSubstr(cause))));
        edit(level, to, from);
    }
}

TEST_F(Suite, PositionsAreComparedWithinAMillionthOfATile) {
    edit(baseline, "[150, 2.5, 0]", "[150, 2.5000009, 0]");
    EXPECT_THAT(messages(), IsEmpty());
    edit(baseline, "2.5000009", "2.5000011");
    EXPECT_THAT(messages(), ElementsAre(HasSubstr("tick 150: expected (2.5000011, 0), actual (2.5, 0)")));
}

TEST_F(Suite, AnotherExitTickFails) {
    edit(baseline, R"("out": 600)", R"("out": 601)");
    EXPECT_THAT(messages(), ElementsAre(HasSubstr("its exit tick was 601 and is 600")));
}

TEST_F(Suite, ATripOnOneSideOnlyFails) {
    edit(level, R"("monster": "blob")", R"("monster": "grunt")");
    EXPECT_THAT(messages(),
                AllOf(Contains(HasSubstr(R"("grunt": new-trip)")), Contains(HasSubstr(R"("blob": lost-trip)"))));
}

TEST_F(Suite, AMissingBaselineAMissingLevelAndAnEmptyFolderFail) {
    std::filesystem::rename(baseline, folder + "/b.paths.json");
    EXPECT_THAT(messages(), ElementsAre(HasSubstr("no-baseline"), HasSubstr("b.paths.json: no-level")));
    EXPECT_FALSE(platform::fileExists(baseline));
    std::filesystem::remove(level);
    std::filesystem::remove(folder + "/b.paths.json");
    EXPECT_THAT(messages(Baselines::Update), ElementsAre(HasSubstr("no levels found")));
}

TEST_F(Suite, ADamagedBaselineIsNamedAndCanBeRewritten) {
    edit(baseline, R"({"speed": 1})", R"({"speed": 0})");
    EXPECT_THAT(messages(), ElementsAre(AllOf(HasSubstr("a.paths.json:"), HasSubstr("speed must be from 0.001"))));
    write(baseline, "<<<<<<< ours");
    EXPECT_THAT(messages(), ElementsAre(HasSubstr("a.paths.json:1:1: error")));
    EXPECT_THAT(messages(Baselines::Update), IsEmpty());
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(Suite, ANewerBaselineIsLeftUntouched) {
    write(baseline, R"({"format": 99})");
    EXPECT_THAT(messages(Baselines::Update), ElementsAre(HasSubstr("newer release")));
    EXPECT_EQ(*platform::readFile(baseline), R"({"format": 99})");
}

TEST_F(Suite, AFailedInvariantIsNeverWrittenAsTheBaseline) {
    // No file can hold a friction above 1, for which the bound on steering is below zero.
    io::LevelFile file = io::loadLevel(level);
    sim::Level broken = *file.level;
    broken.rules.monsters[indexOf(broken.waves[1].groups[0].monster)].friction = 1.5;
    file.level = std::make_shared<const sim::Level>(broken);
    const LevelReport report = testLevel(file, Baselines::Update);
    EXPECT_THAT(report.failures, Contains(testing::Field(&PathingFailure::fault, "late")));
    EXPECT_EQ(platform::readFile(baseline).value, platform::readFile(fixture + ".paths.json").value);
}

TEST_F(Suite, APlanIsHeldToItsExpect) {
    const std::string plan = folder + "/deep/a.plan.json";
    write(plan, R"({"expect": {"lives": 17}, "commands": [{"tick": 0, "do": "sell", "at": [0, 1]}]})");
    EXPECT_THAT(messages(), IsEmpty());
    EXPECT_THAT(run().at(0).notes, ElementsAre(HasSubstr("refused")));
    edit(plan, "17", "20");
    EXPECT_THAT(messages(), ElementsAre(HasSubstr("lives: expected 20, got 17")));
    edit(plan, "sell", "smell");
    EXPECT_THAT(messages(), ElementsAre(HasSubstr("a.plan.json:1:")));
}

TEST_F(Suite, ALevelsTextStaysTextInReports) {
    edit(level, R"("sky")", R"("../<b>&\uffff")");
    ASSERT_THAT(messages(Baselines::Update), IsEmpty());
    edit(level, "[9, 4]", "[9, 3]");
    if (platform::moveFile(level, folder + "/a\x1b.json")) {
        GTEST_SKIP() << "this system allows no control character in a file's name";
    }
    std::filesystem::rename(baseline, folder + "/a\x1b.paths.json");
    const std::vector<LevelReport> reports = run();
    const PathingFailure& failure = reports.at(0).failures.at(0);
    for (const std::string& xml : {junitText(reports), failure.svg}) {
        pugi::xml_document document;
        ASSERT_TRUE(document.load_string(xml.c_str()));
        EXPECT_FALSE(document.select_node("//b"));
        EXPECT_TRUE(document.select_node("//*[contains(text(), '../<b>&')]"));
        EXPECT_THAT(xml, Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\uffff"))));
    }
    EXPECT_THAT(junitText(reports), HasSubstr(R"(tests="1" failures="1")"));
    std::vector<std::string> taken;
    EXPECT_EQ(pictureName(failure, taken), "a_-____b__\uffff-hawk.svg");
    EXPECT_EQ(pictureName(failure, taken), "a_-____b__\uffff-hawk.2.svg");
    EXPECT_EQ(pictureName({.level = "Мост.json", .path = "北/1", .monster = "gnömë"}, taken), "Мост-北_1-gnömë.svg");
    // The name is cut at 120 bytes, which would be in the middle of the Ж.
    EXPECT_EQ(pictureName({.level = std::string(119, 'a') + "Ж.json"}, taken), std::string(119, 'a') + ".svg");
}

} // namespace
} // namespace waymark::lab
