// The built-in suite against the gallery: every faulty mover is caught and rightly named, and every correct one passes.
#include "mover_gallery.hpp"
#include "waymark/level.hpp"

#include <gmock/gmock.h>

namespace waymark::gallery {
namespace {

using testing::IsEmpty;

const PathingOptions everything{.slows = true, .splits = true, .pursuit = true, .reroutes = true};

std::string firstFault(const PathingFailures& failures) {
    return failures.empty() ? "none" : failures.front().fault;
}

TEST(Gallery, EveryCorrectMoverPasses) {
    PathingOptions options = everything;
    options.randomCourses = 150;
    for (const Mover& mover :
         {Mover(Stepper<double>()), Mover(Stepper<float>()), printed(Stepper<double>()), printed(Stepper<float>())}) {
        EXPECT_THAT(checkPathing(mover, options), IsEmpty());
    }
    options.steering = false;
    for (const Mover& mover : {Mover(fromArcLength), Mover(Compass()), printed(fromArcLength)}) {
        EXPECT_THAT(checkPathing(mover, options), IsEmpty());
    }
}

TEST(Gallery, EveryFaultyMoverIsCaughtAndNamed) {
    using enum Slip;
    const std::vector<std::pair<Slip, std::string>> faults{{Atan, "wrong-quadrant"},
                                                           {AtanHeading, "wrong-quadrant"},
                                                           {HeadingYUp, "heading-y-up"},
                                                           {HeadingRadians, "heading-radians"},
                                                           {HeadingSwapped, "heading-swapped"},
                                                           {HeadingReversed, "heading-reversed"},
                                                           {StaleHeading, "wrong-heading"},
                                                           {Overshoot, "overshoot"},
                                                           {DropRemainder, "dropped-remainder"},
                                                           {OneTokenATick, "overshoot"},
                                                           {Snap, "snapped"},
                                                           {Stall, "stalled"},
                                                           {Round, "integer-position"},
                                                           {Chebyshev, "fast-diagonal"},
                                                           {SignStep, "fast-diagonal"},
                                                           {MirrorY, "mirrored"},
                                                           {Fast, "too-fast"},
                                                           {Slow, "too-slow"},
                                                           {NoGuard, "nan-on-token"},
                                                           {SkipToken, "wrong-heading"},
                                                           {CutCorner, "off-path"},
                                                           {EarlyExit, "wrong-exit"},
                                                           {NoExit, "wrong-exit"},
                                                           {IgnoreSlows, "too-fast"},
                                                           {StackSlows, "too-slow"},
                                                           {SlowToAStop, "too-slow"},
                                                           {IgnoreStart, "off-path"},
                                                           {KeepOldRoute, "overshoot"},
                                                           {NoCap, "too-fast"},
                                                           {FrictionFirst, "off-course"},
                                                           {WideReach, "wrong-exit"},
                                                           {PointReach, "token-order"},
                                                           {OneTokenAtATime, "token-order"},
                                                           {IgnoreQuarry, "off-course"}};
    for (const auto& [slip, fault] : faults) {
        const PathingFailures failures = checkPathing(Stepper<double>(slip), everything);
        EXPECT_EQ(firstFault(failures), fault)
            << static_cast<int>(slip) << ": " << (failures.empty() ? "" : failures[0].message);
    }
}

TEST(Gallery, FaultsOfPlaceAreCaughtFromRoundedPositionsAlone) {
    using enum Slip;
    PathingOptions options = everything;
    options.heading = options.waypoint = false;
    options.randomCourses = 0;
    for (const Slip slip :
         {Atan,        Overshoot, DropRemainder, OneTokenATick, Snap,       Stall,          Round,       Chebyshev,
          SignStep,    MirrorY,   Fast,          Slow,          SkipToken,  CutCorner,      IgnoreSlows, StackSlows,
          SlowToAStop, NoCap,     FrictionFirst, WideReach,     PointReach, OneTokenAtATime}) {
        EXPECT_THAT(checkPathing(printed(Stepper<float>(slip)), options), testing::Not(IsEmpty()))
            << static_cast<int>(slip);
    }
}

TEST(Gallery, NoFaultTakesTheNameOfAnother) {
    for (const auto& [slip, never] : {std::pair(Slip::Snap, "integer-position"),
                                      {Slip::Stall, "integer-position"},
                                      {Slip::HeadingYUp, "wrong-quadrant"}}) {
        EXPECT_THAT(checkPathing(Stepper<double>(slip)),
                    testing::Each(testing::Field(&PathingFailure::fault, testing::Ne(never))));
    }
    // The diagonal starts 0.96 of the way through tick 9.
    EXPECT_EQ(firstFault(checkPathing({{{0, 0}, {1, 0}, {3, 2}}, 6.7}, Stepper<double>(Slip::Chebyshev))),
              "fast-diagonal");
}

TEST(Suite, ShrinksARandomCourseToTheSmallestThatFails) {
    const Mover afraidOfRowFive = [](const Course& course, std::int64_t tick) {
        Sample sample = fromArcLength(course, tick);
        sample.position.x += course.name.starts_with("random") && sample.position.y >= 5 ? 1 : 0;
        return sample;
    };
    const PathingFailures failures = checkPathing(afraidOfRowFive, {.steering = false});
    ASSERT_EQ(failures.size(), 1U);
    EXPECT_THAT(failures[0].message, testing::AnyOf(testing::EndsWith("the course is (0, 0) (0, 5) at speed 1"),
                                                    testing::EndsWith("the course is (0, 5) (0, 0) at speed 1")));
}

TEST(Suite, ReadsAMoverInItsOwnUnits) {
    const Mover inPixels = [stepper = Stepper<float>(Slip::None, 50)](const Course& course, std::int64_t tick) mutable {
        const Sample tiles = stepper(course, tick);
        return Sample{{16 + 32 * tiles.position.x, 464 - 32 * tiles.position.y},
                      -tiles.heading * std::numbers::pi / 180,
                      tiles.waypoint,
                      tiles.out};
    };
    const PathingOptions right{
        .ticksPerSecond = 50, .tileSize = 32, .origin = {16, 464}, .yUp = true, .radians = true, .slows = true};
    EXPECT_THAT(checkPathing(inPixels, right), IsEmpty());
    for (const auto flag : {&PathingOptions::yUp, &PathingOptions::radians}) {
        PathingOptions wrong = right;
        wrong.*flag = false;
        EXPECT_THAT(checkPathing(inPixels, wrong), testing::Not(IsEmpty()));
    }
    EXPECT_EQ(firstFault(checkPathing(inPixels, {.tileSize = 0})), "bad-course");
}

TEST(Suite, AGivenToleranceIsAllThatIsAllowed) {
    const Course course{{{0, 0}, {3, 4}}, 1.3};
    EXPECT_THAT(checkPathing(course, printed(fromArcLength), {.tolerance = 0.001}), IsEmpty());
    EXPECT_THAT(checkPathing(course, printed(fromArcLength), {.tolerance = 0.0001}), testing::SizeIs(1));
    EXPECT_THAT(
        checkPathing({{{3.5, 2}, {3.5, 7}, {8, 9}}, 0.2, true, 25, 0.92}, Stepper<double>(), {.tolerance = 1e-6}),
        IsEmpty());
}

TEST(Suite, ALevelPutsAMoverThroughItsTroublesAndSaysIfATripIsCutShort) {
    const Level level = Level::parse(R"({"map": ["S##.", "..#E"], "waves": [{"monster": "grunt"}]})");
    EXPECT_THAT(checkPathing(level, Stepper<float>(), everything), IsEmpty());
    for (const Slip slip : {Slip::IgnoreSlows, Slip::IgnoreStart, Slip::KeepOldRoute}) {
        EXPECT_THAT(checkPathing(level, Stepper<double>(slip)), IsEmpty());
        EXPECT_THAT(checkPathing(level, Stepper<double>(slip), everything), testing::SizeIs(1));
    }
    EXPECT_EQ(firstFault(checkPathing({{{0, 0}, {20, 0}}, 0.001}, fromArcLength)), "cut-short");
}

} // namespace
} // namespace waymark::gallery
