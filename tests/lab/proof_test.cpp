#include "lab/proof.hpp"

#include "platform/files.hpp"

#include <gtest/gtest.h>

#include <string>
#include <utility>

namespace waymark::lab {
namespace {

TEST(Proof, NeedsAWinOfTheLevelAsWritten) {
    const std::string stem = testing::TempDir() + "waymark-proof/level";
    ASSERT_FALSE(platform::writeFile(stem + ".json", R"({"map": ["S#E", "..."], "waves": [{"monster": "grunt"}],
                                                         "challenges": [{"name": "rich", "purse": 9999}]})"));
    for (const auto& [plan, proves] : {std::pair("{}", true),
                                       {R"({"difficulty": "easy"})", false},
                                       {R"({"challenge": "rich"})", false},
                                       {R"({"upgrades": [{"name": "big", "tower": "archer", "damage": 4}]})", false}}) {
        ASSERT_FALSE(platform::writeFile(stem + ".plan.json", plan));
        EXPECT_EQ(isProved(io::loadLevel(stem + ".json"), 100'000), proves) << plan;
    }
    platform::removeAll(platform::folderOf(stem));
}

} // namespace
} // namespace waymark::lab
