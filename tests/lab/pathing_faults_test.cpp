// Shows that the checker bites: each known way to get movement wrong is caught, on its first tick, and named.
#include "lab/movers/foreign.hpp"
#include "lab/pathing/invariants.hpp"
#include "lab/pathing/stage.hpp"

#include <cmath>
#include <gmock/gmock.h>
#include <numbers>
#include <random>

namespace waymark::lab {
namespace {

using sim::Tick;

enum class Bug : std::uint8_t { None, Atan, Acos, Overshoot, DropRemainder, Integers, Diagonals };

/// A walker as a first attempt would write it: it sums its steps, and aims by angles.
class Walker {
public:
    explicit Walker(Bug bug) : bug_(bug) {}

    Sample operator()(const Course& course, Tick tick) {
        if (tick == 0) {
            sample_ = {.position = course.tokens[0], .waypoint = 1};
        } else {
            walk(course);
        }
        if (!sample_.out) {
            sample_.heading = angleTo(course.tokens[sample_.waypoint]) * 180 / std::numbers::pi;
        }
        return sample_;
    }

private:
    double gapTo(Vec2 goal) const { return std::hypot(goal.x - sample_.position.x, goal.y - sample_.position.y); }

    double angleTo(Vec2 goal) const {
        const Vec2 way = goal - sample_.position;
        if (bug_ == Bug::Acos) {
            return std::copysign(std::acos(way.x / gapTo(goal)), way.y);
        }
        return bug_ == Bug::Atan ? std::atan(way.y / way.x) : std::atan2(way.y, way.x);
    }

    void stepToward(Vec2 goal, double distance) {
        Vec2 way{std::cos(angleTo(goal)), std::sin(angleTo(goal))};
        if (bug_ == Bug::Diagonals) {
            way = way / std::max(std::abs(way.x), std::abs(way.y));
        }
        sample_.position = sample_.position + way * distance;
        if (bug_ == Bug::Integers) {
            sample_.position = {std::trunc(sample_.position.x), std::trunc(sample_.position.y)};
        }
    }

    void walk(const Course& course) {
        const double slack = bug_ == Bug::Acos ? -1e-9 : 1e-9; // That one takes a token only once past it.
        for (double left = course.speed / 60; !sample_.out;) {
            const Vec2 goal = course.tokens[sample_.waypoint];
            const double gap = gapTo(goal);
            if (gap > left + slack || bug_ == Bug::Overshoot) {
                stepToward(goal, left);
                return;
            }
            left = bug_ == Bug::DropRemainder ? 0 : std::max(left - gap, 0.0);
            sample_.position = goal;
            sample_.out = sample_.waypoint + 1 == course.tokens.size();
            sample_.waypoint += sample_.out ? 0 : 1;
        }
    }

    Bug bug_;
    Sample sample_;
};

std::string verdictOn(const Course& course, const Mover& mover) {
    const PathingFailures failures = checkMover(course, mover, {});
    return failures.empty() ? "sound" : failures[0].fault + " on " + std::to_string(failures[0].tick);
}

std::string verdictOn(const Trip& trip, const Feed& feed) {
    const std::optional<Breach> breach = inspect(trip, feed).breach;
    return breach ? std::string(breach->fault) + " on " + std::to_string(breach->tick) : "sound";
}

const sim::Level& stage() {
    static const sim::Level level{.rules = io::builtInRules().rules};
    return level;
}

Feed realFeed(const Trip& trip) {
    return stagedFeed(stage(), {}, trip);
}

/// The real simulation, with one tick's sample spoilt.
std::string verdictWhenSpoilt(const Trip& trip, Tick when, void (*spoil)(Observation&)) {
    return verdictOn(trip, [feed = realFeed(trip), tick = Tick{0}, when, spoil]() mutable {
        Observation seen = feed().value();
        if (tick++ == when) {
            spoil(seen);
        }
        return seen;
    });
}

// 0.15 tile a tick: the corners, at 1, 2 and 3 tiles, are passed on ticks 7, 14 and 20.
const Course square{.tokens = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0.2}}, .speed = 9};
const Course flight{.tokens = {{0, 0}, {6, 0}, {6, 5}, {0, 5}}, .speed = 3, .steers = true, .acceleration = 12};

TEST(KnownFaults, ASoundWalkerPasses) {
    EXPECT_EQ(verdictOn(square, Walker(Bug::None)), "sound");
    EXPECT_EQ(verdictOn({{{0, 0}, {1, 0}, {1, 1}, {5, 1}}, 150}, Walker(Bug::None)), "sound");
    EXPECT_EQ(verdictOn({{{0, 0}, {2, 0}, {2, 0}, {3, 0}, {1, 2}, {1, -2}}, 30}, Walker(Bug::None)), "sound");
}

TEST(KnownFaults, AtanIsCaughtWhereThePathTurnsLeftward) {
    EXPECT_EQ(verdictOn(square, Walker(Bug::Atan)), "wrong-quadrant on 14");
    EXPECT_EQ(verdictOn({{{0, 0}, {-1, -1}}}, Walker(Bug::Atan)), "wrong-quadrant on 0");
}

TEST(KnownFaults, Overshoot) {
    EXPECT_EQ(verdictOn(square, Walker(Bug::Overshoot)), "overshoot on 7");
}

TEST(KnownFaults, DroppedRemainder) {
    EXPECT_EQ(verdictOn(square, Walker(Bug::DropRemainder)), "dropped-remainder on 7");
    EXPECT_EQ(verdictOn({{{0, 0}, {1, 0}, {2, 0}}, 9}, Walker(Bug::DropRemainder)), "dropped-remainder on 7");
}

TEST(KnownFaults, IntegerPositions) {
    EXPECT_EQ(verdictOn({{{0, 0}, {9, 0}}, 90}, Walker(Bug::Integers)), "integer-position on 1");
    EXPECT_EQ(verdictOn(square, Walker(Bug::Integers)), "stalled on 1")
        << "nothing tells it from any other that stands still";
}

TEST(KnownFaults, FastDiagonals) {
    EXPECT_EQ(verdictOn({{{0, 0}, {3, 4}}}, Walker(Bug::Diagonals)), "fast-diagonal on 1");
}

TEST(KnownFaults, NanOnAToken) {
    EXPECT_EQ(verdictOn({{{0, 0}, {1, 0}, {1, 1}}, 30}, Walker(Bug::Acos)), "nan-on-token on 2");
}

TEST(Invariants, EachOneCanFailForAWalker) {
    const Trip trip{square};
    EXPECT_EQ(verdictWhenSpoilt(trip, 3, [](Observation& s) { s.position.x += 0.01; }), "too-fast on 3");
    EXPECT_EQ(verdictWhenSpoilt(trip, 3, [](Observation& s) { s.position.y += 2e-6; }), "off-path on 3");
    EXPECT_EQ(verdictWhenSpoilt(trip, 3, [](Observation& s) { s.position.y += 5e-7; }), "sound");
    EXPECT_EQ(verdictWhenSpoilt(trip, 3, [](Observation& s) { s.position.y = INFINITY; }), "not-finite on 3");
    EXPECT_EQ(verdictWhenSpoilt(trip, 3, [](Observation& s) { *s.heading += 1; }), "wrong-heading on 3");
    EXPECT_EQ(verdictWhenSpoilt(trip, 3, [](Observation& s) { s.waypoint = 2; }), "token-order on 3");
    // 3.8 tiles take 25.3 ticks.
    EXPECT_EQ(verdictWhenSpoilt(trip, 25, [](Observation& s) { s.out = true; }), "wrong-exit on 25");
    EXPECT_EQ(verdictWhenSpoilt(trip, 26, [](Observation& s) { s.out = false; }), "wrong-exit on 26");
}

TEST(Invariants, EachOneCanFailForOneThatSteers) {
    const Trip trip{flight};
    EXPECT_EQ(verdictWhenSpoilt(trip, 80, [](Observation& s) { s.position.x += 0.01; }), "too-fast on 80");
    EXPECT_EQ(verdictWhenSpoilt(trip, 80, [](Observation& s) { s.position.x -= 0.01; }), "off-course on 80");
    EXPECT_EQ(verdictWhenSpoilt(trip, 80, [](Observation& s) { s.heading = NAN; }), "not-finite on 80");
    EXPECT_EQ(verdictWhenSpoilt(trip, 80, [](Observation& s) { *s.heading += 1; }), "wrong-heading on 80");
    EXPECT_EQ(verdictWhenSpoilt(trip, 80, [](Observation& s) { s.waypoint = 2; }), "token-order on 80");
    EXPECT_EQ(verdictWhenSpoilt(trip, 80, [](Observation& s) { s.out = true; }), "wrong-exit on 80");
}

TEST(Invariants, IgnoringASlowOrAHeroIsCaught) {
    EXPECT_EQ(verdictOn(slowedTrip({square}, 26), realFeed({square})), "too-fast on 7");
    EXPECT_EQ(verdictOn(slowedTrip({flight}, 400), realFeed({flight})), "too-fast on 101");
    EXPECT_THAT(verdictOn(huntingTrip({flight}, 2), realFeed({flight})), testing::StartsWith("off-course"));
}

TEST(Invariants, AHunterHuntsForThirtySecondsAndThenLeaves) {
    const Trip hunting = huntingTrip({flight}, 2);
    const Inspection inspection = inspect(hunting, realFeed(hunting));
    EXPECT_FALSE(inspection.breach);
    EXPECT_LT(std::abs(*inspection.out - *inspect({flight}, realFeed({flight})).out - 1800), 60);
}

TEST(Invariants, ACourseThatNoLevelCouldHoldIsRefused) {
    for (const Course& course : {Course{}, Course{{{1, 1}, {1, 1}}}, Course{{{0, 0}, {NAN, 0}}},
                                 Course{square.tokens, 0}, Course{square.tokens, 1, true, 1, 1}}) {
        EXPECT_EQ(verdictOn(course, Walker(Bug::None)), "bad-course on -1");
    }
}

TEST(Invariants, HoldOfTheSimulationOnAwkwardCourses) {
    std::mt19937 random(1);
    const auto pick = [&](std::initializer_list<double> values) { return values.begin()[random() % values.size()]; };
    for (int round = 0; round < 300; ++round) {
        Course course{.tokens = {{0, 0}}};
        for (int token = 0; token < 6; ++token) {
            // Few places, so that tokens repeat, line up, double back and fall exactly on a tick.
            course.tokens.push_back({pick({0, 0.1, 0.5, 2, 3, 8.25}), pick({0, 0, 1, 4})});
        }
        course.speed = pick({0.7, 1, 6, 30, 150, 1000});
        course.steers = round % 2 == 0;
        course.acceleration = pick({10, 100, 1000, 10'000});
        course.friction = pick({0.5, 0.9, 0.99});
        SCOPED_TRACE(round);
        ASSERT_EQ(verdictOn({course}, realFeed({course})), "sound");
        const Trip slowed = slowedTrip({course}, 8);
        ASSERT_EQ(verdictOn(slowed, realFeed(slowed)), "sound");
        if (course.steers) {
            const Trip hunting = huntingTrip({course}, pick({0.2, 2, 64}));
            ASSERT_EQ(verdictOn(hunting, realFeed(hunting)), "sound");
        }
    }
}

} // namespace
} // namespace waymark::lab
