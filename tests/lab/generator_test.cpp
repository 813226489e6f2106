#include "lab/generator/generator.hpp"

#include "io/edit/level_edit.hpp"
#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"
#include "lab/generator/waves.hpp"
#include "lab/par.hpp"
#include "sim/model/mix.hpp"
#include "sim/model/roster.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <set>
#include <stdexcept>
#include <string>

namespace waymark::lab {
namespace {

using testing::HasSubstr;
using testing::Not;

io::LevelFile soundLevel(const std::string& text) {
    io::LevelFile file = io::parseLevel(text, "test.json");
    if (const Diagnostics said = io::diagnosticsOf(file); !said.empty()) {
        throw std::runtime_error(toText(said) + text);
    }
    return file;
}

std::set<std::string> monsterNamesIn(const sim::Level& level) {
    std::set<std::string> names;
    for (const sim::MonsterKindId kind : sim::monstersOf(level)) {
        names.insert(level.rules[kind].name);
    }
    return names;
}

constexpr Recipe toughRecipe{12345678,           MapSize::Large, sim::Region::Snow,
                             sim::Routing::Open, Length::Long,   Grade::Tough};

TEST(SkirmishCode, HoldsEveryOptionAndAnySeed) {
    std::set<std::string> codes;
    for (unsigned options = 0; options < 360; ++options) {
        const Recipe recipe{sim::mix(1, options) >> (options % 64),    static_cast<MapSize>(options % 3),
                            static_cast<sim::Region>(options / 3 % 5), static_cast<sim::Routing>(options / 15 % 2),
                            static_cast<Length>(options / 30 % 3),     static_cast<Grade>(options / 90)};
        EXPECT_EQ(readCode(codeOf(recipe)).recipe, recipe) << codeOf(recipe);
        codes.insert(codeOf(recipe));
    }
    EXPECT_EQ(codes.size(), 360U);
    EXPECT_EQ(readCode(codeOf({.seed = UINT64_MAX})).recipe->seed, UINT64_MAX);
    EXPECT_EQ(codeOf({.seed = shortSeeds - 1}).size(), 11U);
}

TEST(SkirmishCode, ForgivesCaseSpacesDashesAndLookalikes) {
    const Recipe second{2, MapSize::Medium, sim::Region::Meadow, sim::Routing::Open};
    ASSERT_EQ(codeOf(second), "14900-00292");
    for (const char* typed : {"1490000292", " 149 00-00 292\n", "l49oO\u2013OO292", "I4900_00292"}) {
        EXPECT_EQ(readCode(typed).recipe, second) << typed;
    }
    std::string lower = codeOf(toughRecipe);
    std::ranges::transform(lower, lower.begin(), [](char letter) { return static_cast<char>(letter | 0x20); });
    EXPECT_EQ(readCode(lower).code, codeOf(toughRecipe));
}

TEST(SkirmishCode, CatchesEveryWrongLetterAndEverySwap) {
    std::string code = codeOf(toughRecipe);
    std::erase(code, '-');
    for (std::size_t place = 0; place < code.size(); ++place) {
        for (const char letter : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
            std::string typed = code;
            typed[place] = letter;
            EXPECT_EQ(readCode(typed).problem.find("mistyped") != std::string::npos, typed != code) << typed;
        }
        std::string swapped = code;
        std::swap(swapped[place], swapped[(place + 1) % code.size()]);
        EXPECT_EQ(readCode(swapped).recipe.has_value(), swapped == code) << swapped;
    }
    EXPECT_THAT(readCode(code.substr(1)).problem, HasSubstr("this has 9"));
    EXPECT_THAT(readCode(code + "!").problem, HasSubstr(R"("!")"));
    EXPECT_FALSE(readCode("\xff\xfe").recipe);
}

TEST(SkirmishCode, SaysWhenItIsFromAnotherVersion) {
    const ReadCode read = readCode(codeOf(toughRecipe, generatorVersion + 1));
    EXPECT_FALSE(read.recipe);
    EXPECT_THAT(read.problem, HasSubstr("newer generator, version " + std::to_string(generatorVersion + 1)));
}

TEST(Daily, FollowsTheDateAndIsHarderAtWeekends) {
    const Recipe friday = dailyRecipe(std::chrono::year(2027) / 1 / 29);
    const Recipe saturday = dailyRecipe(std::chrono::year(2027) / 1 / 30);
    EXPECT_EQ(friday.seed, 20270129U);
    EXPECT_NE(friday.region, saturday.region);
    EXPECT_EQ(friday.grade, Grade::Fair);
    EXPECT_EQ(saturday.grade, Grade::Tough);
}

TEST(Outline, GivesNoWarningsAndLevelsDiffer) {
    std::set<std::vector<sim::Terrain>> maps;
    std::set<std::string> descriptions;
    std::set<std::set<std::string>> casts;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Recipe recipe = recipeOf(seed);
        recipe.length = static_cast<Length>(seed % 3);
        const io::LevelFile file = soundLevel(outlineOf(recipe));
        const sim::Level& level = *file.level;
        EXPECT_EQ(std::ssize(level.waves), waveCountOf(recipe.length));
        EXPECT_EQ(level.routing, recipe.routing);
        EXPECT_EQ(level.region, recipe.region);
        EXPECT_GE(std::ranges::count_if(level.map.tiles, sim::isBuildable), 12) << seed;
        EXPECT_GT(std::ranges::count(level.map.tiles, sim::Terrain::Exit), 0) << seed;
        maps.insert(level.map.tiles);
        descriptions.insert(level.description);
        casts.insert(monsterNamesIn(level));
    }
    EXPECT_EQ(maps.size(), 60U);
    EXPECT_GE(descriptions.size(), 45U);
    EXPECT_GE(casts.size(), 20U);
}

TEST(Outline, KeepsItsMapWhateverTheLengthAndDifficulty) {
    Recipe other = toughRecipe;
    other.length = Length::Short;
    other.grade = Grade::Gentle;
    EXPECT_EQ(soundLevel(outlineOf(other)).level->map.tiles, soundLevel(outlineOf(toughRecipe)).level->map.tiles);
}

TEST(Outline, IsPinnedToTheVersion) {
    std::uint64_t hash = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::string text = outlineOf(recipeOf(seed));
        for (const char byte : text.substr(0, text.find(R"("waves")"))) {
            hash = sim::mix(hash, static_cast<unsigned char>(byte));
        }
    }
    EXPECT_EQ(std::pair(generatorVersion, hash), std::pair(1, std::uint64_t{8831359655591708349U}))
        << "Old codes would now make other maps, so raise generatorVersion.";
}

TEST(Generating, ProvesALevelAndGivesTheSameOnAnyThreads) {
    const Recipe recipe{.seed = 3, .size = MapSize::Small, .length = Length::Short};
    std::vector<double> shares;
    const Generated made =
        generate(recipe, {.budget = 1000, .threads = 1, .onProgress = [&](double share) { shares.push_back(share); }});
    ASSERT_EQ(made.tuning.problem, "");
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
    const Generated again = generate(recipe, {.budget = 1000, .threads = 3});
    EXPECT_EQ(again.text, made.text);
    EXPECT_EQ(again.plan, made.plan);

    const auto level = soundLevel(made.text).level;
    EXPECT_EQ(level->code, "") << "It is not the level that the usual budget makes.";
    sim::Match match = io::startPlan(level, io::parsePlan(made.plan, "plan", *level).value.value());
    match.runTo(io::defaultTickLimit);
    EXPECT_EQ(match.state().outcome, sim::Outcome::Won);
    EXPECT_TRUE(match.refused().empty());
    EXPECT_EQ(lab::resultOf(match), level->par);
    sim::Match idle(sim::newGame(level));
    idle.runTo(io::defaultTickLimit);
    EXPECT_EQ(idle.state().outcome, sim::Outcome::Lost);
}

TEST(Generating, GivesNothingOnceStopped) {
    std::atomic<bool> stop = false;
    const Generated made = generate(recipeOf(1), {.stop = &stop, .onProgress = [&](double) { stop = true; }});
    EXPECT_EQ(made.text, "");
    EXPECT_THAT(made.tuning.problem, HasSubstr("stopped"));
}

/// Time for one sure shot of 30 at each snail, so the most health that can be beaten is known.
std::string snailDuel(const std::string& waves, const std::string& more = R"("gold": 10)") {
    return R"({"map": [",,o,,", "S###E"], "lives": 1, "allow": ["big"], )" + more + R"(,
  "towers": {"big": {"cost": 10, "range": 3, "damage": 30, "reload": 2, "accuracy": 9}},
  "monsters": {"snail": {"health": 10, "speed": 4}},
  "waves": [)" +
           waves + "]}";
}

TEST(Tuning, ReachesTheHeadroomAndChangesOnlyHealth) {
    const std::string text = snailDuel(R"(/* slow */ {"monster": "snail", "delay": 0.5, "health_scale": 0.5},
    {"delay": 4, "groups": [{"monster": "snail"}]} // last
  )");
    const Tuning tuning = tune(soundLevel(text).level, {.headroom = 1.5}, {.budget = 100'000});
    ASSERT_EQ(tuning.problem, "");
    EXPECT_NEAR(tuning.headroomBefore, 3, 0.1);
    EXPECT_FALSE(tuning.wonIdle);
    const std::string tuned = withTuning(text, tuning);
    EXPECT_THAT(tuned, testing::AllOf(HasSubstr("/* slow */"), HasSubstr("// last")));
    const auto level = soundLevel(tuned).level;
    EXPECT_NEAR(level->waves[0].groups[0].healthScale, 1, 0.04);
    EXPECT_NEAR(level->waves[1].groups[0].healthScale, 2, 0.07);
    EXPECT_EQ(level->waves[1].groups[0].healthScale, tuning.level->waves[1].groups[0].healthScale);
    EXPECT_EQ(level->par, (sim::Par{1, 10}));
}

TEST(Tuning, EveningOutNarrowsASpike) {
    const auto level = soundLevel(snailDuel(R"({"monster": "snail", "delay": 0.5},
        {"monster": "snail", "delay": 4, "health_scale": 3}, {"monster": "snail", "delay": 4})"))
                           .level;
    const Tuning tuning = tune(level, {.headroom = 1.5, .evenOut = true}, {.budget = 2'000'000});
    ASSERT_EQ(tuning.problem, "");
    const auto scale = [&](std::size_t wave) { return tuning.level->waves[wave].groups[0].healthScale; };
    EXPECT_NEAR(scale(1), 2, 0.07);
    EXPECT_LT(scale(1) / scale(2), 2.3);
}

TEST(Tuning, SaysWhyItCannotAndWhenNoOrdersAreNeeded) {
    const std::string wave = R"({"monster": "snail", "delay": 0.5})";
    const auto tuned = [&](const std::string& more) {
        return tune(io::parseLevel(snailDuel(wave, more), "test.json").level, {}, {.budget = 50'000});
    };
    EXPECT_THAT(tuned(R"("gold": 0)").problem, HasSubstr("no win was found"));
    EXPECT_TRUE(tuned(R"("gold": 0, "placed": [{"tower": "big", "at": [2, 0], "aim": 150}])").wonIdle);
}

io::LevelFile withDraftedWaves(const std::string& members, std::uint64_t seed) {
    const std::string text = R"({"map": ["S########E", "..........", "S########E"], )" + members +
                             R"(, "waves": [{"monster": "grunt"} /* mine */]})";
    const auto level = io::parseLevel(text, "test.json").level;
    Dice dice(seed, Lot::Waves);
    const std::vector<std::string> cast = castFor(*level, dice);
    const std::vector<io::WaveSketch> waves = draftWaves(*level, cast, 8, dice);
    const std::string drafted = io::withWaves(text, waves);
    EXPECT_EQ(io::sketchOf(drafted).waves, waves);
    return soundLevel(drafted);
}

TEST(Drafting, UsesEveryPathAndTheAuthorsOwnKindsUnderAnyRules) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const io::LevelFile file = withDraftedWaves(std::string(seed % 2 == 0 ? R"("ruleset": "frontier", )" : "") + R"(
            "air_paths": {"a": [[0, 0], [9, 2]], "b": [[0, 2], [9, 0]]},
            "monsters": {"yeti": {"health": 400, "speed": 0.6}, "flea": {"health": 5, "speed": 2}})",
                                                    seed);
        EXPECT_EQ(file.level->waves.size(), 8U);
        EXPECT_THAT(monsterNamesIn(*file.level), testing::IsSupersetOf({"yeti", "flea"}));
        EXPECT_THAT(file.text, HasSubstr("/* mine */"));
    }
}

TEST(Drafting, BringsNothingThatTheTowersCannotHit) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const io::LevelFile file = withDraftedWaves(R"("ruleset": "frontier", "allow": ["ballista"])", seed);
        for (const sim::MonsterKindId kind : sim::monstersOf(*file.level)) {
            EXPECT_FALSE(file.level->rules[kind].flying);
        }
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            EXPECT_THAT(file.text, Not(testing::HasSubstr(std::string{letter, '2'})))
                << "A later phase is no monster to send.";
        }
    }
}

} // namespace
} // namespace waymark::lab
