// Files that release 0.1 wrote. Each opens whole, and is written back with the same keys and values, so that 0.1 opens
// ours too.
#include "io/game/game_file.hpp"
#include "io/profile.hpp"
#include "lab/pathing/baseline.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

namespace waymark::io {
namespace {

const std::string folder = WAYMARK_SOURCE_DIR "/tests/released/format1/";

std::string stored(const std::string& name) {
    return platform::readFile(folder + "files/" + name).value.value();
}

/// No reader minds the order of a record's keys, and the hashes hold the kinds to theirs.
void expectStoredAs(const std::string& text, const std::string& name) {
    EXPECT_EQ(nlohmann::json::diff(nlohmann::json::parse(stored(name)), nlohmann::json::parse(text)).dump(), "[]")
        << name;
}

TEST(Format1, TheStarterLevelsPlanWinsAndRecordsTheSameReplay) {
    const LevelFile level = loadLevel(folder + "files/starter.json");
    ASSERT_EQ(toText(diagnosticsOf(level)), "");
    const auto plan = parsePlan(stored("starter.plan.json"), "plan", *level.level);
    ASSERT_TRUE(plan) << toText(plan.diagnostics);
    EXPECT_EQ(planText(*plan, *level.level), stored("starter.plan.json"));

    sim::Match match = startPlan(level.level, *plan);
    std::vector<Checkpoint> checkpoints;
    while (match.state().outcome == sim::Outcome::Running) {
        match.runTo(match.state().tick + 1);
        noteCheckpoint(checkpoints, match.state());
    }
    EXPECT_THAT(mismatches(plan->expect, resultOf(match)), testing::IsEmpty());
    expectStoredAs(gameText(replayOf(level, match, checkpoints)), "starter.replay.json");
}

TEST(Format1, ABaselineOpensWhole) {
    const auto baseline = lab::parseBaseline(stored("starter.paths.json"), "baseline");
    ASSERT_TRUE(baseline) << toText(baseline.diagnostics);
    EXPECT_EQ(lab::baselineText(*baseline), stored("starter.paths.json"));
}

TEST(Format1, ReplaysPlayToEveryHash) {
    for (const std::string name : {"starter.replay.json", "everything.replay.json"}) {
        const auto replay = parseGame(stored(name), name);
        ASSERT_TRUE(replay) << toText(replay.diagnostics);
        EXPECT_EQ(replay->simulation, sim::simulationVersion) << "or no hash is compared";
        sim::Match match = startReplay(*replay);
        EXPECT_EQ(playBack(*replay, match), std::nullopt);
        EXPECT_EQ(resultText(resultOf(match)), resultText(replay->result));
        expectStoredAs(gameText(*replay), name);
    }
}

// In one the hero has fallen, and in the other he fights on his way somewhere.
TEST(Format1, SavesFromMidBattlePlayOnToTheSameEnd) {
    for (const std::string name : {"everything", "siege"}) {
        const auto save = parseGame(stored(name + ".save.json"), name);
        ASSERT_TRUE(save) << toText(save.diagnostics);
        expectStoredAs(gameText(*save), name + ".save.json");
        sim::Match match = resumeSave(*save);
        match.runTo(defaultTickLimit);
        Result result = resultOf(match);
        result.refused = result.refused.value() + save->result.refused.value();
        EXPECT_EQ(resultText(result) + '\n', stored(name + ".resumed.txt"));
    }
}

TEST(Format1, AProfileKeepsEveryStarAndSetting) {
    const std::filesystem::path copy = testing::TempDir() + "waymark-format1-profile";
    std::filesystem::remove_all(copy);
    std::filesystem::copy(folder + "profile", copy);
    const Profile profile(copy.string());
    EXPECT_THAT(profile.notices(), testing::IsEmpty());

    const auto figuresOf = [&](const std::string& level) {
        const LevelRecord record = profile.recordOf(level);
        return std::tuple(record.easy, record.normal, record.hard, record.bestWave);
    };
    EXPECT_THAT(figuresOf("first-bend"), testing::FieldsAre(3, 2, 1, 17));
    EXPECT_THAT(figuresOf("tall-grass"), testing::FieldsAre(0, 3, 0, 0));
    EXPECT_THAT(figuresOf("ogres-ford"), testing::FieldsAre(1, 0, 0, 204));

    const Settings& settings = profile.settings();
    EXPECT_THAT(std::tuple(settings.musicVolume, settings.soundVolume, settings.interfaceScale),
                testing::FieldsAre(0.35, 0.8, 1.1));
    EXPECT_TRUE(settings.fullScreen && settings.reducedMotion && settings.pauseBetweenWaves && settings.openAllLevels);
    EXPECT_FALSE(settings.pauseUnfocused);
    std::filesystem::remove_all(copy);
}

} // namespace
} // namespace waymark::io
