// Angles, walking, steering and sight.
#include "sim/crowd/trace.hpp"
#include "sim/melee.hpp"
#include "sim/property.hpp"

#include <array>
#include <numbers>

namespace waymark::sim {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

std::vector<TracePoint> traceOf(Scene& scene, MonsterKindId kind, std::vector<Vec2> tokens, Tick last = 1'000'000) {
    const PathId path = scene.path(std::move(tokens));
    std::vector<TracePoint> points;
    traceAlone(scene.level, kind, path, last, [&](const TracePoint& point) { points.push_back(point); });
    return points;
}

std::vector<TracePoint> walked(std::vector<Vec2> tokens, double speed) {
    Scene scene;
    return traceOf(scene, scene.monster(1, speed), std::move(tokens));
}

std::vector<TracePoint> flown(std::vector<Vec2> tokens, Steering steering, Tick last = 1'000'000) {
    Scene scene;
    return traceOf(scene, scene.flier(steering), std::move(tokens), last);
}

testing::AssertionResult isAt(const TracePoint& point, Vec2 expected) {
    const Vec2 actual = point.pose.position;
    return testing::AssertionResult(distance(actual, expected) < 1e-9) << "at " << actual.x << ", " << actual.y;
}

TEST(Angles, AgreeWithLibm) {
    for (int step = -4000; step < 4000; ++step) {
        const double degrees = step * 0.173;
        const Vec2 exact{std::cos(degrees * radiansPerDegree), std::sin(degrees * radiansPerDegree)};
        ASSERT_LT(distance(directionAt(degrees), exact), 1e-9) << degrees;
        for (const double scale : {1e-6, 1.0, 500.0}) {
            const double found = degreesOf(exact * scale);
            ASSERT_TRUE(found >= 0 && found < 360) << degrees;
            ASSERT_NEAR(std::remainder(found - std::atan2(exact.y, exact.x) / radiansPerDegree, 360), 0, 1e-9);
        }
        ASSERT_NEAR(degreesBetween(exact, {0, 1}), std::abs(std::remainder(degrees - 90, 360)), 1e-9);
    }
}

TEST(Angles, AreExactOnTheAxes) {
    EXPECT_EQ(directionAt(90), (Vec2{0, 1}));
    EXPECT_EQ(directionAt(-180), (Vec2{-1, 0}));
    EXPECT_EQ(degreesOf({0, 0}), 0);
    EXPECT_EQ(degreesOf({1, -1e-300}), 0);
}

TEST(Tiles, OwnTheirLeftAndTopEdges) {
    EXPECT_EQ(tileOf({2.5, -0.5}), (Tile{3, 0}));
    EXPECT_EQ(tileOf({2.49, -0.51}), (Tile{2, -1}));
}

TEST(Durations, RoundHalfATickUp) {
    EXPECT_EQ(toTicks(0.025), 2);
    EXPECT_EQ(toTicks(0.024), 1);
    EXPECT_EQ(toTicks(1.025), 62); // 61.49999999999999 in doubles.
}

TEST(Walking, CarriesALongStepRoundEveryTurn) {
    EXPECT_TRUE(isAt(walked({{0, 0}, {1, 0}, {1, 1}, {5, 1}}, 150)[1], {1.5, 1}));
}

TEST(Walking, StandsOnATokenFacingTheNextSegment) {
    const auto points = walked({{0, 0}, {1, 0}, {1, 1}}, 30);
    ASSERT_EQ(points.size(), 5U);
    EXPECT_TRUE(isAt(points[1], {0.5, 0}));
    EXPECT_TRUE(isAt(points[2], {1, 0}));
    EXPECT_TRUE(isAt(points[3], {1, 0.5}));
    EXPECT_TRUE(isAt(points[4], {1, 1}));
    EXPECT_EQ(degreesOf(points[2].pose.heading), 90);
    EXPECT_EQ(degreesOf(points[4].pose.heading), 90);
    EXPECT_EQ(points[1].waypoint, 1U);
    EXPECT_EQ(points[2].waypoint, 2U);
    EXPECT_TRUE(points[4].out);
}

TEST(Walking, DoesNotSpinAtARepeatedToken) {
    const auto points = walked({{0, 0}, {0, 0}, {2, 0}, {2, 0}, {2, 2}, {2, 2}}, 1);
    ASSERT_EQ(points.back().tick, 240);
    for (const TracePoint& point : points) {
        ASSERT_EQ(degreesOf(point.pose.heading), point.tick < 120 ? 0 : 90) << point.tick;
    }
}

TEST(Walking, HeadsIntoEveryQuadrant) {
    for (const auto& [goal, degrees] :
         {std::pair{Vec2{1, 1}, 45}, {{-1, 1}, 135}, {{-1, -1}, 225}, {{1, -1}, 315}, {{0, -1}, 270}}) {
        const TracePoint point = walked({{0, 0}, goal}, 1)[30];
        EXPECT_EQ(degreesOf(point.pose.heading), degrees);
        EXPECT_TRUE(isAt(point, goal * (0.5 / std::hypot(goal.x, goal.y))));
    }
}

TEST(Walking, IsNoFasterOnDiagonals) {
    EXPECT_EQ(walked({{0, 0}, {3, 4}}, 1).back().tick, 300);
    EXPECT_EQ(walked({{0, 0}, {5, 0}}, 1).back().tick, 300);
}

TEST(Walking, KeepsTheSlowestMovementWithoutDrift) {
    const auto points = walked({{0, 0}, {1, 0}}, 0.001);
    EXPECT_TRUE(isAt(points[60], {0.001, 0}));
    EXPECT_EQ(points.back().tick, 60'000);
}

TEST(Walking, StopsAtTheExitRatherThanOvershooting) {
    EXPECT_TRUE(isAt(walked({{0, 0}, {1, 0}, {1, 2}}, 1000).at(1), {1, 2}));
}

TEST(Walking, LosesNothingAtCollinearTokens) {
    const auto points = walked({{0, 0}, {0.1, 0}, {0.15, 0}, {0.16, 0}, {2, 0}, {7, 0}}, 7);
    EXPECT_TRUE(isAt(points[30], {3.5, 0}));
    EXPECT_EQ(points.back().tick, 60);
}

TEST(Walking, GoesStraightOverItsOwnPath) {
    const auto points = walked({{0, 1}, {2, 1}, {2, 0}, {1, 0}, {1, 3}}, 1);
    EXPECT_TRUE(isAt(points[60], {1, 1}));
    EXPECT_TRUE(isAt(points[90], {1.5, 1}));
    EXPECT_TRUE(isAt(points[300], {1, 1}));
    EXPECT_TRUE(isAt(points[330], {1, 1.5}));
    EXPECT_EQ(points.back().tick, 420);
}

RC_GTEST_PROP(Walking, StandsAtItsArcLength, ()) {
    std::vector<Vec2> tokens(anyWhole(2, 9));
    for (Vec2& token : tokens) {
        token = {anyWhole(-4, 4) / 2.0, anyWhole(-4, 4) / 2.0}; // Coarse, so that tokens often repeat or line up.
    }
    std::vector<double> along{0};
    for (std::size_t token = 1; token < tokens.size(); ++token) {
        const Vec2 span = tokens[token] - tokens[token - 1];
        along.push_back(along.back() + std::hypot(span.x, span.y));
    }
    RC_PRE(along.back() > 0);
    const double speed = anyWhole(1, 20) * std::pow(7, anyWhole(0, 2));
    const auto points = walked(tokens, speed);
    RC_ASSERT(points.back().tick == static_cast<Tick>(std::ceil((along.back() - 1e-9) * 60 / speed)));
    RC_ASSERT(points.back().pose.position == tokens.back());
    for (std::size_t tick = 0; tick + 1 < points.size(); ++tick) {
        const double arc = static_cast<double>(tick) * speed / 60;
        const std::size_t next = std::upper_bound(along.begin(), along.end(), arc + 1e-9) - along.begin();
        const Vec2 heading = (tokens[next] - tokens[next - 1]) / (along[next] - along[next - 1]);
        RC_ASSERT(distance(points[tick].pose.position, tokens[next - 1] + heading * (arc - along[next - 1])) < 1e-6);
        RC_ASSERT(distance(points[tick].pose.heading, heading) < 1e-9);
        RC_ASSERT(points[tick].waypoint == next);
    }
}

TEST(Steering, GathersSpeedTowardEveryQuadrant) {
    for (const Vec2 direction : {Vec2{0.6, 0.8}, {-0.6, 0.8}, {-0.6, -0.8}, {0.6, -0.8}}) {
        const auto points = flown({{0, 0}, direction * 5}, {.speed = 1, .acceleration = 30, .friction = 0.9});
        EXPECT_LT(distance(points[0].pose.heading, direction), 1e-9);
        // Speeds of 0.5 * 0.9, (0.45 + 0.5) * 0.9, and then the cap.
        EXPECT_TRUE(isAt(points[1], direction * (0.45 / 60)));
        EXPECT_TRUE(isAt(points[2], direction * (1.305 / 60)));
        EXPECT_TRUE(isAt(points[62], direction * (1.305 / 60 + 1)));
        EXPECT_EQ(points.back().tick, 271); // The first within half a tile: 2 + ceil(270 - 1.305).
    }
}

TEST(Steering, TakesATokenThatItFliesPastAndThoseNearItsNewPlace) {
    const auto points = flown({{0, 0}, {1, 0}, {2.2, 0}, {2, 0.4}, {9, 0}, {2, 0}},
                              {.speed = 120, .acceleration = 10'000, .friction = 0.9});
    EXPECT_TRUE(isAt(points[1], {2, 0}));
    EXPECT_EQ(points[1].waypoint, 4U);
}

TEST(Steering, SwingsWideOfACorner) {
    const auto points = flown({{0, 0}, {5, 0}, {5, 5}}, {.speed = 6, .acceleration = 6, .friction = 0.99});
    EXPECT_TRUE(std::ranges::any_of(points, [](const TracePoint& point) { return point.pose.position.x > 5.5; }));
    EXPECT_TRUE(points.back().out);
}

RC_GTEST_PROP(Steering, NeverStallsOrOrbits, ()) {
    // Coarse steps, so that the corners of the allowed ranges come up often.
    const Steering steering{.speed = std::pow(10, anyWhole(-2, 6) / 2.0),
                            .acceleration = std::pow(10, anyWhole(0, 8) / 2.0),
                            .friction = std::array{0.5, 0.8, 0.95, 0.98, 0.99}.at(anyWhole(0, 4))};
    const double cruise =
        std::min(steering.speed, steering.acceleration / 60 * steering.friction / (1 - steering.friction));
    const int size = cruise < 1 ? 3 : 30;
    const std::vector<Vec2> tokens = Dice(anySeed()).points(4, size);
    // Each leg may take its length at cruising speed twice over, and 30 s more to spiral in.
    const auto points = flown(tokens, steering, toTicks(2 * Path("", tokens).length() / cruise + 3 * 30));
    RC_ASSERT(points.back().out);
    const auto tooFast = [&](const TracePoint& a, const TracePoint& b) {
        return !(distance(a.pose.position, b.pose.position) <= steering.speed / 60 + 1e-9) || b.waypoint < a.waypoint;
    };
    RC_ASSERT(std::adjacent_find(points.begin(), points.end(), tooFast) == points.end());
}

TEST(Hunter, GivesUpAfterThirtySecondsInAll) {
    Scene scene;
    scene.hero({5, 3});
    const MonsterKindId witch = scene.flier({.speed = 2, .acceleration = 20, .friction = 0.9});
    scene[witch].hunts = 4;
    scene.stand(witch, {5, 0}, {15, 0});
    scene.runTo(1800);
    EXPECT_LT(distance(scene.positionOf(1), {5, 3}), 0.2);
    scene.runTo(1860);
    EXPECT_NEAR(distance(scene.positionOf(1), {5, 3}), 2, 0.3);
    scene.runTo(2400);
    EXPECT_EQ(scene.state.leaks, 1);
}

TEST(Hunter, IgnoresAHeroBeyondItsReach) {
    Scene scene;
    scene.hero({5, 5});
    const MonsterKindId witch = scene.flier({.speed = 2, .acceleration = 20, .friction = 0.9});
    scene[witch].hunts = 4.9;
    scene.stand(witch, {0, 0}, {15, 0});
    scene.runTo(300);
    EXPECT_EQ(scene.positionOf(1).y, 0);
}

/// In whole tenths of a tile: whether a segment meets the open square of a tile, by separating axes.
bool enters(Tile from, Tile to, Tile tile) {
    const int x = 10 * tile.x;
    const int y = 10 * tile.y;
    if (std::max(from.x, to.x) <= x - 5 || std::min(from.x, to.x) >= x + 5 || std::max(from.y, to.y) <= y - 5 ||
        std::min(from.y, to.y) >= y + 5) {
        return false;
    }
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    return from == to ||
           std::abs(across * (y - from.y) - down * (x - from.x)) < 5 * (std::abs(across) + std::abs(down));
}

TEST(Sight, AgreesWithWholeNumberGeometry) {
    constexpr int size = 6;
    Dice dice(1);
    int blocked = 0;
    for (int trial = 0; trial < 30'000; ++trial) {
        Map map{size, size, std::vector(std::size_t{size} * size, Terrain::Tree)};
        const std::array rocks{dice.tile(size), dice.tile(size), dice.tile(size)};
        // Half of the lines end on centres, edges and corners only.
        const int step = trial % 2 == 0 ? 5 : 1;
        const auto tenths = [&] { return dice.below(70 / step + 1) * step - 10; };
        const Tile from{tenths(), tenths()};
        const Tile to{tenths(), tenths()};
        bool expected = false;
        for (const Tile rock : rocks) {
            map.tiles[map.indexOf(rock)] = Terrain::Rock;
            expected = expected || enters(from, to, rock);
        }
        ASSERT_EQ(rockBetween(map, centreOf(from) / 10, centreOf(to) / 10), expected)
            << from.x << "," << from.y << " to " << to.x << "," << to.y;
        blocked += expected ? 1 : 0;
    }
    EXPECT_GT(blocked, 5'000);
}

TEST(Sight, PassesBetweenRocksThatTouchAtACorner) {
    Scene scene;
    scene[Tile{1, 0}] = scene[Tile{0, 1}] = Terrain::Rock;
    EXPECT_FALSE(rockBetween(scene.level.map, {0, 0}, {3, 3}));
    EXPECT_TRUE(rockBetween(scene.level.map, {0, 0}, {3, 3.001}));
}

} // namespace
} // namespace waymark::sim
