// Wave gold, bounty scales, damage types, multishot, carried damage and families, from a level's text to its events.
#include "io/support.hpp"
#include "sim/match.hpp"

namespace waymark::io::test {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;

/// A gun that cannot miss fires once, at the start.
LevelFile range(const std::string& gun, const std::string& monsters, const std::string& wave) {
    return parsed(levelWith(fmt::format(
        R"("gold": 0, "placed": [{{"tower": "gun", "at": [0, 1], "aim": 270}}], "monsters": {{{}}},
           "towers": {{"gun": {{"range": 9, "reload": 999, "accuracy": 99, "arc": 180, {}}}}}, "waves": [{{{}}}])",
        monsters, gun, wave)));
}

struct Played {
    sim::Gold gold = 0;
    sim::Events events;

    std::vector<double> values(sim::EventType type) const {
        std::vector<double> found;
        for (const sim::Event& event : events) {
            if (event.type == type) {
                found.push_back(event.value);
            }
        }
        return found;
    }
};

Played play(const LevelFile& file) {
    sim::Match match(sim::newGame(file.level, {}));
    Played played;
    while (match.state().outcome == sim::Outcome::Running) {
        match.advance(played.events);
    }
    played.gold = match.state().gold;
    return played;
}

TEST(AuthorRules, AWavePaysItsGoldAndAGroupScalesItsBounty) {
    EXPECT_EQ(play(range(R"("damage": 99)", R"("elf": {"health": 9, "speed": 1, "bounty": 10})",
                         R"("monster": "elf", "gold": 7, "bounty_scale": 2.5)"))
                  .gold,
              7 + 25);
}

TEST(AuthorRules, ResistanceActsOnItsOwnTypeAfterArmour) {
    const std::string elf = R"("elf": {"health": 999, "speed": 1, "armour": 0.5, "effects": [
        {"type": "resist", "to": "Physical", "amount": 0.75}, {"type": "resist", "to": "holy", "amount": -1},
        {"type": "resist", "to": "cold", "amount": 1}]})";
    const auto taken = [&](const std::string& type) {
        return play(range(R"("damage": 80)" + type, elf, R"("monster": "elf")")).values(sim::EventType::Damage);
    };
    EXPECT_THAT(taken(""), ElementsAre(DoubleEq(10)));
    EXPECT_THAT(taken(R"(, "damage_type": "HOLY")"), ElementsAre(DoubleEq(80)));
    EXPECT_THAT(taken(R"(, "damage_type": "acid")"), ElementsAre(DoubleEq(40)));
    EXPECT_THAT(taken(R"(, "damage_type": "cold")"), testing::Each(0));
}

TEST(AuthorRules, AVolleyHasOneShotForEachOfSoManyMonsters) {
    for (const auto& [monsters, kills] : {std::pair(2, 2U), {5, 3U}}) {
        const Played played = play(range(R"("damage": 9, "multishot": 3)", R"("elf": {"health": 9, "speed": 1})",
                                         fmt::format(R"("monster": "elf", "interval": 0, "count": {})", monsters)));
        EXPECT_EQ(played.values(sim::EventType::Shot).size(), kills);
        EXPECT_EQ(played.values(sim::EventType::Kill).size(), kills);
    }
}

TEST(AuthorRules, SpareDamageCarriesIntoTheYoung) {
    const auto kills = [](int health) {
        // 100 less 20 leaves 80, and half of that goes into each.
        const std::string kinds = fmt::format(R"("egg": {{"health": 20, "speed": 1, "effects": [
            {{"type": "split", "into": "chick", "carry": 0.5}}]}}, "chick": {{"health": {}, "speed": 1}})",
                                              health);
        return play(range(R"("damage": 100)", kinds, R"("monster": "egg")")).values(sim::EventType::Kill).size();
    };
    EXPECT_EQ(kills(40), 3U);
    EXPECT_EQ(kills(41), 1U);
}

TEST(AuthorRules, AFamilyChangesEveryTierAndATiersOwnKeyWins) {
    const sim::Level level = levelOf(R"("towers": {
        "a": {"cost": 15, "range": 2, "damage": 10, "reload": 1, "upgrades": ["b"]},
        "b": {"cost": 30, "range": 3, "damage": 20, "reload": 2, "upgrades": ["c"]},
        "c": {"base": "b", "cost": 40, "accuracy": 5}, "apart": {"base": "a"}},
        "families": {"a": {"accuracy": 2, "multiply": {"damage": 1.5, "cost": 0.5}}})");
    const auto numbersOf = [&](const char* name) {
        const sim::TowerKind kind = named(level.rules.towers, name);
        return std::tuple(kind.accuracy, kind.damage, kind.cost.value_or(0));
    };
    EXPECT_EQ(numbersOf("a"), std::tuple(2, 15, 8));
    EXPECT_EQ(numbersOf("b"), std::tuple(2, 30, 15));
    EXPECT_EQ(numbersOf("c"), std::tuple(5, 30, 20));
    EXPECT_EQ(numbersOf("apart"), std::tuple(1, 10, 15));
    expectLevelFaults({{R"("families": {@"archr": {}})", R"(did you mean "archer")"},
                       {R"("families": {"archer": {@"title": "Bow"}})", "belongs to one tower"}});
}

} // namespace
} // namespace waymark::io::test
