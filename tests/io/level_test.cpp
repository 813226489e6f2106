// What a valid level means.
#include "io/level/path_reader.hpp"
#include "io/level/schema.hpp"
#include "io/rules/rulebook.hpp"
#include "io/support.hpp"
#include "json/document.hpp"

#include <random>

namespace waymark::io::test {
namespace {

using sim::Terrain;
using testing::ElementsAre;

std::vector<std::string> pathNames(const sim::Level& level, const sim::Group& group) {
    std::vector<std::string> names;
    names.reserve(group.paths.size());
    for (const sim::PathId path : group.paths) {
        names.push_back(level[path].name());
    }
    return names;
}

TEST(Document, KnowsEachSpan) {
    const std::string text = R"({/* a */ "k\u0041" : [1.5e3 , "x\n", true,], // b)"
                             "\n"
                             R"("o":{"n":null},})";
    const Document document(text);
    ASSERT_FALSE(document.error());
    const Value& list = *document.root().find("ka");
    EXPECT_EQ(list.start(), text.find('"'));
    EXPECT_EQ(document.sourceOf(list), R"([1.5e3 , "x\n", true,])");
    EXPECT_EQ(document.sourceOf(*list.item(0)), "1.5e3");
    EXPECT_EQ(list.item(1)->text(), "x\n");
    EXPECT_EQ(document.sourceOf(*list.item(2)), "true");
    EXPECT_EQ(document.sourceOf(*document.root().find("o")), R"({"n":null})");
    EXPECT_EQ(document.sourceOf(document.root()), text);
}

TEST(Level, HasItsDefaults) {
    const sim::Level level = levelOf(R"("waves": [{"monster": "grunt"}, {"monster": "grunt"}])");
    EXPECT_EQ(level.name, "test");
    EXPECT_EQ(level.gold, 200);
    EXPECT_EQ(level.lives, 20);
    EXPECT_EQ(level.waves[0].delay, 0);
    EXPECT_EQ(level.waves[1].delay, 15);
    EXPECT_EQ(level.waves[0].groups[0].count, 1);
    EXPECT_EQ(level.waves[0].groups[0].interval, 1);
    EXPECT_FALSE(level.hero);
    EXPECT_TRUE(level.rules.spells.empty());
}

TEST(Level, AsTypedPlaysLikeACleanOne) {
    const auto hashAfter = [](const std::string& text) {
        sim::Match match = startPlan(parsed(text).level, {});
        match.runTo(200);
        return hashOf(match.state());
    };
    const std::string clean = R"({"name": "a // b, ]", "map": ["S######E"], "gold": 12,
        "monsters": {"ant": {"base": "grunt"}, "bee": {"base": "bat"}},
        "waves": [{"monster": "ant", "count": 2}, {"monster": "bee", "delay": 1}]})";
    const std::string typed =
        "\xef\xbb\xbf// Mine\r{\"waves\": [{\"count\": 2.0, \"monster\": \" ANT \",},\r\n"
        R"({"Delay": 1e0, "monster": "Bee"}, /* "more", */ ], "gold": 12.0, "name": "a // b, ]",)"
        R"("monsters": {"bee": {"base": "Bat"}, "ant": {"base": "grunt "}},)"
        R"("legend": {"1": "Road", "é": "road"}, "map": [["S", 1, 1.0, "1", "é", "#", "#", "E"]], })";
    EXPECT_EQ(hashAfter(typed), hashAfter(clean));
    EXPECT_EQ(parsed(typed).level->name, "a // b, ]");
}

TEST(Level, SumsAfterBeforeRounding) {
    const sim::Level level = levelOf(R"("waves": [{"groups": [
        {"monster": "grunt", "count": 3, "interval": 0.125, "delay": 1},
        {"monster": "grunt", "after": true, "delay": 0.125, "interval": 2},
        {"monster": "grunt", "after": true}]}, {"monster": "grunt", "delay": 4}])");
    EXPECT_EQ(level.waves[0].groups[1].spawnOffset(0), 90); // 1.5 s. Rounding each part would give 91.
    EXPECT_EQ(level.waves[0].groups[2].spawnOffset(0), 210);
    EXPECT_EQ(level.waves[1].delay, 4);
    EXPECT_EQ(level.waves[1].groups[0].delay, 0);
}

TEST(Level, GivesGroupsTheirPathsInNaturalOrder) {
    const sim::Level level = levelOf(R"(
        "paths": {"p10": [[0, 0], [4, 0]], "P2": [[0, 0], [3, 0]], "a": [[0, 0], [2, 0]]},
        "air_paths": {"0": [[0, 0], [0, 4]]},
        "waves": [{"groups": [{"monster": "grunt"}, {"monster": "bat"}, {"monster": "bat", "path": ["p2", "0", "p2"]}]}])");
    const auto& groups = level.waves[0].groups;
    EXPECT_THAT(pathNames(level, groups[0]), ElementsAre("a", "P2", "p10"));
    EXPECT_THAT(pathNames(level, groups[1]), ElementsAre("0"));
    EXPECT_THAT(pathNames(level, groups[2]), ElementsAre("P2", "0", "P2"));
}

TEST(Level, LaysRoadWithinThreeQuartersOfATileOfAListedPath) {
    const auto terrainAt = [](const std::string& tokens, Tile tile) {
        return levelOf(R"("map": ["o,..", "..^.", "...%"], "air_paths": {"b": [[0, 2], [3, 2]]}, "paths": {"a": )" +
                       tokens + "}")
            .map.at(tile);
    };
    EXPECT_EQ(terrainAt("[[-5, 0.25], [8, 0.25]]", {0, 0}), Terrain::Road);
    EXPECT_EQ(terrainAt("[[-5, 0.25], [8, 0.25]]", {1, 0}), Terrain::Road);
    EXPECT_EQ(terrainAt("[[-5, 0.25], [8, 0.25]]", {1, 1}), Terrain::Road);
    EXPECT_EQ(terrainAt("[[-5, 0.24], [8, 0.24]]", {1, 1}), Terrain::Ground);
    EXPECT_EQ(terrainAt("[[-5, 0.5], [8, 0.5]]", {2, 1}), Terrain::Rock);
    EXPECT_EQ(terrainAt("[[0, 0], [2, 2]]", {1, 2}), Terrain::Road); // 0.707 away; it touches the rock's corner.
    EXPECT_EQ(terrainAt("[[0, 0], [2, 2]]", {0, 2}), Terrain::Ground);
    EXPECT_EQ(terrainAt("[[3, 0], [3, 2]]", {3, 2}), Terrain::Brush);
}

TEST(Level, FindsTheTilesUnderAnySegmentAsATestOfEveryTileDoes) {
    const sim::Map map{9, 7, std::vector(63, Terrain::Ground)};
    std::mt19937 dice(1);
    // Quarters put many tiles at exactly 0.75, and many segments along an axis.
    const auto token = [&] {
        return Vec2{static_cast<double>(dice() % 73) / 4 - 5, static_cast<double>(dice() % 65) / 4 - 5};
    };
    for (int trial = 0; trial < 3000; ++trial) {
        const Vec2 from = token();
        const Vec2 to = trial % 100 == 0 ? from : token();
        std::vector<bool> near(map.tiles.size());
        for (std::size_t index = 0; index < near.size(); ++index) {
            const Vec2 centre = centreOf(map.tileAt(index));
            near[index] = sim::within(sim::nearestOnSegment(from, to, centre), centre, 0.75);
        }
        ASSERT_EQ(tilesUnder(std::array{sim::Path("a", {from, to})}, map), near) << placeText(from) << placeText(to);
    }
}

TEST(Rules, MergeObjectsAndReplaceArrays) {
    const sim::Rules& classic = builtInRules().rules;
    const sim::Rules rules =
        levelOf(R"("hit": {"cover": 0.125}, "targeting": {"first": {"angle": 3}, "own": {"firing": 2}},
        "monsters": {"Gunner": {"weapon": {"damage": 77}}}, "towers": {"frost": {"effects": [{"type": "pierce"}]}})")
            .rules;
    EXPECT_EQ(rules.hit.cover, 0.125);
    EXPECT_EQ(rules.hit.angle, classic.hit.angle);
    EXPECT_EQ(named(rules.modes, "first").weights.progress, named(classic.modes, "first").weights.progress);
    EXPECT_EQ(named(rules.modes, "own").weights, sim::Threat{.firing = 2});
    EXPECT_EQ(named(rules.monsters, "gunner").weapon->damage, 77);
    EXPECT_EQ(named(rules.monsters, "gunner").weapon->range, named(classic.monsters, "gunner").weapon->range);
    EXPECT_EQ(named(rules.towers, "frost").effects.size(), 1U);
}

TEST(Rules, GiveNewKindsTheirDefaults) {
    const sim::Level level = levelOf(R"(
        "monsters": {"moth": {"health": 4, "speed": 2, "flying": true, "movement": "steer"},
                     "slug": {"base": "moth", "speed": 0.001}, "wasp": {"base": "moth", "friction": 0.5}},
        "towers": {"sling": {"range": 3, "damage": 5, "reload": 1, "homing": {"speed": 19}}})");
    const auto moth = named(level.rules.monsters, "moth");
    EXPECT_EQ(std::tuple(moth.lives, moth.bounty, moth.armour, moth.friction), std::tuple(1, 0, 0, 0.95));
    EXPECT_EQ(std::tuple(moth.title, moth.sprite), std::tuple("moth", "bat"));
    EXPECT_NEAR(moth.acceleration, 150.0 / 19, 1e-9);
    EXPECT_EQ(named(level.rules.monsters, "slug").acceleration, 1);
    EXPECT_EQ(named(level.rules.monsters, "wasp").acceleration, 150);
    const auto sling = named(level.rules.towers, "sling");
    EXPECT_EQ(std::tuple(sling.health, sling.accuracy, sling.turn, sling.arc), std::tuple(100, 1, 360, 10));
    EXPECT_EQ(level.rules[sling.targeting].name, "threat");
    EXPECT_NEAR(sling.homing->acceleration, 75, 1e-9);
    EXPECT_EQ(level.allow, levelOf("").allow) << "a tower with no cost is not on offer";
}

TEST(Rules, CopyABaseLessItsUpgradesAndDeriveTiers) {
    const sim::Level level = levelOf(R"("towers": {"a": {"base": "z", "upgrades": ["b", "c"]}, "z": {"base": "frost"},
        "frost": {"range": 9}, "b": {"base": "a", "upgrades": ["c", "d"]}, "c": {"base": "a"}, "d": {"base": "a"}})");
    const auto tower = [&](std::string_view name) { return named(level.rules.towers, name); };
    EXPECT_EQ(std::tuple(tower("d").range, tower("d").title, tower("d").sprite), std::tuple(9, "d", "frost"));
    EXPECT_TRUE(tower("z").upgrades.empty());
    EXPECT_EQ(std::tuple(tower("a").tier, tower("b").tier, tower("c").tier, tower("d").tier), std::tuple(1, 2, 2, 3));
    EXPECT_EQ(level.rules[tower("d").family].name, "a");
    EXPECT_EQ(level.allow.size(), levelOf("").allow.size() + 2);
}

TEST(Rules, OfferABuiltInUpgradeThatLostItsParentOnlyWhenAsked) {
    const std::string cut = R"("towers": {"archer": {"upgrades": []}})";
    EXPECT_EQ(levelOf(cut).allow, levelOf("").allow);
    EXPECT_EQ(levelOf(cut + R"(, "allow": ["archer2"])").allow.size(), 1U);
}

TEST(Rules, FollowALongChainOfBases) {
    constexpr int length = 20'000;
    std::string kinds;
    for (int link = 0; link < length; ++link) {
        kinds += "\"m" + std::to_string(link) + R"(": {"base": "m)" + std::to_string(link + 1) + "\"},";
    }
    const sim::Level level = levelOf(R"("monsters": {)" + kinds + R"("m20000": {"health": 7, "speed": 1}})");
    EXPECT_EQ(named(level.rules.monsters, "m0").health, 7);
}

TEST(Rules, OfferOnlyTheSpellsNamedAndTheHeroAskedFor) {
    const sim::Level level =
        levelOf(R"("hero": {"at": [2, 0], "hold": 9}, "spells": {"comet": {"base": "meteor", "radius": 5}})");
    ASSERT_EQ(level.rules.spells.size(), 1U);
    EXPECT_EQ(level.rules.spells[0].radius, 5);
    EXPECT_EQ(level.rules.spells[0].damage, named(builtInRules().rules.spells, "meteor").damage);
    EXPECT_EQ(std::tuple(level.hero->at, level.hero->hold, level.hero->sprite), std::tuple(Tile{2, 0}, 9, "hero"));
    EXPECT_EQ(level.hero->health, builtInRules().hero.health);
}

TEST(Rules, AsWrittenResolveToThemselves) {
    const std::string written = rulesText(*loadLevel(fixtures + "everything.json").level);
    const std::string members = written.substr(1, written.size() - 2);
    EXPECT_EQ(
        rulesText(levelOf(R"("map": ["S##########E", "............", "............", "............"],)" + members)),
        written);
}

std::vector<std::string> examplesIn(const std::string& page) {
    std::vector<std::string> examples;
    for (std::size_t at = page.find("```json"); at != std::string::npos; at = page.find("```json", at)) {
        const std::size_t begin = page.find('\n', at) + 1;
        at = page.find("```", begin);
        examples.push_back(page.substr(begin, at - begin));
    }
    return examples;
}

/// A plan is for the level before it on its page, or else the starter. Bare members are added to an open field.
TEST(Docs, HaveOnlyExamplesThatLoad) {
    int loaded = 0;
    for (const std::string page : {"README.md", "docs/levels.md", "docs/files.md", "docs/cli.md", "docs/tutorial.md"}) {
        LevelFile level = parsed(starterLevel());
        for (std::string example : examplesIn(readFile(fmt::format("{}/{}", sourceFolder, page)).value.value_or(""))) {
            SCOPED_TRACE(fmt::format("{}:\n{}", page, example));
            if (example.find_first_of("\"{") == example.find('"')) {
                const std::string field = R"("map": ["S##########E",)" + repeated(R"("............")", 7) + "],";
                example = levelWith(example.insert(0, example.find(R"("map")") == std::string::npos ? field : ""));
            }
            if (kindOfText(example) == FileKind::Level) {
                level = parsed(example);
            } else if (kindOfText(example) == FileKind::Plan) {
                EXPECT_EQ(toText(parsePlan(example, page, *level.level).diagnostics), "");
            } else {
                EXPECT_FALSE(Document(example).error());
            }
            ++loaded;
        }
    }
    EXPECT_GE(loaded, 10);
}

TEST(Docs, NameEveryKeyOfALevel) {
    const std::string page =
        *readFile(sourceFolder + "/docs/levels.md") + *readFile(sourceFolder + "/docs/abilities.md");
    const std::string schema = levelSchema();
    const Document document(schema);
    int keys = 0;
    for (const Value* value = &document.root(); value != &*document.root().end(); ++value) {
        if (value->key() == "properties") {
            for (const Value& property : *value) {
                EXPECT_NE(page.find('`' + std::string(property.key()) + '`'), std::string::npos) << property.key();
                ++keys;
            }
        }
    }
    EXPECT_GT(keys, 100);
}

} // namespace
} // namespace waymark::io::test
