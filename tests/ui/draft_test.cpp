#include "ui/editor/draft.hpp"

#include <gtest/gtest.h>

#include <cstdio>

namespace waymark::ui {
namespace {

TEST(Draft, SavesTheFormatThatItsLevelNeeds) {
    const std::string path = testing::TempDir() + "waymark-draft-format.json";
    const std::string rest = R"("map": ["S#E", "..."], "waves": [{"monster": "grunt"}]})";
    Draft draft(path, "{" + rest, std::nullopt);
    ASSERT_FALSE(draft.save());
    EXPECT_EQ(*platform::readFile(path), "{" + rest);

    draft.change(R"({"ruleset": "frontier", )" + rest);
    ASSERT_FALSE(draft.save());
    EXPECT_EQ(*platform::readFile(path), R"({"format": 2, "kind": "level", "ruleset": "frontier", )" + rest);
    EXPECT_FALSE(draft.edited());
    std::remove(path.c_str());
}

} // namespace
} // namespace waymark::ui
