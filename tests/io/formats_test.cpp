// Which format a file is written in, how it tells its kind, and migration.
#include "io/edit/level_sketch.hpp"
#include "io/stored_file.hpp"
#include "io/support.hpp"
#include "json/json_edit.hpp"
#include "json/tables.hpp"

namespace waymark::io::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string harmlessTower = R"("towers": {"post": {"cost": 1, "range": 2, "hurts": "nothing"}})";

std::string saveTextOf(const std::string& members, const sim::Setup& setup = {}) {
    const LevelFile file = parsed(levelWith(members));
    return gameText(saveOf(file, startPlan(file.level, {.setup = setup})));
}

TEST(Formats, WhatUsesNothingNewIsWrittenAsFormat1WithNoKind) {
    EXPECT_THAT(saveTextOf(""), StartsWith("{\n  \"format\": 1,\n  \"simulation\": 1,\n"));
    EXPECT_THAT(planText({}, levelOf("")), StartsWith("{\n  \"format\": 1,\n  \"seed\": 1,\n"));
}

TEST(Formats, AnythingNewMakesItFormat2WithAKind) {
    EXPECT_THAT(planText({.setup = {.health = 2}}, levelOf("")),
                StartsWith("{\n  \"format\": 2,\n  \"kind\": \"plan\",\n"));
    for (const std::string& text : {saveTextOf("", {.health = 2}), saveTextOf(harmlessTower),
                                    saveTextOf(R"("format": 2)"), saveTextOf(R"("kind": "level")")}) {
        EXPECT_THAT(text, StartsWith("{\n  \"format\": 2,\n  \"kind\": \"save\",\n"));
        const auto save = parseGame(text, "save.json");
        ASSERT_TRUE(save) << toText(save.diagnostics);
        EXPECT_EQ(gameText(*save), text);
    }
}

TEST(Formats, NewKeysWorkWithNoHeaderOrAnOldOne) {
    for (const std::string header : {"", R"("format": 1,)", R"("format": 2,)", R"("Kind": "Plan",)"}) {
        const auto plan = parsePlan("{" + header + R"("health": 2})", "plan.json", levelOf(""));
        ASSERT_TRUE(plan) << toText(plan.diagnostics);
        EXPECT_EQ(plan->setup.health, 2);
    }
    EXPECT_EQ(parsed(levelWith(R"("format": 1,)" + harmlessTower)).format, 2);
}

TEST(Formats, AKindThatIsGivenCountsBeforeTheKeys) {
    EXPECT_EQ(kindOfText(R"({"kind": "save", "simulation": 1, "comm)"), FileKind::Save);
    EXPECT_EQ(kindOfText(R"({"kind": "ruleset", "waves": 1})"), FileKind::Ruleset);
    expectFault({R"(@{"kind": "plan"})", "this is a plan, not a level"}, errorsOf);
    expectLevelFaults({{R"("kind": @"levle")", R"(did you mean "level"?)"}, {R"("format": @3)", "newer release"}});
}

TEST(Formats, WordsPastTheEndOfAFormatAreOfTheNext) {
    constexpr std::array<std::size_t, 2> ends{2, 3};
    EXPECT_EQ(formatOfWord(1, ends), 1);
    EXPECT_EQ(formatOfWord(2, ends), 2);
    EXPECT_EQ(formatOfWord(3, ends), 3);
    EXPECT_EQ(formatOfWord(9, {}), 1);
}

TEST(Formats, TheEditorSavesAHeaderOnlyWhereOneIsCalledFor) {
    const std::string old = levelWith("");
    EXPECT_EQ(textToSave(parsed(old)), old);
    const std::string bare = levelWith(harmlessTower);
    const std::string headed = R"({"format": 2, "kind": "level", )" + bare.substr(1);
    EXPECT_EQ(textToSave(parsed(bare)), headed);
    EXPECT_EQ(textToSave(parsed(R"({"format": 1, )" + bare.substr(1))), headed);
    EXPECT_EQ(textToSave(parsed(headed)), headed);
}

TEST(Keys, OneFromAnotherGameOrAnotherDepthIsPointedHome) {
    expectLevelFaults({
        {R"("monsters": {"imp": {@"hp": 5, "speed": 1}})", R"(did you mean "health"?)"},
        {R"("monsters": {"grunt": {@"Reward": 5}})", R"(did you mean "bounty"?)"},
        {R"("towers": {"archer": {@"color": "#ff0000"}})", R"(did you mean "tint"?)"},
        {R"(@"hp": 5)", R"(did you mean "lives"?)"},
        {R"("waves": [{@"count": 5, "groups": [{"monster": "grunt"}]}])", "is a group's key"},
        {R"("waves": [{@"path": "1", "groups": [{"monster": "grunt"}]}])", "is a group's key"},
        {R"("waves": [{"groups": [{"monster": "grunt", @"message": "Hi"}]}])", "is a wave's key"},
    });
}

template <int Factor, int Addend>
std::string withGoldChanged(std::string_view text) {
    JsonEdit edit(text);
    const Value& gold = *edit.root().find("gold");
    edit.replace(gold, numberText(gold.number() * Factor + Addend));
    return edit.result();
}

TEST(Migrations, RunInOrderFromTheFilesFormatAndOnlyOnce) {
    const std::array<Migration, 2> steps{{{2, withGoldChanged<1, 1>}, {4, withGoldChanged<10, 0>}}};
    const auto after = [&](const std::string& text) { return migrated(text, FileKind::Level, steps); };
    const std::string first = after(R"({"gold": 1 /* kept */})");
    EXPECT_EQ(first, R"({"format": 4, "kind": "level", "gold": 20 /* kept */})");
    EXPECT_EQ(after(first), first);
    EXPECT_THAT(after(R"({"format": 2, "gold": 1})"), HasSubstr(R"("gold": 10})"));
    EXPECT_THAT(after(R"({"format": 3, "gold": 1})"), HasSubstr(R"("gold": 10})"));
    EXPECT_EQ(after(R"({"gold": )"), R"({"gold": )");
}

} // namespace
} // namespace waymark::io::test
