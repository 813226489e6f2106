#include "io/level/level_file.hpp"
#include "lab/advice/answers.hpp"

#include <gmock/gmock.h>

#include <set>
#include <stdexcept>

namespace waymark::lab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

sim::Level levelWith(const std::string& keys) {
    const io::LevelFile file =
        io::parseLevel("{" + keys + R"("map": ["S#E", "..."], "waves": [{"monster": "grunt"}]})", "answers.json");
    if (!file) {
        throw std::invalid_argument(file.diagnostics.front().message);
    }
    return *file.level;
}

std::vector<std::string> namesAnswering(const sim::Level& level, std::string_view monster) {
    std::vector<std::string> names;
    for (const Answer& answer :
         answersTo(level, sim::findNamed<sim::MonsterKindId>(level.rules.monsters, monster).value())) {
        names.push_back(level.rules[answer.tower].name);
    }
    return names;
}

TEST(Answers, EveryBuiltInMonsterHasTwoFamiliesThatCanHurtIt) {
    const sim::Level level = levelWith("");
    ASSERT_GE(level.rules.monsters.size(), 10U);
    for (std::size_t monster = 0; monster < level.rules.monsters.size(); ++monster) {
        const sim::MonsterKind& kind = level.rules.monsters[monster];
        std::set<sim::TowerKindId> families;
        for (const Answer& answer : answersTo(level, sim::idAt<sim::MonsterKindId>(monster))) {
            if (sim::canHurt(level.rules[answer.tower].hurts, kind.flying)) {
                families.insert(level.rules[answer.tower].family);
            }
        }
        EXPECT_GE(families.size(), 2U) << kind.name;
    }
}

TEST(Answers, NameTheTowerMadeForTheJob) {
    const sim::Level level = levelWith("");
    EXPECT_EQ(namesAnswering(level, "bat").at(0), "rocket");
    EXPECT_EQ(namesAnswering(level, "brute").at(0), "ballista");
    EXPECT_EQ(namesAnswering(level, "mite").at(0), "cannon");
    EXPECT_THAT(namesAnswering(level, "runner"), Contains("frost"));
    EXPECT_THAT(namesAnswering(level, "bat"), Not(Contains("cannon")));
}

TEST(Answers, KeepToWhatTheLevelOffers) {
    EXPECT_THAT(namesAnswering(levelWith(R"("allow": ["cannon"],)"), "bat"), ElementsAre("scattergun"));
    EXPECT_THAT(namesAnswering(levelWith(R"("allow": ["cannon"], "max_tier": 2,)"), "bat"), IsEmpty());
}

} // namespace
} // namespace waymark::lab
