#include "lab/balance/worth.hpp"

#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"
#include "lab/advice/hint.hpp"
#include "lab/balance/balance.hpp"
#include "lab/search/mutation.hpp"
#include "lab/solver/playout.hpp"
#include "lab/solver/staircase.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace waymark::lab {
namespace {

using testing::HasSubstr;

std::shared_ptr<const sim::Level> parsed(const std::string& text) {
    const io::LevelFile file = io::parseLevel(text, "test.json");
    EXPECT_EQ(toText(file.diagnostics), "");
    return file.level;
}

/// One plot, one monster of 10 health and time for one sure shot: the headroom is the shot's damage over 10.
std::shared_ptr<const sim::Level> duel() {
    return parsed(R"({"map": [",,o,,", "S###E"], "gold": 10, "lives": 1, "allow": ["big", "small"],
        "towers": {"big": {"cost": 10, "range": 3, "damage": 30, "reload": 99, "accuracy": 9},
                   "small": {"base": "big", "damage": 20}},
        "monsters": {"snail": {"health": 10, "speed": 4}}, "waves": [{"monster": "snail", "delay": 0.5}]})");
}

/// Has a use for every kind of order.
std::shared_ptr<const sim::Level> firefight() {
    return parsed(R"({"format": 2, "ruleset": "frontier", "gold": 500,
        "map": ["..............", "S############E", ".............."],
        "hero": {"base": "warden", "at": [12, 0]}, "spells": ["meteor", "smoke"],
        "placed": [{"tower": "archer", "at": [0, 0]}],
        "waves": [{"monster": "gunner", "count": 4, "delay": 2}, {"monster": "marksman", "count": 6, "delay": 4},
                  {"monster": "wolf", "count": 6, "delay": 4}]})");
}

constexpr Effort duelBudget = 100'000;

TEST(Headroom, IsTheHealthThatTheBestShotKills) {
    const Headroom headroom = headroomOf(duel(), {.budget = duelBudget});
    EXPECT_LE(headroom.health, 3);
    EXPECT_GE(headroom.health, 2.95);
    EXPECT_TRUE(headroom.solution.won());
    EXPECT_EQ(headroom.solution.end.setup.health, headroom.health);
    EXPECT_TRUE(solve(duel(), {.setup = {.health = 3}, .budget = duelBudget}).won());
    EXPECT_FALSE(solve(duel(), {.setup = {.health = 3.01}, .budget = duelBudget}).won());
}

TEST(Headroom, IsNoneWhereNothingWinsAndTheMostWhereNothingLoses) {
    const std::string road = R"({"map": ["S##E"], "waves": [{"monster": "runner", "delay": 0}], "lives": )";
    EXPECT_EQ(headroomOf(parsed(road + "1}"), {.budget = duelBudget}).health, 0);
    EXPECT_EQ(headroomOf(parsed(road + "2}"), {.budget = duelBudget}).health, mostHealth);
}

TEST(Staircase, FindsWhereHalfOfTheGamesAreWonFromFarOff) {
    // Each game is won below a health drawn evenly from 1.8 to 2.2, so half are at 2.
    for (const double guess : {0.3, 1.9, 9.0}) {
        Random random(7);
        Staircase stairs(guess);
        while (stairs.games() < 160 || !stairs.settled()) {
            stairs.note(stairs.health() < random.between(1.8, 2.2));
        }
        EXPECT_NEAR(stairs.estimate(), 2, 0.06) << guess;
    }
}

TEST(Worth, OfATowerIsWhatItAddsOverTheNextBest) {
    const BalanceReport report =
        balance(duel(), {.solve = {.budget = duelBudget},
                         .seeds = 2,
                         .worth = WorthOptions{.choices = {"big", "small", "spells"}, .repeats = 2}});
    ASSERT_TRUE(report.worth);
    const std::vector<Worth>& choices = report.worth->choices;
    ASSERT_EQ(choices.size(), 3U);
    EXPECT_NEAR(choices[0].gain.value_or(9), 30.0 / 20 - 1, 0.03);
    EXPECT_NEAR(choices[1].gain.value_or(9), 0, 0.02);
    EXPECT_EQ(choices[2].gain, 0);
    EXPECT_EQ(report.worth->headroom.hitRate, 1);
    EXPECT_THAT(jsonOf(report), HasSubstr(R"("choice": "big")"));
    EXPECT_THAT(pageOf(report), HasSubstr("<td>big</td>"));
}

TEST(Worth, ItsNoiseIsThePooledStandardError) {
    const WorthReport report =
        weigh({{2.7, 3.3}}, {{"threat", {{1.8, 2.2}}}, {"retargeting", {{2.25, 2.75}}}, {"archer", {{0, 0}}}});
    // Each pair is 10% either side of its mean: a variance of 0.02, and as much again for a ratio of two means of two.
    EXPECT_NEAR(report.scatter.value_or(0), std::sqrt(0.02), 1e-9);
    EXPECT_NEAR(report.choices[0].gain.value_or(0), 0.5, 1e-9);
    EXPECT_NEAR(report.choices[0].noise.value_or(0), 1.5 * std::sqrt(0.02), 1e-9);
    EXPECT_NEAR(report.defaultModes.value_or(Worth{}).gain.value_or(0), 0.25, 1e-9);
    EXPECT_FALSE(report.choices[2].gain);
}

/// Plays the plans of strategies that were changed at random with no regard to merit, in the level as it is.
void watchRandomPlans(std::string_view choice, const std::function<void(const Strategy&, const sim::Match&)>& watch,
                      std::uint64_t rounds = 60) {
    const auto level = firefight();
    Without without;
    ASSERT_FALSE(!choice.empty() && forbid(without, *level, choice));
    const SearchProblem problem(level, without);
    Random random(1);
    Strategy strategy;
    for (std::uint64_t round = 0; round < rounds; ++round) {
        strategy = round % 6 == 0 ? randomStrategy(problem, random) : strategy;
        for (std::uint64_t change = 0; change < 8; ++change) {
            strategy = mutate(problem, strategy, {8 * round + change, strategy.steps.size(), 2, change == 0}).strategy;
        }
        const Playout playout = play(problem, Position(sim::newGame(problem.level)), strategy, {.effort = 99'000});
        strategy = playout.strategy;
        sim::Match match(sim::newGame(level), playout.orders);
        while (!match.pending().empty() && match.state().outcome == sim::Outcome::Running) {
            match.runTo(match.pending().front().tick);
            watch(strategy, match);
        }
    }
}

template <class... Commands>
bool gave(const sim::Match& match) {
    return std::ranges::any_of(
        match.done(), [](const sim::Order& order) { return (std::holds_alternative<Commands>(order.command) || ...); });
}

bool anyShooter(const sim::Match& match, const std::function<bool(const sim::Tower&)>& test) {
    return std::ranges::any_of(match.state().towers, [&](const sim::Tower& tower) {
        return match.state().rules()[tower.kind].hurts != sim::Hurts::Nothing && test(tower);
    });
}

TEST(Without, NothingThePlansUseEveryOrder) {
    std::set<std::size_t> used;
    watchRandomPlans(
        "",
        [&](const Strategy&, const sim::Match& match) {
            for (const sim::Order& order : match.done()) {
                used.insert(order.command.index());
            }
        },
        400);
    // It sets the modes of a family one tower at a time.
    used.insert(sim::Command{sim::TargetAll{}}.index());
    used.insert(sim::Command{sim::Spawn{}}.index()); // That is for a sandbox.
    EXPECT_EQ(used.size(), std::variant_size_v<sim::Command>) << testing::PrintToString(used);
}

TEST(Without, AChoiceNoPlanMakesIt) {
    using S = const Strategy&;
    using M = const sim::Match&;
    using T = const sim::Tower&;
    const auto hasKind = [](M match, const std::function<bool(const sim::TowerKind&)>& test) {
        return std::ranges::any_of(match.state().towers,
                                   [&](T tower) { return test(match.state().rules()[tower.kind]); });
    };
    const std::vector<std::pair<std::string_view, std::function<bool(S, M)>>> uses{
        {"threat",
         [](S, M match) {
             const sim::Threat first{.progress = 1, .marked = 10, .doomed = -20};
             return gave<sim::Mark>(match) || std::ranges::any_of(match.state().towers, [&](T tower) {
                        return picksTargets(match.state().rules()[tower.kind]) && tower.weights != first;
                    });
         }},
        {"retargeting", [](S, M match) { return gave<sim::Mark, sim::Target, sim::TargetAll, sim::Weigh>(match); }},
        {"rapid",
         [](S, M match) { return anyShooter(match, [](T tower) { return tower.fire == sim::FireMode::Rapid; }); }},
        {"aimed",
         [](S, M match) { return anyShooter(match, [](T tower) { return tower.fire == sim::FireMode::Aimed; }); }},
        {"spread",
         [](S strategy, M match) {
             return std::ranges::any_of(match.state().towers, [&](T tower) {
                 return tower.id != sim::TowerId{1} &&
                        sim::distance(centreOf(tower.at), strategy.preference.spot) > 3.001;
             });
         }},
        {"units", [](S, M match) { return gave<sim::Send, sim::Rally>(match) || match.state().units.size() > 1; }},
        {"spells", [](S, M match) { return gave<sim::Cast>(match); }},
        {"cannon", [&](S, M match) { return hasKind(match, [](const auto& kind) { return kind.name == "cannon"; }); }},
        {"archer2",
         [&](S, M match) { return hasKind(match, [](const auto& kind) { return kind.name == "archer2"; }); }}};
    std::set<std::string_view> usedWhenAllowed;
    watchRandomPlans("", [&](S strategy, M match) {
        for (const auto& [choice, isUsed] : uses) {
            usedWhenAllowed.insert(isUsed(strategy, match) ? choice : "");
        }
    });
    for (const auto& use : uses) {
        EXPECT_TRUE(usedWhenAllowed.contains(use.first)) << use.first;
        int breaches = 0;
        watchRandomPlans(use.first, [&](S strategy, M match) { breaches += use.second(strategy, match) ? 1 : 0; });
        EXPECT_EQ(breaches, 0) << use.first;
    }
}

TEST(Without, UnitsThereIsNoHeroAndAWrongNameIsExplained) {
    const auto level = firefight();
    EXPECT_FALSE(levelLess(level, {.units = true})->hero);
    Without without;
    EXPECT_THAT(forbid(without, *level, "spred").value_or(""), HasSubstr(R"(did you mean "spread")"));
    EXPECT_FALSE(forbid(without, *level, "Rapid"));
    EXPECT_TRUE(forbid(without, *level, "aimed"));
}

TEST(Hint, CastsTheSpellThatSavesLivesWhenThereIsNoGold) {
    const auto level = parsed(R"({"map": ["..........", "S########E"], "gold": 0, "spells": ["meteor"],
        "monsters": {"moth": {"health": 1, "speed": 1}},
        "waves": [{"monster": "moth", "count": 4, "interval": 0.1, "delay": 0}]})");
    sim::Match match(sim::newGame(level));
    match.runTo(200);
    const std::optional<Hint> hint = suggest(match.state(), false);
    ASSERT_TRUE(hint);
    EXPECT_EQ(hint->action, "Cast Meteor");
    sim::Events events;
    EXPECT_FALSE(match.order(hint->command, events));
    match.runTo(io::defaultTickLimit);
    EXPECT_EQ(match.state().leaks, 0);
}

} // namespace
} // namespace waymark::lab
