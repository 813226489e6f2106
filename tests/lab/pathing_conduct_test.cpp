// The trips of monsters that blink, burrow, wind up, sap, summon or change, and of those that are pinned, held or
// drummed. A fault is seeded by having the real simulation play by other rules than the checker is told.
#include "io/frontier_game.hpp"
#include "lab/pathing/checks.hpp"
#include "lab/pathing/invariants.hpp"
#include "lab/pathing/stage.hpp"
#include "sim/crowd/trace.hpp"

#include <gmock/gmock.h>
#include <random>

namespace waymark::lab {
namespace {

using sim::Tick;
using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

// A walker takes 600 ticks over it. A soldier stands at (5, 3), and a tower beside him.
const Course straightRoad{.tokens = {{0, 3}, {10, 3}}, .speed = 1};
const Course skyway{.tokens = {{0, 3}, {10, 3}, {10, 9}}, .speed = 2, .steers = true, .acceleration = 12};

Feed played(const Trip& trip) {
    static const sim::Level level{.rules = io::builtInRules().rules};
    return stagedFeed(level, {}, trip);
}

std::string findingOf(const Trip& told, const Feed& feed) {
    const Inspection inspection = inspect(told, feed);
    return inspection.breach ? std::string(inspection.breach->fault) + " on " + std::to_string(inspection.breach->tick)
                             : "out on " + std::to_string(inspection.out.value_or(-1));
}

std::string findingOf(const Trip& trip) {
    return findingOf(trip, played(trip));
}

std::string findingIf(const Trip& told, void (*fault)(Trip&)) {
    Trip faulty = told;
    fault(faulty);
    return findingOf(told, played(faulty));
}

TEST(Conduct, BlinksAreOnTimeOfTheRightLengthAndLimited) {
    const Trip trip{straightRoad, {.blink = Blinking{2, 1, 2}}};
    EXPECT_EQ(findingOf(trip), "out on 360");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.blink.reset(); }), "wrong-blink on 60");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.blink->tiles = 2.001; }), "wrong-blink on 60");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.blink->every = 0.5; }), "too-fast on 30");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.blink->limit = 3; }), "too-fast on 180");
    const Trip flying{skyway, trip.habits};
    EXPECT_THAT(findingOf(flying), StartsWith("out"));
    EXPECT_EQ(findingIf(flying, [](Trip& t) { t.habits.blink->tiles = 1.9; }), "wrong-blink on 60");
}

TEST(Conduct, ABlinkPastTheLastTileIsCaught) {
    const Trip trip{straightRoad, {.blink = Blinking{20, 1, 5}}};
    EXPECT_EQ(findingOf(trip), "out on 120");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.course.tokens[1].x = 10.5; }), "wrong-blink on 60");
}

TEST(Conduct, ABurrowerKeepsItsPaceAndItsHours) {
    const Trip trip{straightRoad, {.burrow = Burrowing{3, 1}}};
    EXPECT_EQ(findingOf(trip), "out on 600");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.burrow.reset(); }), "wrong-depth on 120");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.burrow->duration = 1.5; }), "wrong-depth on 90");
}

TEST(Conduct, AWindUpHaltsItForJustSoLong) {
    // The tower is 1 tile aside, so it is in range for 3.27 < x < 6.73: from tick 197, and again after 2 tiles.
    const Trip trip = towerTrip({straightRoad, {.windUp = WindingUp{2, 2, 0.5}}});
    EXPECT_EQ(findingOf(trip), "out on 660");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.windUp.reset(); }), "not-halted on 198");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.windUp->seconds = 0.4; }), "not-halted on 222");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.habits.windUp->seconds = 0.6; }), "too-slow on 228");
    EXPECT_THAT(findingIf(towerTrip({skyway, trip.habits}), [](Trip& t) { t.tower.reset(); }),
                StartsWith("not-halted"));
}

TEST(Conduct, APinSlowsItUntilItRecoversAndCostsItsBlinks) {
    // From 0.5 to 0.7 takes 120 ticks, and on the last it is no longer below. 119 ticks at half pace lose 59.5.
    const Trip trip{.course = straightRoad, .pin = Pinning{100, 0.7, 0.1, 0.5}};
    EXPECT_EQ(findingOf(trip), "out on 660");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.pin.reset(); }), "too-fast on 101");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.pin->recover = 0.09; }), "too-slow on 220");
    Trip blinking = trip;
    blinking.habits.blink = {1, 2, 2};
    EXPECT_EQ(findingOf(blinking), "out on 600");
}

TEST(Conduct, ASoldierHoldsItForHisTimeAndNoLonger) {
    // It comes within 0.6 of him on tick 264, when he looks.
    const Trip trip = heldTrip({straightRoad}, 2);
    EXPECT_EQ(findingOf(trip), "out on 720");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.hold.reset(); }), "not-halted on 265");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.hold->seconds = 3; }), "too-slow on 385");
    Trip immune = trip;
    immune.immune = true;
    EXPECT_EQ(findingOf(immune), "too-slow on 265") << "the staged kind has no such immunity";
}

TEST(Conduct, ADrumHastensItFromEachBeat) {
    // Beats on ticks 120 and 180 each gain it 30 ticks.
    const Trip trip{.course = straightRoad, .drum = Drumming{100, 200, 0.5}};
    EXPECT_EQ(findingOf(trip), "out on 540");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.drum.reset(); }), "too-slow on 121");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.drum->to = 240; }), "too-fast on 241");
}

TEST(Conduct, ANewFormGoesOnFromThereAtItsOwnSpeed) {
    // It changes on tick 120, after 2 tiles; the other 8 take 240 ticks.
    const Trip trip{.course = straightRoad, .change = Changing{119, {}, {straightRoad.tokens, 2}}};
    EXPECT_EQ(findingOf(trip), "out on 360");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.change.reset(); }), "too-slow on 121");
    EXPECT_EQ(findingIf(trip, [](Trip& t) { t.change->after = 118; }), "too-fast on 120");
}

TEST(Conduct, ASapperRunsAtTheTowerAndBurstsThere) {
    const Trip trip = towerTrip({skyway, {.saps = 4}});
    const Inspection sound = inspect(trip, played(trip));
    ASSERT_FALSE(sound.breach);
    EXPECT_NEAR(sim::distance(sound.trail.points().back(), {5, 5}), 0.5, 2.0 / 60);
    EXPECT_THAT(findingIf(trip, [](Trip& t) { t.habits.saps = 0; }), StartsWith("off-course"));
    const Feed dud = [feed = played(trip)] {
        Observation seen = feed().value();
        seen.out = false;
        return seen;
    };
    EXPECT_EQ(findingOf(trip, dud), "no-burst on " + std::to_string(sound.out.value()));
}

TEST(Conduct, HoldsOfTheSimulationWhenAllHappensAtOnce) {
    std::mt19937 random(2);
    const auto pick = [&](std::initializer_list<double> values) { return values.begin()[random() % values.size()]; };
    const auto often = [&] { return random() % 2 == 0; };
    const auto soon = [&] { return static_cast<Tick>(random() % 200); };
    const auto drawHabits = [&](bool steers) {
        return Habits{.blink =
                          often() ? std::optional(Blinking{pick({0.5, 3, 40}), pick({0.02, 0.5, 1}), 3}) : std::nullopt,
                      .burrow = often() ? std::optional(Burrowing{pick({0.7, 2}), pick({0.3, 1})}) : std::nullopt,
                      .windUp = often() ? std::optional(WindingUp{pick({1, 4}), pick({0.2, 1}), pick({0.01, 0.6})})
                                        : std::nullopt,
                      .saps = steers && often() ? pick({1, 5}) : 0};
    };
    for (int round = 0; round < 400; ++round) {
        Course course{{{0, 0}}, pick({1, 3, 30}), often(), pick({10, 100, 1000}), pick({0.5, 0.9, 0.99})};
        for (int token = 0; token < 4; ++token) {
            course.tokens.push_back({pick({0.1, 0.5, 2, 3, 8.25}), pick({0, 0, 1, 4})});
        }
        Trip trip = slowedTrip({course, drawHabits(course.steers)}, soon());
        trip = often() ? towerTrip(trip) : trip;
        trip = !course.steers && often() ? heldTrip(trip, 1.5) : trip;
        trip.pin = often() ? std::optional(Pinning{soon(), 0.72, 0.1, 0.6}) : std::nullopt;
        trip.drum = often() ? std::optional(Drumming{soon(), 300, 0.45}) : std::nullopt;
        if (often()) {
            course.speed = pick({0.8, 5});
            trip.change = {soon(), {}, course, drawHabits(course.steers)};
        }
        ASSERT_THAT(findingOf(trip), StartsWith("out on")) << "round " << round;
    }
}

TEST(Conduct, HoldsOfEveryKindOfTheFrontier) {
    io::LevelFile file = io::test::wholeFrontier("warden");
    sim::Level level = *file.level;
    level.paths = {sim::Path("bend", {{0, 3}, {4, 3}, {2, 6}})};
    file.level = std::make_shared<const sim::Level>(level);
    LevelReport report;
    checkInvariants(file, report);
    EXPECT_THAT(report.failures, IsEmpty());
    EXPECT_GT(report.trips, 4 * level.rules.monsters.size());
}

const std::string menagerie = R"({"format": 2, "kind": "level", "gold": 100,
  "map": ["...........", "S#########E", "..........."],
  "hit": {"pinned": 0.7},
  "units": {"man": {"health": 9, "damage": 1, "range": 1, "reload": 1, "hold": 2}},
  "towers": {"hut": {"cost": 9, "range": 2, "damage": 0, "reload": 1, "effects": [{"type": "garrison", "unit": "man"}]}},
  "allow": ["hut"],
  "monsters": {
    "imp": {"health": 9, "speed": 1, "channels": true,
            "effects": [{"type": "blink", "tiles": 2, "every": 1, "limit": 2}, {"type": "split", "into": "ox"},
                        {"type": "immune", "to": "poison"}]},
    "ox": {"health": 9, "speed": 5, "lives": 50,
           "effects": [{"type": "immune", "to": "slow"}, {"type": "immune", "to": "hold"}, {"type": "drum"}]},
    "caller": {"health": 9, "speed": 1, "weapon": {"range": 2, "damage": 1, "reload": 2, "wind_up": 0.5},
               "effects": [{"type": "summon", "monster": "ox", "count": 20, "every": 1, "limit": 9},
                           {"type": "summon", "monster": "imp", "every": 2}, {"type": "phase", "into": "imp"}]}},
  "waves": [{"monster": "caller"}]})";

io::LevelFile menagerieWith(std::string_view from = "", std::string_view to = "") {
    io::LevelFile file =
        io::parseLevel(std::string(menagerie).replace(menagerie.find(from), from.size(), to), "m.json");
    EXPECT_TRUE(file) << toText(file.diagnostics);
    return file;
}

TEST(Menagerie, GetsEveryTripThatItsLevelAllows) {
    LevelReport report;
    checkInvariants(menagerieWith(), report);
    EXPECT_THAT(report.failures, IsEmpty());
    // Each is plain, slowed, drummed and held. Two are pinned, the imp splits, and the caller has a tower, a change of
    // form and two summons.
    EXPECT_EQ(report.trips, 3 * 4 + 2 + 1 + 4);
}

TEST(Menagerie, SummonsAreFollowedFromTheEndOfTheirRow) {
    const io::LevelFile file = menagerieWith();
    const std::vector<Young> young = stagedSummons(*file.level, pairingsOf(*file.level).front(), 600);
    ASSERT_EQ(young.size(), 2U);
    EXPECT_EQ(young[1].trip.firstTick(), 120);
    EXPECT_EQ(findingOf(young[1].trip, young[1].feed), "out on 480") << "from the spawn, with 4 tiles of blinks";
    const std::vector<Young> few =
        stagedSummons(*menagerieWith(R"("count": 20)", R"("count": 1)").level, pairingsOf(*file.level).front(), 600);
    EXPECT_EQ(few.at(1).feed()->position, (Vec2{1.5, 1}));
    EXPECT_EQ(findingOf(young[0].trip, few[0].feed), "off-path on 60");
}

TEST(Menagerie, HasABaselineOfFormatTwoThatGuardsItsHabits) {
    LevelReport report;
    const std::string text = baselineText(checkInvariants(menagerieWith(), report));
    EXPECT_THAT(text, AllOf(HasSubstr(R"("format": 2)"),
                            HasSubstr(R"("imp": {"speed": 1, "blink": {"tiles": 2, "every": 1, "limit": 2}})"),
                            HasSubstr(R"("monster": "imp", "out": 360, "marks": [[90, 3.5, 1], [180, 7, 1])"),
                            HasSubstr(R"("monster": "caller", "tower": true, "out": 660)")));
    const auto approved = parseBaseline(text, "m.paths.json");
    ASSERT_TRUE(approved) << toText(approved.diagnostics);
    EXPECT_EQ(baselineText(*approved), text);
    const auto failuresWith = [&](std::string_view from, std::string_view to) {
        const io::LevelFile file = menagerieWith(from, to);
        LevelReport changed;
        compareBaselines(file, *approved, checkInvariants(file, changed), changed);
        return changed.failures;
    };
    const auto allSay = [](const std::string& words) {
        return AllOf(Not(IsEmpty()), Each(Field(&PathingFailure::message, HasSubstr(words))));
    };
    EXPECT_THAT(failuresWith(R"("damage": 1, "reload": 2)", R"("damage": 7, "reload": 2)"), IsEmpty());
    EXPECT_THAT(failuresWith(R"("tiles": 2)", R"("tiles": 3)"),
                allSay(R"(tick 60: expected (3, 1), actual (4, 1): blink was)"));
    EXPECT_THAT(failuresWith("0.5}", "0.6}"), allSay("(by a tower): differs: tick 228"));
    EXPECT_THAT(failuresWith("0.5}", "0}"), Contains(Field(&PathingFailure::fault, "lost-trip")));
    std::string damaged = text;
    damaged.replace(damaged.find(R"("every": 1)"), 10, R"("every": -1)");
    EXPECT_THAT(toText(parseBaseline(damaged, "m.paths.json").diagnostics), HasSubstr("m.paths.json:"));
}

TEST(Menagerie, ATraceEndsWithItsMonsterWhateverItSummons) {
    const io::LevelFile file = menagerieWith(R"({"type": "drum"})", R"({"type": "evade"})");
    std::vector<sim::TracePoint> points;
    sim::traceAlone(*file.level, pairingsOf(*file.level).front().monster, {}, longestTrip,
                    [&](const sim::TracePoint& point) { points.push_back(point); });
    ASSERT_EQ(points.size(), 601U);
    EXPECT_TRUE(points.back().out);
    EXPECT_EQ(points.back().pose.position, (Vec2{10, 1}));
}

} // namespace
} // namespace waymark::lab
