#include "lab/solver/solver.hpp"

#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"
#include "lab/advice/hint.hpp"
#include "lab/balance/balance.hpp"
#include "lab/search/contest.hpp"
#include "lab/search/mutation.hpp"
#include "lab/search/search.hpp"
#include "sim/step.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <pugixml.hpp>

namespace waymark::lab {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::shared_ptr<const sim::Level> levelOf(const std::string& text) {
    const io::LevelFile file = io::parseLevel(text, "test.json");
    EXPECT_EQ(toText(file.diagnostics), "");
    return file.level;
}

/// Three plots, gold for about two towers, no bounties and no luck: few enough plans to try them all.
std::shared_ptr<const sim::Level> puzzle(std::uint64_t seed) {
    Random random(seed);
    std::vector<std::string> rows{",,,,,,,,,", "S####,,,,", ",,,,#,,,,", ",,,,####E", ",,,,,,,,,"};
    for (int plots = 0; plots < 3;) {
        if (char& tile = rows[random.below(5)][random.below(9)]; tile == ',') {
            tile = 'o';
            ++plots;
        }
    }
    const std::size_t gold = 20 + 10 * random.below(3);
    const std::size_t health = 8 + random.below(14);
    return levelOf(fmt::format(R"({{"map": ["{}", "{}", "{}", "{}", "{}"], "gold": {}, "lives": 30,
        "towers": {{"near": {{"cost": 10, "range": 1.6, "damage": 4, "reload": 0.4, "accuracy": 9, "upgrades": ["wide", "keen"]}},
                   "wide": {{"base": "near", "range": 2.6}}, "keen": {{"base": "near", "damage": 9}},
                   "far": {{"cost": 20, "range": 5, "damage": 7, "reload": 0.9, "accuracy": 9, "hurts": "ground"}}}},
        "allow": ["near", "far"],
        "monsters": {{"imp": {{"health": {}, "speed": 3}}, "gnat": {{"health": 8, "speed": 4, "flying": true}}}},
        "waves": [{{"groups": [{{"monster": "imp", "count": 8, "interval": 0.5}},
                              {{"monster": "gnat", "count": 4, "interval": 0.7, "delay": 2}}]}}]}})",
                               rows[0], rows[1], rows[2], rows[3], rows[4], gold, health));
}

/// The most lives that any set of purchases before the start keeps, from the tile numbered `first` on.
int bestByExhaustion(const sim::State& state, int first = 0) {
    sim::Match match(state);
    match.runTo(io::defaultTickLimit);
    int best = match.state().lives;
    const sim::Map& map = state.level->map;
    for (int place = first; place < map.width * map.height; ++place) {
        const Tile at{place % map.width, place / map.width};
        for (std::size_t kind = 0; kind < state.rules().towers.size(); ++kind) {
            const auto id = sim::idAt<sim::TowerKindId>(kind);
            for (const sim::Command& command : {sim::Command{sim::Build{id, at}}, sim::Command{sim::Upgrade{at, id}}}) {
                if (!sim::check(state, command)) {
                    sim::State next = state;
                    sim::Events events;
                    sim::apply(next, command, events);
                    best = std::max(best, bestByExhaustion(next, place));
                }
            }
        }
    }
    return best;
}

const std::string lane = R"("map": ["..........", "S########E", ".........."])";

std::shared_ptr<const sim::Level> smallLevel(const std::string& more = R"("name": "Lane")") {
    return levelOf("{" + lane + "," + more + R"(, "gold": 100, "lives": 5, "allow": ["sling", "pike"],
        "towers": {"sling": {"cost": 40, "range": 3, "damage": 6, "reload": 0.5, "accuracy": 0.9},
                   "pike": {"cost": 50, "range": 2, "damage": 20, "reload": 1, "accuracy": 9, "hurts": "ground"}},
        "monsters": {"imp": {"health": 30, "speed": 2, "bounty": 10}},
        "waves": [{"monster": "imp", "count": 3}, {"monster": "imp", "count": 3, "delay": 4},
                  {"monster": "imp", "count": 9, "delay": 4}]})");
}

std::shared_ptr<const sim::Level> hopelessLevel() {
    return levelOf("{" + lane + R"(, "lives": 3, "allow": ["pike"],
        "towers": {"pike": {"cost": 50, "range": 3, "damage": 50, "reload": 0.2, "accuracy": 9, "hurts": "ground"}},
        "monsters": {"imp": {"health": 10, "speed": 3}, "moth": {"health": 10, "speed": 3, "flying": true}},
        "waves": [{"monster": "imp", "count": 2}, {"monster": "moth", "count": 5, "delay": 2},
                  {"monster": "imp", "delay": 30}]})");
}

constexpr Effort smallBudget = 300'000;

TEST(Solver, KeepsAsManyLivesAsExhaustiveSearchOnPuzzles) {
    int imperfect = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const auto level = puzzle(seed);
        const int best = bestByExhaustion(sim::newGame(level));
        imperfect += best < level->lives ? 1 : 0;
        // It may do better, since it also sets targeting and fire modes.
        EXPECT_GE(solve(level, {.budget = smallBudget}).end.lives, best) << "puzzle " << seed;
    }
    EXPECT_GE(imperfect, 6) << "the puzzles are too easy to tell a good solver from a poor one";
}

TEST(Solver, GivesTheSamePlanOnAnyNumberOfThreads) {
    const auto level = smallLevel();
    const auto planOn = [&](unsigned threads) {
        return io::planText({.orders = solve(level, {.budget = smallBudget, .threads = threads}).orders}, *level);
    };
    const std::string plan = planOn(1);
    EXPECT_THAT(plan, HasSubstr("build"));
    EXPECT_EQ(planOn(2), plan);
    EXPECT_EQ(planOn(7), plan);
}

TEST(Solver, ItsOrdersPlayToWhatItReportsAndNoneIsRefused) {
    const auto level = smallLevel();
    const Solution solution = solve(level, {.setup = {.seed = 9}, .budget = smallBudget});
    ASSERT_TRUE(solution.won());
    sim::Match match(sim::newGame(level, {.seed = 9}), solution.orders);
    match.runTo(io::defaultTickLimit);
    EXPECT_EQ(sim::hashOf(match.state()), sim::hashOf(solution.end));
    EXPECT_TRUE(match.refused().empty());

    int wins = 0;
    for (int game = 0; game < solution.fresh.games; ++game) {
        sim::Match fresh(sim::newGame(level, {.seed = 1009U + game}), solution.orders);
        fresh.runTo(io::defaultTickLimit);
        wins += fresh.state().outcome == sim::Outcome::Won ? 1 : 0;
    }
    EXPECT_GE(solution.fresh.games, 20);
    EXPECT_EQ(solution.fresh.wins, wins);
}

TEST(Solver, ClinchesAGameThatItsFirstStrategyLoses) {
    const SearchProblem problem(smallLevel(), {});
    SolveOptions options{.setup = {.seed = 3}, .budget = smallBudget};
    const auto outcomeOf = [&](const std::vector<sim::Order>& orders) {
        sim::Match match(sim::newGame(problem.level, options.setup), orders);
        match.runTo(io::defaultTickLimit);
        return match.state().outcome;
    };
    const auto firstGame = [&] {
        return play(problem, Position(sim::newGame(problem.level, options.setup)), plainStrategy(problem),
                    {.effort = smallBudget});
    };
    while (outcomeOf(firstGame().orders) == sim::Outcome::Won) {
        options.setup.health *= 1.05;
    }
    Contest contest(problem, options, options.setup.health);
    contest.priceGames(firstGame().effort);
    EXPECT_EQ(outcomeOf(clinch(contest, plainStrategy(problem)).orders), sim::Outcome::Won);
    EXPECT_EQ(contest.health, options.setup.health);
}

TEST(Solver, TurnsToItsOwnSeedOnlyWhenItFallsShortOfAGoal) {
    const auto clinched = [](const std::shared_ptr<const sim::Level>& level, double goal) {
        return !search(SearchProblem(level, {}), {.setup = {.health = std::min(goal, 50.0)}, .budget = smallBudget},
                       goal)
                    .clinched.empty();
    };
    EXPECT_FALSE(clinched(smallLevel(), 0.5));
    EXPECT_TRUE(clinched(smallLevel(), 50));
    EXPECT_FALSE(clinched(smallLevel(), mostHealth)) << "a headroom must not be fitted to one seed";
}

TEST(Solver, SaysHowFarItGotAndWhatLeaked) {
    const std::vector<std::string> lines = summaryOf(solve(hopelessLevel(), {.budget = smallBudget})).lines();
    EXPECT_THAT(lines, Contains(HasSubstr("falls in wave 2 of 3")));
    EXPECT_THAT(lines, Contains("Wave 2 leaks 3 x moth."));
    EXPECT_THAT(lines, Not(Contains(HasSubstr("unwinnable"))));
}

TEST(Solver, TellsOfOneFreshSeedInTheSingular) {
    Solution solution = solve(smallLevel(), {.budget = smallBudget});
    solution.fresh = {.games = 1, .wins = 1};
    EXPECT_THAT(summaryOf(solution).odds, HasSubstr("On 1 seed that"));
}

TEST(Solver, ALevelBeyondTheBudgetEndsWithinIt) {
    const auto level = levelOf("{" + lane + R"(, "lives": 1000000, "waves": [{"monster": "grunt", "count": 900000}]})");
    const Solution solution = solve(level, {.budget = smallBudget});
    EXPECT_EQ(solution.searchEnd, SearchEnd::BeyondBudget);
    EXPECT_LE(solution.effort, smallBudget);
    EXPECT_FALSE(solution.orders.empty());
}

TEST(Solver, KeepsItsBestWhenStopped) {
    std::atomic<bool> stop = false;
    const Solution solution =
        solve(smallLevel(),
              {.budget = 1'000'000'000'000, .stop = &stop, .onProgress = [&](const SolveProgress&) { stop = true; }});
    EXPECT_EQ(solution.searchEnd, SearchEnd::Interrupted);
    EXPECT_TRUE(solution.won());
}

TEST(Solver, CopesWithNothingToBuildOrNowhereToBuildIt) {
    for (const char* level : {R"({"map": ["S##E"], "waves": [{"monster": "grunt"}]})",
                              R"({"map": ["S##E", "...."], "allow": [], "waves": [{"monster": "grunt"}]})"}) {
        EXPECT_EQ(solve(levelOf(level), {.budget = 30'000}).end.lives, 19) << level;
    }
}

TEST(Trials, TheIntervalIsWilsons) {
    // 8 of 10: (8 + 1.9207) / 13.8415 +- 1.96 * sqrt(1.6 + 0.9604) / 13.8415.
    const Interval interval = Trials{.games = 10, .wins = 8}.interval();
    EXPECT_NEAR(interval.low, 0.4902, 1e-4);
    EXPECT_NEAR(interval.high, 0.9433, 1e-4);
    EXPECT_NEAR((Trials{.games = 100, .wins = 100}.interval().low), 100 / 103.8415, 1e-5);
}

TEST(Chronicle, YoungCountForTheirParentsWave) {
    const auto level = levelOf("{" + lane + R"(, "placed": [{"tower": "pike", "at": [5, 0]}],
        "towers": {"pike": {"range": 1.5, "damage": 100, "reload": 99, "accuracy": 9}},
        "monsters": {"egg": {"health": 10, "speed": 1, "bounty": 7, "effects": [{"type": "split", "into": "imp", "count": 2}]},
                     "imp": {"health": 3, "speed": 1}},
        "waves": [{"monster": "egg"}, {"monster": "imp", "delay": 2}]})");
    Chronicle chronicle;
    sim::Match match(sim::newGame(level));
    playOut(match, smallBudget,
            [&](const sim::State& state, const sim::Events& events) { chronicle.note(state, events); });
    ASSERT_EQ(chronicle.waves().size(), 2U);
    EXPECT_EQ(chronicle.waves()[0].health, 10 + 2 * 3);
    EXPECT_EQ(chronicle.waves()[0].bounty, 7);
    EXPECT_EQ(leaksText(chronicle.waves()[0], level->rules), "2 x imp");
    EXPECT_EQ(leaksText(chronicle.waves()[1], level->rules), "1 x imp");
    EXPECT_EQ(chronicle.families().begin()->second.tally.damage, 10);
}

BalanceReport reportOn(const std::shared_ptr<const sim::Level>& level) {
    return balance(level, {.solve = {.budget = smallBudget}, .seeds = 8, .storedPlan = std::vector<sim::Order>{}});
}

TEST(Balance, PlaysEveryWayAndFindsTheSpike) {
    const BalanceReport report = reportOn(smallLevel());
    std::vector<std::string> names;
    names.reserve(report.players.size());
    for (const PlayerReport& player : report.players) {
        names.push_back(player.name);
        EXPECT_EQ(player.trials.games, 8);
    }
    EXPECT_THAT(names, testing::ElementsAre("doing nothing", "naive builder", "sling alone", "pike alone",
                                            "stored plan", "solver"));
    EXPECT_EQ(report.players.front().trials.wins, 0);
    EXPECT_EQ(report.players.back().trials.wins, 8);
    ASSERT_EQ(report.waves.size(), 3U);
    EXPECT_EQ(report.waves[2].health, 9 * 30);
    EXPECT_THAT(report.findings, Contains(HasSubstr("Wave 3 is a spike: it has 3.0 times")));
    EXPECT_THAT(report.findings, Contains("The pike alone loses no lives."));
    EXPECT_THAT(report.findings, Contains("The stored plan wins only 0 of 8 games."));
}

TEST(Balance, NamesAMonsterThatNoTowerCanHit) {
    const std::vector<std::string> findings = reportOn(hopelessLevel()).findings;
    EXPECT_THAT(findings, Contains("No tower on offer can hit the moth."));
    EXPECT_THAT(findings, Not(Contains("No tower on offer can hit the imp.")));
}

TEST(Balance, NamesYoungThatNoTowerCanHit) {
    const auto level = levelOf("{" + lane + R"(, "allow": ["pike"],
        "towers": {"pike": {"cost": 50, "range": 3, "damage": 50, "reload": 0.2, "hurts": "ground"}},
        "monsters": {"moth": {"health": 10, "speed": 3, "flying": true},
                     "grub": {"health": 10, "speed": 3, "effects": [{"type": "split", "into": "moth", "count": 2}]}},
        "waves": [{"monster": "grub"}]})");
    EXPECT_THAT(reportOn(level).findings, Contains("No tower on offer can hit the moth."));
}

TEST(Balance, ALevelsTextStaysTextInThePage) {
    const std::string page = pageOf(reportOn(smallLevel(R"("name": "</title><script>a&b</script>")")));
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(page.c_str()));
    EXPECT_TRUE(document.select_nodes("//script | //link | //*[@src or @href]").empty());
    EXPECT_STREQ(document.select_node("//h1").node().child_value(), "</title><script>a&b</script>");
}

TEST(Hint, PicksTheTowerThatCanHitWhatIsComingWhereItReaches) {
    const auto level =
        levelOf(R"({"map": [",,,,,o,,,,", ",,,,,,,,,,", ",,,,,,,,,,", ",,,,,o,,,,", "S########E"], "gold": 50,
        "allow": ["pike", "net"], "monsters": {"moth": {"health": 10, "speed": 2, "flying": true}},
        "towers": {"pike": {"cost": 20, "range": 3, "damage": 90, "reload": 0.2, "hurts": "ground"},
                   "net": {"cost": 50, "range": 3, "damage": 10, "reload": 0.5, "accuracy": 9}},
        "waves": [{"monster": "moth", "count": 4}]})");
    const std::optional<Hint> hint = suggest(sim::newGame(level), false);
    ASSERT_TRUE(hint);
    const auto& build = std::get<sim::Build>(hint->command);
    EXPECT_EQ(level->rules[build.tower].name, "net");
    EXPECT_EQ(build.at, (Tile{5, 3}));
    EXPECT_THAT(hint->reason, HasSubstr("saves about 4 lives"));
}

TEST(Hint, HasNothingToSayWhenStoppedOrWithNowhereToBuild) {
    EXPECT_FALSE(suggest(sim::newGame(smallLevel()), true));
    EXPECT_FALSE(suggest(sim::newGame(levelOf(R"({"map": ["S##E"], "waves": [{"monster": "grunt"}]})")), false));
}

} // namespace
} // namespace waymark::lab
