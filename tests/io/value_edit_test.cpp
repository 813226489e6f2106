#include "io/edit/level_edit.hpp"
#include "io/edit/pack_edit.hpp"
#include "io/edit/value_edit.hpp"

#include <gmock/gmock.h>

namespace waymark::io {
namespace {

TEST(ValueEdit, MakesWhatIsMissingAndKeepsComments) {
    const std::string text = R"({"monsters": {"imp": {"health": 5 /* frail */}}})";
    const std::string armed = withValue(text, {"monsters", "imp", "weapon", "range"}, "3");
    EXPECT_THAT(armed,
                testing::AllOf(testing::HasSubstr("/* frail */"), testing::HasSubstr(R"("weapon": {"range": 3})")));
    EXPECT_THAT(withoutValue(armed, {"monsters", "imp", "weapon", "range"}),
                testing::AllOf(testing::HasSubstr("/* frail */"), testing::Not(testing::HasSubstr("weapon"))));
}

TEST(ValueEdit, AnInheritedListIsWrittenOutBeforeItChanges) {
    const json::Document beneath(R"({"allow": ["a", "b"]})");
    EXPECT_EQ(withNameListed(R"({"gold": 1})", {"allow"}, "A", false, &beneath), R"({"gold": 1, "allow": ["b"]})");
}

TEST(ValueEdit, ARoadKeepsItsShapeUnderEveryTokenEdit) {
    const auto level = [](const std::string& map, const std::string& tokens) {
        return R"({"map": [")" + map + R"("], "paths": {"a": {"tokens": )" + tokens + R"(, "width": 3}}})";
    };
    const std::string text = level("...", "[[0, 0], [2, 0]]");
    EXPECT_EQ(sketchOf(text).paths.at(0).width, 3);
    EXPECT_EQ(withTokenAdded(text, 0, 1, {1, 0}), level("...", "[[0, 0], [1, 0], [2, 0]]"));
    EXPECT_EQ(withoutToken(text, 0, 1), level("...", "[[0, 0]]"));
    EXPECT_EQ(withEdgeMoved(text, Edge::Left, 1), level("....", "[[1, 0], [3, 0]]"));
}

TEST(ValueEdit, GroupsFollowARenamedPathAndItsLanes) {
    EXPECT_EQ(withPathRenamed(R"({"paths": {"a": []}, "waves": [{"path": "A"}, {"path": ["a.2", "ab"]}]})", 0, "z"),
              R"({"paths": {"z": []}, "waves": [{"path": "z"}, {"path": ["z.2", "ab"]}]})");
}

TEST(PackEdit, RegionsAndStopsKeepUpWithTheLevels) {
    const std::string pack =
        R"({"regions": [{"name": "X", "levels": ["a"]}, {"name": "Y", "levels": ["b.json"]}], "stops": [[0, 0], [1, 1]]})";
    EXPECT_THAT(levelsListedIn(withLevelsSwapped(pack, 0)), testing::ElementsAre("b", "a"));
    EXPECT_EQ(withoutLevel(pack, "b"), R"({"regions": [{"name": "X", "levels": ["a"]}], "stops": [[0, 0]]})");
    EXPECT_THAT(withLevelListed(pack, "c"),
                testing::EndsWith(R"(["b.json", "c"]}], "stops": [[0, 0], [1, 1], [0.5, 0.5]]})"));
}

} // namespace
} // namespace waymark::io
