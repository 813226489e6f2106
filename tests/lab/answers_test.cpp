#include "io/level/level_file.hpp"
#include "lab/advice/answers.hpp"
#include "sim/combat/nerve.hpp"
#include "sim/commands.hpp"
#include "sim/step.hpp"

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

sim::Level frontier() {
    return levelWith(R"("format": 2, "kind": "level", "ruleset": "frontier",)");
}

TEST(Answers, EveryFrontierMonsterHasTwoFamiliesThatCanHurtIt) {
    const sim::Level level = frontier();
    ASSERT_GE(level.rules.monsters.size(), 40U);
    for (std::size_t monster = 0; monster < level.rules.monsters.size(); ++monster) {
        const sim::MonsterKind& kind = level.rules.monsters[monster];
        std::size_t hurting = 0;
        for (const Answer& answer : answersTo(level, sim::idAt<sim::MonsterKindId>(monster))) {
            const sim::TowerKind& tower = level.rules[answer.tower];
            const auto* garrison = sim::findEffect<sim::Garrison>(tower.effects);
            hurting += sim::canHurt(garrison != nullptr ? level.rules[garrison->unit].hurts : tower.hurts, kind.flying)
                           ? 1
                           : 0;
        }
        EXPECT_GE(hurting, 2U) << kind.name;
    }
}

TEST(Answers, GoByAMonstersAbilitiesAndImmunities) {
    const sim::Level level = frontier();
    EXPECT_EQ(namesAnswering(level, "stalker").at(0), "beacon");
    EXPECT_EQ(namesAnswering(level, "troll").at(0), "brazier");
    EXPECT_THAT(namesAnswering(level, "sapper"), Contains("barracks"));
    EXPECT_THAT(namesAnswering(level, "ram"), Not(Contains("barracks")));
    for (const Answer& answer : answersTo(level, *sim::findNamed<sim::MonsterKindId>(level.rules.monsters, "golem"))) {
        EXPECT_THAT(std::string(answer.why), Not(testing::StartsWith("pins")));
    }
}

TEST(Answers, ATowerThatIsSaidToPinAMonsterDoes) {
    const sim::Level rules = frontier();
    std::size_t tried = 0;
    for (const Answer& answer : answersTo(rules, *sim::findNamed<sim::MonsterKindId>(rules.rules.monsters, "shaman"))) {
        if (answer.why.starts_with("pins")) {
            ++tried;
            const std::string& name = rules.rules[answer.tower].name;
            sim::State state = sim::newGame(std::make_shared<sim::Level>(levelWith(
                R"("format": 2, "kind": "level", "ruleset": "frontier", "placed": [{"at": [1, 1], "tower": ")" + name +
                R"("}], "monsters": {"grunt": {"health": 1e6, "speed": 0.01, "channels": true}},)")));
            sim::Events events;
            ASSERT_FALSE(sim::apply(state, sim::Fire{{1, 1}, sim::FireMode::Rapid}, events));
            while (state.tick < 0 || (!sim::isPinned(state, 0) && state.tick < 1000)) {
                sim::step(state, events);
            }
            EXPECT_LT(state.tick, 3 * sim::ticksPerSecond) << name;
        }
    }
    EXPECT_GT(tried, 0U);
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
