// Challenges, star upgrades, endless games and the sandbox.
#include "io/game/game_file.hpp"
#include "io/pack/bundle.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/model/roster.hpp"
#include "sim/terms/terms.hpp"

#include <gmock/gmock.h>

#include <set>

namespace waymark::io {
namespace {

LevelFile levelWithTerms(const std::string& challenges = R"([
    {"name": "Iron", "lives": 1, "ban": ["cannon", "archer2"], "spells": false},
    {"name": "purse", "purse": 150}, {"name": "few", "plots": 1}])") {
    return parseLevel(R"({"ruleset": "frontier", "map": ["..........", "S########E", ".........."],
        "air_paths": {"sky": [[0, 0], [9, 2]]}, "gold": 500, "max_tier": 2, "allow": ["archer", "cannon"],
        "spells": ["meteor"], "waves": [{"monster": "mite", "count": 4, "gold": 30}, {"monster": "mite"}],
        "challenges": )" + challenges +
                          "}",
                      "terms.json");
}

sim::Match playedWith(const LevelFile& file, const std::string& plan, sim::Tick ticks = 100'000) {
    const Loaded<Plan> read = parsePlan(plan, "plan.json", *file.level);
    EXPECT_TRUE(read) << toText(read.diagnostics);
    sim::Match match = startPlan(file.level, read.value.value());
    match.runTo(ticks);
    return match;
}

std::vector<sim::Refusal> refusalsIn(const sim::Match& match) {
    std::vector<sim::Refusal> refusals(match.refused().size());
    std::ranges::transform(match.refused(), refusals.begin(), &sim::Refused::refusal);
    return refusals;
}

constexpr auto twoArchers = R"("commands": [{"tick": 0, "do": "build", "tower": "archer", "at": [3, 0]},
                                            {"tick": 0, "do": "build", "tower": "archer", "at": [5, 0]})";

TEST(Challenge, BansTowersUpgradesAndSpellsAndSetsTheLives) {
    const sim::Match match = playedWith(levelWithTerms(), std::string(R"({"challenge": "IRON", )") + twoArchers + R"(,
        {"tick": 0, "do": "build", "tower": "cannon", "at": [4, 0]}, {"tick": 0, "do": "upgrade", "at": [3, 0]}]})",
                                        0);
    EXPECT_EQ(refusalsIn(match), (std::vector{sim::Refusal::NotOnOffer, sim::Refusal::NoUpgrade}));
    EXPECT_EQ(match.state().lives, 1);
    EXPECT_TRUE(match.state().rules().spells.empty());
}

TEST(Challenge, APurseIsAllTheGoldThatThereIs) {
    const sim::Match match = playedWith(levelWithTerms(), std::string(R"({"challenge": "purse", )") + twoArchers +
                                                              R"(, {"tick": 300, "do": "call"}]})");
    EXPECT_GT(match.state().kills, 0);
    EXPECT_TRUE(match.refused().empty());
    EXPECT_EQ(match.state().gold, 150 - 2 * match.state().towers[0].paid);
}

TEST(Challenge, ASaleFreesAPlot) {
    const sim::Match match = playedWith(levelWithTerms(), std::string(R"({"challenge": "few", )") + twoArchers + R"(,
        {"tick": 0, "do": "sell", "at": [3, 0]}, {"tick": 0, "do": "build", "tower": "cannon", "at": [4, 0]}]})",
                                        0);
    EXPECT_EQ(refusalsIn(match), std::vector{sim::Refusal::NoPlotLeft});
    ASSERT_EQ(match.state().towers.size(), 1);
    EXPECT_EQ(match.state().towers[0].at, (Tile{4, 0}));
}

TEST(Challenge, ACastThatWasWrittenForOtherTermsIsRefused) {
    sim::Match match(sim::newGame(levelWithTerms().level, {.challenge = "iron"}), {{0, sim::Cast{{}, {1, 1}}}});
    match.runTo(0);
    ASSERT_EQ(match.refused().size(), 1);
    EXPECT_THAT(refusalText(match.refused()[0], *match.state().level), testing::HasSubstr("not on offer"));
}

TEST(Challenge, MistakesAreNamed) {
    EXPECT_THAT(toText(parsePlan(R"({"challenge": "irn"})", "p.json", *levelWithTerms().level).diagnostics),
                testing::AllOf(testing::HasSubstr("p.json:1:15"), testing::HasSubstr("iron")));
    EXPECT_THAT(toText(levelWithTerms(R"([{"name": "a"}, {"name": "A"}])").diagnostics), testing::HasSubstr("already"));
    EXPECT_THAT(toText(levelWithTerms(R"([{"name": "a", "ban": ["canon"]}])").diagnostics),
                testing::HasSubstr("cannon"));
}

TEST(StarUpgrade, ChangesEveryTierOfItsTowerAndNoOther) {
    const LevelFile file = levelWithTerms();
    const sim::Perk perk{.name = "tar",
                         .tower = "cannon",
                         .effects = {sim::Splash{}, sim::Slow{}},
                         .hurts = sim::Hurts::Both,
                         .multishot = 1,
                         .damage = 0.5,
                         .reload = 2,
                         .range = 1.5,
                         .turn = 3};
    const auto played = sim::levelFor(file.level, {.perks = {perk}});
    int changed = 0;
    for (std::size_t index = 0; index < played->rules.towers.size(); ++index) {
        const sim::TowerKind& before = file.level->rules.towers[index];
        const sim::TowerKind& after = played->rules.towers[index];
        if (played->rules[after.family].name != "cannon") {
            EXPECT_EQ(after.damage, before.damage);
            continue;
        }
        ++changed;
        EXPECT_EQ(
            std::tuple(after.damage, after.reload, after.range, after.turn, after.multishot, after.hurts),
            std::tuple(before.damage / 2, before.reload * 2, before.range * 1.5, before.turn * 3, 2, sim::Hurts::Both));
        EXPECT_EQ(after.effects.size(), before.effects.size() + 1); // It keeps its own splash.
    }
    EXPECT_EQ(changed, 4);
    EXPECT_EQ(sim::levelFor(played, {.perks = {perk}}), played);
}

TEST(StarUpgrade, EachOfTheFrontiersChangesABattleAndIsHeldByItsReplay) {
    const Loaded<Pack> pack = loadPack(WAYMARK_SOURCE_DIR "/levels/frontier");
    ASSERT_FALSE(pack.value.value().perks.empty());
    const LevelFile file = parseLevel(R"({"ruleset": "frontier", "gold": 900, "lives": 1000,
        "map": ["..............", "S############E", ".............."],
        "waves": [{"monster": "brute", "count": 4, "interval": 0.6}, {"monster": "bat", "count": 4, "delay": 8},
                  {"monster": "stalker", "count": 3, "delay": 6},
                  {"monster": "gunner", "count": 5, "health_scale": 6, "delay": 8}]})",
                                      "range.json");
    for (const sim::Perk& perk : pack->perks) {
        const auto build = [&](const std::string& name, Tile at) {
            return sim::Order{0,
                              sim::Build{sim::findNamed<sim::TowerKindId>(file.level->rules.towers, name).value(), at}};
        };
        const auto play = [&](const sim::Setup& setup) {
            sim::Match match(sim::newGame(file.level, setup), {build(perk.tower, {6, 0}),
                                                               build("archer", {5, 0}),
                                                               build("archer", {9, 0}),
                                                               {0, sim::Rally{{6, 0}, {10, 1}}}});
            match.runTo(2500);
            return match;
        };
        const sim::Match with = play({.perks = {perk}});
        sim::State state = with.state();
        state.setup = {};
        EXPECT_NE(hashOf(state), hashOf(play({}).state())) << perk.name;
        const Loaded<GameFile> replay = parseGame(gameText(replayOf(file, with)), "replay.json");
        ASSERT_TRUE(replay) << toText(replay.diagnostics);
        sim::Match again = startReplay(*replay);
        EXPECT_EQ(playBack(*replay, again), std::nullopt) << perk.name;
    }
}

constexpr auto endlessTerms = R"({"endless": true, "unlocked": ["frost", "venom", "wall", "bat", "ogre", "nothing"],
                                  "spells": [{"name": "hail", "damage": 5}], )";

TEST(EndlessGame, IsTheSameGameUntilTheWinAndThenGrows) {
    const LevelFile file = levelWithTerms();
    const sim::State won = playedWith(file, std::string("{") + twoArchers + "]}").state();
    ASSERT_EQ(won.outcome, sim::Outcome::Won);
    const sim::State going = playedWith(file, std::string(endlessTerms) + twoArchers + "]}", won.tick).state();
    EXPECT_EQ(going.outcome, sim::Outcome::Running);
    EXPECT_EQ(std::tuple(going.gold, going.lives, going.shots, going.hits, going.schedule.started),
              std::tuple(won.gold, won.lives, won.shots, won.hits, 2));

    const sim::Level& level = *going.level;
    EXPECT_EQ(level.allow.size(), 3); // Frost, and no wall on a road.
    EXPECT_EQ(level.maxTier, 3);
    std::set<std::string> kinds;
    for (std::size_t number = 2; number < level.waves.size(); ++number) {
        for (const sim::Group& group : level.waves[number].groups) {
            const sim::MonsterKind& kind = level.rules[group.monster];
            kinds.insert(kind.name);
            EXPECT_GT(group.healthScale, level.waves[number - 1].groups[0].healthScale);
            EXPECT_EQ(level[group.paths[0]].air(), kind.flying);
            EXPECT_TRUE(!kind.boss || (number - 1) % 5 == 0);
        }
    }
    EXPECT_EQ(kinds, (std::set<std::string>{"bat", "mite", "ogre"}));
}

TEST(Sandbox, NothingComesUnaskedAndNothingIsSpentOrLost) {
    const LevelFile file = levelWithTerms();
    const std::string orders = R"("commands": [{"tick": 0, "do": "spawn", "monster": "golem", "health_scale": 9},
        {"tick": 9, "do": "build", "tower": "beacon", "at": [3, 0]}]})";
    EXPECT_EQ(refusalsIn(playedWith(file, "{" + orders, 9)),
              (std::vector{sim::Refusal::NotASandbox, sim::Refusal::NotOnOffer}));
    const sim::State state = playedWith(file, R"({"sandbox": true, )" + orders, 5000).state();
    EXPECT_EQ(
        std::tuple(state.outcome, state.monstersSpawned, state.leaks, state.lives, state.gold, state.towers.size()),
        std::tuple(sim::Outcome::Running, 1U, 1, 20, sim::sandboxGold, 1U));
}

TEST(Terms, ASaveOfEachKindGoesOnAsTheGameDoes) {
    const LevelFile file = levelWithTerms();
    for (const std::string& plan :
         {std::string(R"({"challenge": "iron", )") + twoArchers + "]}",
          std::string(endlessTerms) + twoArchers + R"(, {"tick": 90, "do": "cast", "spell": "hail", "at": [2, 1]}]})",
          std::string(R"({"sandbox": true, )") + twoArchers + R"(, {"tick": 0, "do": "spawn", "monster": "lich"},
              {"tick": 50, "do": "call"}, {"tick": 100, "do": "spawn", "monster": "bat"}]})"}) {
        const Loaded<GameFile> save = parseGame(gameText(saveOf(file, playedWith(file, plan, 100))), "save.json");
        ASSERT_TRUE(save) << toText(save.diagnostics);
        sim::Match resumed = resumeSave(*save);
        resumed.runTo(4000);
        EXPECT_TRUE(resumed.refused().empty());
        EXPECT_EQ(hashOf(resumed.state()), hashOf(playedWith(file, plan, 4000).state())) << plan;
    }
}

} // namespace
} // namespace waymark::io
