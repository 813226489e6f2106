#include <cmath>
#include <gmock/gmock.h>
#include <waymark/game.hpp>
#include <waymark/pathing.hpp>

namespace {

using testing::IsEmpty;

TEST(MyLevels, KeepTheirBaselines) {
    EXPECT_THAT(waymark::testLevels(LEVELS), IsEmpty());
}

TEST(MyLevels, TwoArchersHoldTheHook) {
    const auto level = waymark::Level::load(LEVELS "/hook.json");
    ASSERT_TRUE(level) << waymark::toText(level.diagnostics());

    waymark::Game game(level, {.seed = 7});
    EXPECT_EQ(game.build("archer", {5, 1}).refusal, "");
    EXPECT_EQ(game.build("archer", {4, 2}).refusal, "");
    game.step(3600);
    EXPECT_TRUE(game.won());
    EXPECT_EQ(game.leaks(), 0);
}

/// Movement code of our own, which finds its place from the distance walked.
waymark::Sample walk(const waymark::Course& course, std::int64_t tick) {
    double left = static_cast<double>(tick) * course.speed / 60;
    double heading = 0;
    for (std::size_t token = 1; token < course.tokens.size(); ++token) {
        const waymark::Vec2 leg = course.tokens[token] - course.tokens[token - 1];
        const double length = std::hypot(leg.x, leg.y);
        if (length > 0) {
            heading = waymark::degreesOf(leg);
            if (left < length - 1e-9) {
                return {course.tokens[token - 1] + leg * (left / length), heading, token};
            }
            left -= length;
        }
    }
    return {course.tokens.back(), heading, course.tokens.size() - 1, true};
}

TEST(MyMover, KeepsTheInvariants) {
    EXPECT_THAT(waymark::checkPathing(waymark::Level::load(LEVELS "/hook.json"), walk), IsEmpty());
    EXPECT_THAT(waymark::checkPathing({.tokens = {{0, 0}, {1, 0}, {1, 0}, {-3, 4}}, .speed = 150}, walk), IsEmpty());
}

} // namespace
