// The coach and the hints, on levels with no luck or with luck that can be reckoned.
#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"
#include "lab/advice/hint.hpp"
#include "lab/advice/retreat.hpp"
#include "lab/coach/changes.hpp"
#include "lab/coach/naming.hpp"
#include "lab/coach/review.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

namespace waymark::lab {
namespace {

using testing::HasSubstr;

/// A road of 11 tiles that takes 11 s, with plots beside it and one far off. A pike kills a walker with each shot and a
/// net anything; none misses, and no monster pays.
std::shared_ptr<const sim::Level> coachedLevel(const std::string& rest) {
    const io::LevelFile file = io::parseLevel(R"({"name": "Lane",
        "map": [",,,o,o,o,,,,", "S##########E", ",,,,,,,,,,,,", ",,,,,,,,,,,,", ",,,,,,,,,,,,", ",,,,,o,,,,,,"],
        "towers": {"pike": {"title": "Pike", "cost": 50, "range": 2, "damage": 10, "reload": 0.5, "accuracy": 9, "hurts": "ground", "upgrades": ["lance"]},
                   "lance": {"base": "pike", "title": "Lance", "cost": 10, "damage": 90, "upgrades": []},
                   "net": {"title": "Net", "cost": 50, "range": 2, "damage": 10, "reload": 0.5, "accuracy": 9},
                   "dart": {"title": "Dart", "cost": 10, "range": 1.5, "damage": 10, "reload": 30, "accuracy": 0.6}},
        "monsters": {"imp": {"title": "Imp", "health": 10, "speed": 1, "bounty": 0},
                     "moth": {"title": "Moth", "health": 10, "speed": 1, "bounty": 0, "flying": true},
                     "crab": {"title": "Crab", "health": 1000, "speed": 1, "bounty": 0, "armour": 0.6}}, )" +
                                                  rest + "}",
                                              "lane.json");
    EXPECT_TRUE(file) << toText(file.diagnostics);
    return file.level;
}

constexpr std::string_view impsThenMoths = R"("allow": ["pike", "net"], "lives": 3,
    "waves": [{"monster": "imp", "count": 3, "interval": 2}, {"delay": 20, "monster": "moth", "count": 3, "interval": 2}])";

std::shared_ptr<const sim::Level> mothLevel(int gold, const std::string& more = "") {
    return coachedLevel(fmt::format(R"({} "gold": {}, {})", more, gold, impsThenMoths));
}

sim::Order buildOrder(const sim::Level& level, std::string_view kind, Tile at, sim::Tick tick = 0) {
    return {tick, sim::Build{*sim::findNamed<sim::TowerKindId>(level.rules.towers, kind), at}};
}

sim::Match playedOut(const std::shared_ptr<const sim::Level>& level, const std::vector<sim::Order>& orders,
                     const sim::Setup& setup = {}, sim::Tick until = io::defaultTickLimit) {
    sim::Match match(sim::newGame(level, setup), orders);
    match.runTo(until);
    return match;
}

Review reviewed(const sim::Match& match, unsigned threads = 1) {
    const Played game(match);
    return reviewOf(game, *accountOf(game), {.budget = 400'000, .threads = threads});
}

TEST(CoachAccount, BlamesTowersThatCannotHitFliersAndMapsAllTheDamage) {
    const auto level = mothLevel(200);
    const Account account =
        *accountOf(Played(playedOut(level, {buildOrder(*level, "pike", {3, 0}), buildOrder(*level, "pike", {7, 0})})));
    EXPECT_EQ(headlineOf(account), "3 of wave 2's Moths got through: none of your 2 towers can hit fliers.");
    EXPECT_EQ(account.unspent, "You had 100 gold unspent at the time.");
    double done = 0;
    for (const TileDamage& tile : account.damage) {
        done += tile.done;
        EXPECT_EQ(tile.at.y, 1);
        EXPECT_LE(std::abs(tile.at.x - 3), 2) << "The first pike kills them all.";
    }
    EXPECT_EQ(done, 3 * 10);
}

TEST(CoachAccount, BlamesRangeAndArmour) {
    const auto level = coachedLevel(R"("allow": ["pike"], "lives": 1, "waves": [{"monster": "crab"}])");
    const auto wordsWith = [&](Tile at) {
        return headlineOf(*accountOf(Played(playedOut(level, {buildOrder(*level, "pike", at)}))));
    };
    EXPECT_EQ(wordsWith({5, 0}), "One Crab from wave 1 got through: armour stopped 60% of the damage.");
    EXPECT_THAT(wordsWith({5, 5}), HasSubstr("no tower that can hit it had it in range"));
}

TEST(CoachAccount, MapsTheHealthThatATowerLost) {
    const io::LevelFile file = io::parseLevel(R"({"map": [",,,o,,,", "S#####E"], "lives": 1, "allow": ["post"],
        "towers": {"post": {"cost": 1, "range": 1, "damage": 1, "reload": 9, "health": 1000}},
        "monsters": {"sniper": {"health": 900, "speed": 1, "weapon": {"range": 2, "damage": 7, "reload": 100, "accuracy": 9}}},
        "waves": [{"monster": "sniper"}]})",
                                              "sniper.json");
    ASSERT_TRUE(file) << toText(file.diagnostics);
    const Account account = *accountOf(Played(playedOut(file.level, {buildOrder(*file.level, "post", {3, 0})})));
    for (const TileDamage& tile : account.damage) {
        EXPECT_EQ(tile.taken, (tile.at == Tile{3, 0} ? 7 : 0));
    }
    EXPECT_EQ(account.damage.at(0).at, (Tile{3, 0}));
}

TEST(CoachMend, ExchangesTheOnlyTowerThatTheGoldPaysFor) {
    const auto level = mothLevel(50);
    const Review review = reviewed(playedOut(level, {buildOrder(*level, "pike", {5, 0})}));
    ASSERT_TRUE(review.mend);
    ASSERT_EQ(review.mend->changes.size(), 1U);
    EXPECT_THAT(review.mend->changes[0].words, testing::MatchesRegex("Build a Net .*, in place of your Pike."));
    EXPECT_EQ(review.mend->from.tick, -1);
    EXPECT_EQ(review.mend->from.orders, 0U);
    EXPECT_EQ(playedOut(level, review.mend->orders).state().lives, 3);
    // A sale returns 30 of the 50 that a net costs, so no later moment can be won.
    EXPECT_EQ(review.rescue.value().from.tick, -1);
}

TEST(CoachMend, MovesATowerThatReachesNothing) {
    const auto level = mothLevel(50);
    const Review review = reviewed(playedOut(level, {buildOrder(*level, "net", {5, 5})}));
    ASSERT_TRUE(review.mend);
    ASSERT_EQ(review.mend->changes.size(), 1U);
    EXPECT_EQ(review.mend->changes[0].from, (Tile{5, 5}));
    EXPECT_EQ(review.mend->changes[0].at.value().y, 0);
    EXPECT_EQ(playedOut(level, review.mend->orders).state().outcome, sim::Outcome::Won);
}

TEST(CoachRescue, IsWithinFiveSecondsOfTheLastMomentThatAnyNetWins) {
    const auto level = mothLevel(100);
    const sim::Order pike = buildOrder(*level, "pike", {3, 0});
    const sim::Match lost = playedOut(level, {pike});
    sim::Tick last = lost.state().tick;
    while (playedOut(level, {pike, buildOrder(*level, "net", {7, 0}, last)}).state().outcome != sim::Outcome::Won) {
        last -= 20;
    }
    const Review review = reviewed(lost);
    ASSERT_TRUE(review.rescue);
    EXPECT_LT(review.rescue->from.tick, last + 20);
    // The advisor may take the middle plot, which the last moth leaves 2 s sooner.
    EXPECT_GE(review.rescue->from.tick, last - sim::toTicks(5 + 2));
    EXPECT_EQ(review.rescue->from.orders, 1U);
    EXPECT_EQ(playedOut(level, review.rescue->orders).state().lives, review.rescue->lives);
}

TEST(CoachMend, IsNotTakenInByLuck) {
    // Gold for one dart, which has one shot at the only monster and misses about half of them.
    const auto level = coachedLevel(R"("allow": ["dart"], "gold": 10, "lives": 1, "waves": [{"monster": "imp"}])");
    const Trials odds = runTrials(following(level, {buildOrder(*level, "dart", {5, 0})}, 10'000), {}, 100, 1);
    ASSERT_GT(odds.wins, 20);
    ASSERT_LT(odds.wins, 60);
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        EXPECT_FALSE(reviewed(playedOut(level, {}, {.seed = seed})).mend) << seed;
    }
}

TEST(CoachMend, SaysThatItFoundNothingAndNotThatThereIsNothing) {
    const Review review = reviewed(playedOut(mothLevel(0), {}));
    EXPECT_EQ(review.finding, Conclusion::NothingFound);
    EXPECT_THAT(verdictOf(review), HasSubstr("does not mean there is none"));
}

TEST(CoachMend, LeavesTheUnseenWavesToTheSolverAndSaysSo) {
    const auto level = mothLevel(200);
    const sim::Match lost = playedOut(level, {buildOrder(*level, "net", {5, 5})});
    ASSERT_EQ(lost.state().schedule.started, 1);
    const Review review = reviewed(lost);
    ASSERT_TRUE(review.mend);
    EXPECT_EQ(review.mend->solverFrom, 2);
    EXPECT_THAT(verdictOf(review), HasSubstr("From wave 2 the solver plays on"));
}

TEST(CoachMend, IsTheSameOnAnyNumberOfThreadsAndCanBeStopped) {
    const auto level = mothLevel(100);
    const sim::Match lost = playedOut(level, {buildOrder(*level, "pike", {3, 0})});
    const Played game(lost);
    const Account account = *accountOf(game);
    EXPECT_EQ(jsonOf(game, account, reviewed(lost, 1)), jsonOf(game, account, reviewed(lost, 3)));
    std::atomic<bool> stop = false;
    const Review stopped = reviewOf(game, account, {400'000, 1, &stop, [&](double) { stop = true; }});
    EXPECT_EQ(stopped.finding, Conclusion::Stopped);
    EXPECT_FALSE(stopped.mend);
    EXPECT_EQ(reviewOf(game, account, {1000, 1}).finding, Conclusion::TooLong);
}

TEST(CoachMend, PlugsTheGapInAMaze) {
    // Walkers pass the pike only if the gap in the top row is shut, and the gold left pays for a wall alone.
    const io::LevelFile file = io::parseLevel(R"({"ruleset": "frontier", "routing": "open", "lives": 2, "gold": 55,
        "map": ["S,,,.,,,E", ",,,,^,,,,", ",,,,^,,,,", ",,,,^,,,,", ",,,,,,,,,", ",,,,o,,,,"], "allow": ["block"],
        "towers": {"block": {"base": "wall", "cost": 5},
                   "pike": {"range": 2, "damage": 10, "reload": 0.5, "accuracy": 9}},
        "placed": [{"tower": "pike", "at": [4, 5]}],
        "monsters": {"sprite": {"health": 10, "speed": 1}}, "waves": [{"monster": "sprite", "count": 2, "interval": 2}]})",
                                              "gap.json");
    ASSERT_TRUE(file) << toText(file.diagnostics);
    const Review review = reviewed(playedOut(file.level, {}));
    ASSERT_TRUE(review.mend);
    ASSERT_EQ(review.mend->changes.size(), 1U);
    EXPECT_EQ(review.mend->changes[0].at, (Tile{4, 0}));
}

TEST(CoachWin, NamesTheTowerThatSavedNoLifeAndComparesWithPar) {
    const auto level = mothLevel(100, R"("par": {"lives": 3, "gold": 50},)");
    const Review review =
        reviewed(playedOut(level, {buildOrder(*level, "pike", {3, 0}), buildOrder(*level, "net", {7, 0})}));
    EXPECT_EQ(verdictOf(review), "You kept 3 lives for 100 gold. Par is 3 lives for 50 gold.");
    // The pike did as much damage as the net, but the net can do without it.
    EXPECT_EQ(review.idleGold.value().at, (Tile{3, 0}));
    EXPECT_EQ(review.idleGold->livesWithout, 3);
}

TEST(CoachWin, SearchesForAParWhereThereIsNone) {
    const auto level = mothLevel(50);
    const Review review = reviewed(playedOut(level, {buildOrder(*level, "net", {5, 0})}));
    EXPECT_TRUE(review.standing.value().searched);
    EXPECT_EQ(review.standing->par, (sim::Par{3, 50}));
}

TEST(CoachChanges, CarryATowersLaterOrdersWithIt) {
    const auto level = mothLevel(200);
    const Played game(playedOut(level, {buildOrder(*level, "pike", {3, 0}),
                                        {10, sim::Upgrade{{3, 0}}},
                                        {20, sim::Fire{{3, 0}, sim::FireMode::Rapid}},
                                        {30, sim::Sell{{3, 0}}},
                                        buildOrder(*level, "net", {3, 0}, 40)}));
    const std::vector<OwnTower> towers = holdingsOf(game);
    ASSERT_EQ(towers.size(), 2U);
    const std::vector<Change> changes{Refit{0, towers[0].kinds, {5, 0}}};
    const sim::Match moved = playedOut(level, changedOrders(game, towers, changes), {}, 25);
    ASSERT_EQ(moved.state().towers.size(), 1U);
    EXPECT_EQ(moved.state().towers[0].at, (Tile{5, 0}));
    EXPECT_EQ(moved.state().towers[0].paid, 50 + 10);
    EXPECT_EQ(moved.state().towers[0].fire, sim::FireMode::Rapid);
    EXPECT_EQ(playedOut(level, changedOrders(game, towers, changes)).done().size(), 5U);
}

TEST(CoachNaming, NamesPlacesByWhatIsNearest) {
    const io::LevelFile file = io::parseLevel(R"({"waves": [{"monster": "grunt"}], "map": [
        "......................", "S#######..............", ".......#..........A...", ".......#..............", ".......#..............",
        ".......#.....~........", ".......##############E", ".............~........", "......................", "......................"]})",
                                              "names.json");
    ASSERT_TRUE(file) << toText(file.diagnostics);
    const sim::State state = sim::newGame(file.level);
    EXPECT_EQ(placeName(state, {1, 0}), "by the entrance");
    EXPECT_EQ(placeName(state, {8, 1}), "at the first bend");
    EXPECT_EQ(placeName(state, {6, 7}), "at the last bend");
    EXPECT_EQ(placeName(state, {14, 5}), "at the bridge");
    EXPECT_EQ(placeName(state, {18, 2}), "on the hill");
    EXPECT_EQ(placeName(state, {20, 7}), "by the castle");
    EXPECT_EQ(placeName(state, {1, 9}), "in the south-west");
    EXPECT_EQ(offsetName({3, 3}, {5, 1}), "2 tiles to the north-east");
    const std::vector<sim::Tick> starts{600, 2400};
    EXPECT_EQ(timeName(1000, starts), "during wave 1");
    EXPECT_EQ(timeName(2399, starts), "before wave 2");
    EXPECT_EQ(ordinalName(12) + " " + ordinalName(22), "12th 22nd");
    EXPECT_EQ(pluralOf("Wolf") + pluralOf("Harpy") + pluralOf("Marksman") + pluralOf("Shaman"),
              "WolvesHarpiesMarksmenShamans");
}

TEST(Hint, SavesForWhatCanHitFliersThoughAnUpgradeIsAffordable) {
    const auto level = coachedLevel(R"("allow": ["pike", "net"], "gold": 70, "lives": 9, "waves": [
        {"monster": "moth", "count": 3, "interval": 2}, {"delay": 30, "monster": "crab"}])");
    const sim::Match match = playedOut(level, {buildOrder(*level, "pike", {5, 0})}, {}, 60);
    const std::optional<Hint> hint = suggestPurchase(match.state(), false);
    ASSERT_TRUE(hint);
    EXPECT_EQ(hint->action, "Build Net");
}

TEST(Hint, SellsATowerThatHasNothingLeftToHitToPayForOneThatHas) {
    const auto level = mothLevel(70);
    const sim::Match match = playedOut(level, {buildOrder(*level, "pike", {5, 0})}, {}, sim::toTicks(32));
    const std::optional<Hint> hint = suggest(match.state(), false);
    ASSERT_TRUE(hint);
    EXPECT_EQ(hint->action, "Sell this Pike");
}

TEST(Hint, RepairsTheTowerThatStopsWhatIsComing) {
    const auto level = mothLevel(70);
    sim::State state = playedOut(level, {buildOrder(*level, "net", {5, 0})}, {}, 1).state();
    state.towers[0].health = 0;
    state.towers[0].recoversAt = sim::toTicks(100);
    sim::reindex(state);
    const std::optional<Hint> hint = suggest(state, false);
    ASSERT_TRUE(hint);
    EXPECT_TRUE(std::holds_alternative<sim::Repair>(hint->command)) << hint->action;
}

TEST(Hint, GoesBackOnlyWhenTheGameIsPastSaving) {
    const auto level = mothLevel(100);
    const std::vector<sim::Order> orders{buildOrder(*level, "pike", {3, 0})};
    const sim::Tick end = playedOut(level, orders).state().tick;
    EXPECT_FALSE(suggestRetreat(Played(playedOut(level, orders, {}, end - sim::toTicks(14))), false));
    const std::optional<Retreat> retreat = suggestRetreat(Played(playedOut(level, orders, {}, end - 30)), false);
    ASSERT_TRUE(retreat);
    const sim::Order net = buildOrder(*level, "net", {7, 0}, retreat->to.tick + 1);
    EXPECT_EQ(playedOut(level, {orders[0], net}).state().outcome, sim::Outcome::Won);
}

} // namespace
} // namespace waymark::lab
