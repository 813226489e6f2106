// Rulesets besides classic, and games that outlive them.
#include "io/level/schema.hpp"
#include "io/support.hpp"

namespace waymark::io::test {
namespace {

/// Its kinds are in no order of name, and its second tower is a card where classic's is an upgrade.
const std::string tinyRules = R"({
  "targeting": {"near": {"distance": 1}, "ahead": {"progress": 1}},
  "towers": {"sling": {"cost": 10, "range": 3, "damage": 5, "reload": 1, "upgrades": ["catapult"]},
             "archer": {"cost": 20, "range": 2, "damage": 9, "reload": 1},
             "catapult": {"base": "sling", "sprite": "catapult", "cost": 30, "damage": 20}},
  "monsters": {"wolf": {"health": 30, "speed": 1}, "boar": {"health": 60, "speed": 0.5}},
  "hero": {"title": "Shepherd", "sprite": "shepherd", "health": 77},
  "spells": {"hail": {"damage": 3}}})";

const Catalogue& withTiny() {
    static const Catalogue catalogue = [] {
        Catalogue all = builtInCatalogue();
        EXPECT_EQ(toText(diagnosticsOf(all.add("tiny", tinyRules))), "");
        return all;
    }();
    return catalogue;
}

LevelFile tinyLevel(const std::string& members = "") {
    return parseLevel(
        levelWith(R"("ruleset": "Tiny", "waves": [{"monster": "boar"}, {"monster": "wolf", "count": 3}],)" + members),
        "tiny.json", withTiny());
}

std::vector<std::string> cardsOf(const sim::Level& level) {
    std::vector<std::string> cards;
    cards.reserve(level.allow.size());
    for (const sim::TowerKindId id : level.allow) {
        cards.push_back(level.rules[id].name);
    }
    return cards;
}

TEST(Catalogue, ALevelStartsFromTheRulesetThatItNames) {
    const LevelFile file = tinyLevel(R"("hero": {"at": [0, 1]}, "spells": ["hail"])");
    ASSERT_TRUE(file) << toText(file.diagnostics);
    EXPECT_EQ(file.level->ruleset, "tiny");
    EXPECT_EQ(file.format, 2);
    EXPECT_EQ(file.level->rules.monsters.size(), 2U);
    EXPECT_EQ(file.level->hero->health, 77);
    EXPECT_EQ(file.level->hero->sprite, "shepherd");
    EXPECT_THAT(cardsOf(*file.level), testing::ElementsAre("sling", "archer"));
    EXPECT_EQ(levelOf("").ruleset, "classic");
    EXPECT_FALSE(parseLevel(file.text, "tiny.json")) << "the built-in catalogue is unchanged";
}

TEST(Catalogue, AnUpgradeThatIsTakenAwayGetsNoCard) {
    EXPECT_THAT(cardsOf(*tinyLevel(R"("towers": {"sling": {"upgrades": []}})").level),
                testing::ElementsAre("sling", "archer"));
}

TEST(Catalogue, ALevelMayWearAnyRulesetsPictures) {
    const auto wearing = [](const std::string& sprite) {
        return parseLevel(levelWith(R"("monsters": {"grunt": {"sprite": ")" + sprite + "\"}}"), "a.json", withTiny());
    };
    EXPECT_EQ(named(wearing("Wolf").level->rules.monsters, "grunt").sprite, "wolf");
    EXPECT_EQ(wearing("wolf").format, 2);
    EXPECT_EQ(wearing("bat").format, 1);
    EXPECT_FALSE(wearing("sling")) << "that is a tower's";
    EXPECT_TRUE(tinyLevel(R"("towers": {"sling": {"sprite": "mortar"}})"));
}

TEST(Catalogue, ASaveOpensAndPlaysOnWithoutItsRuleset) {
    const LevelFile file = tinyLevel(R"("towers": {"sling": {"upgrades": [], "damage": 6}, "a": {"base": "archer"}},
                                        "placed": [{"tower": "sling", "at": [2, 1]}], "hero": {"at": [0, 1]})");
    ASSERT_TRUE(file) << toText(file.diagnostics);
    sim::Match match = startPlan(file.level, {});
    match.runTo(200);
    const std::string text = gameText(saveOf(file, match));
    const auto save = parseGame(text, "save.json");
    ASSERT_TRUE(save) << toText(save.diagnostics);
    EXPECT_EQ(save->level.level->ruleset, "tiny");
    EXPECT_THAT(cardsOf(*save->level.level), testing::ElementsAre("sling", "archer", "a"));
    EXPECT_EQ(gameText(*save), text);
    sim::Match resumed = resumeSave(*save);
    resumed.runTo(3000);
    match.runTo(3000);
    EXPECT_EQ(hashOf(resumed.state()), hashOf(match.state()));
}

TEST(Catalogue, RefusesABrokenRulesetAndASecondOfOneName) {
    Catalogue catalogue;
    EXPECT_THAT(catalogue.add("Classic", tinyRules).at(0).diagnostic.message, testing::HasSubstr("already"));
    EXPECT_THAT(catalogue.add("bare", "{}").at(0).diagnostic.message, testing::HasSubstr("targeting"));
    EXPECT_THAT(catalogue.names(), testing::ElementsAre("classic"));
}

TEST(Catalogue, TheSchemaOffersTheNamesOfEveryRulesetGiven) {
    using testing::HasSubstr;
    EXPECT_THAT(levelSchema(withTiny().rulesets()),
                testing::AllOf(HasSubstr(R"("tiny")"), HasSubstr(R"("boar")"), HasSubstr(R"("grunt")")));
    EXPECT_THAT(levelSchema({withTiny().find("tiny"), 1}), testing::Not(HasSubstr(R"("grunt")")));
}

} // namespace
} // namespace waymark::io::test
