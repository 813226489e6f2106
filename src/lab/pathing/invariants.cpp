#include "lab/pathing/invariants.hpp"

#include "lab/pathing/conduct.hpp"
#include "lab/pathing/ruler.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace waymark::lab {
namespace {

using sim::Tick;

// The rules' numbers are stated again here on purpose: a change to the simulation's own must fail the check.
constexpr double tokenReach = 0.5;
constexpr double burstingReach = 0.5;
constexpr double unblinkable = 1; ///< The last stretch of a path.
constexpr Tick huntingLimit = 1800;
constexpr double headingTolerance = 1e-3;

bool same(Vec2 a, Vec2 b) {
    return gapBetween(a, b) <= positionTolerance;
}

bool isFinite(const Sample& sample) {
    return std::isfinite(sample.position.x) && std::isfinite(sample.position.y) && std::isfinite(sample.heading);
}

bool isWhole(Vec2 point) {
    return point.x == std::round(point.x) && point.y == std::round(point.y);
}

/// What a check finds; `inspect` adds the tick and the places.
struct Violation {
    std::string_view fault;
    std::string what;
};
using MaybeViolation = std::optional<Violation>;

Violation notFinite(const Sample& sample, bool onToken) {
    const std::string what = std::isfinite(sample.heading) ? "its position is not finite" : "its heading is not finite";
    return onToken ? Violation{"nan-on-token", what + " on a token, as after dividing by a distance of 0"}
                   : Violation{"not-finite", what};
}

Violation wrongQuadrant() {
    return {"wrong-quadrant", "it is turned the opposite way, as atan(y / x) does in two quadrants"};
}

Violation tooFast(double moved, double stride) {
    return {"too-fast", fmt::format("it moved {:.7g} tiles, and its speed allows {:.7g}", moved, stride)};
}

Violation wrongWaypoint(std::size_t expected, std::size_t actual) {
    return {"token-order", fmt::format("it makes for token {}, and should make for token {}", actual, expected)};
}

Violation wrongExit(bool out) {
    return {"wrong-exit", out ? "it is out before the end of its path" : "it is at the end of its path, and not out"};
}

/// For one that is out of place on a tick when it should blink or stand still.
MaybeViolation nameMisconduct(const Conduct& conduct, Tick tick) {
    if (const double tiles = conduct.blinkOn(tick); tiles > 0) {
        return Violation{"wrong-blink", fmt::format("it should jump {} tiles, or to 1 tile from the exit", tiles)};
    }
    if (!conduct.halt().empty()) {
        return Violation{"not-halted", fmt::format("it moved, though {}", conduct.halt())};
    }
    return std::nullopt;
}

MaybeViolation checkDepth(bool expected, bool actual) {
    if (expected == actual) {
        return std::nullopt;
    }
    return Violation{"wrong-depth", actual ? "it is underground, and should be up" : "it should be underground"};
}

MaybeViolation checkHeading(double expected, double actual, double tolerance = headingTolerance) {
    const double turn = turnBetween(expected, actual);
    if (turn <= tolerance) {
        return std::nullopt;
    }
    if (turn >= 180 - tolerance) {
        return wrongQuadrant();
    }
    return Violation{"wrong-heading", fmt::format("it heads {:.7g} degrees, and should head {:.7g}", actual, expected)};
}

class WalkerCheck {
public:
    WalkerCheck(const Trip& trip, const Conduct& conduct)
        : trip_(trip), conduct_(conduct), ruler_(trip.course.tokens), doubt_(1e-10 + ruler_.length() * 1e-13),
          start_(trip.birth ? trip.birth->distance : 0), distance_(start_), expected_(ruler_.pointAt(start_)) {}

    Vec2 expected() const { return expected_; }

    MaybeViolation check(Tick tick, const Sample& sample) {
        const double before = distance_;
        if (tick > trip_.firstTick()) {
            advance(tick);
        }
        if (!isFinite(sample)) {
            return notFinite(sample, touchesToken(before));
        }
        if (!same(sample.position, expected_)) {
            return nameMisconduct(conduct_, tick).value_or(nameMisplacement(before, sample.position));
        }
        // Rounding may put a walker on either side of a threshold that it is within `doubt_` of.
        const MaybeViolation verdict = checkProgress(distance_ + ruleSlack + doubt_, sample);
        return verdict && checkProgress(distance_ + ruleSlack - doubt_, sample) ? verdict : std::nullopt;
    }

private:
    /// Each stretch at one speed is one product, so that no rounding builds up.
    void advance(Tick tick) {
        if (const double speed = conduct_.speedOn(tick); speed != speed_) {
            speed_ = speed;
            start_ = distance_;
            walked_ = 0;
        }
        distance_ = start_ + ++walked_ * speed_ / ticksASecond;
        if (const double jump = std::min(conduct_.blinkOn(tick), ruler_.length() - unblinkable - distance_); jump > 0) {
            start_ = distance_ += jump;
            walked_ = 0;
        }
        expected_ = ruler_.pointAt(distance_);
    }

    /// Whether this tick's stretch of path has a token on it.
    bool touchesToken(double before) const {
        return ruler_.lengthTo(ruler_.legAt(distance_ + ruleSlack) - 1) >= before - ruleSlack ||
               distance_ + ruleSlack >= ruler_.length();
    }

    MaybeViolation checkProgress(double distance, const Sample& sample) const {
        const std::size_t leg = ruler_.legAt(distance);
        const bool out = distance >= ruler_.length();
        if (sample.out != out) {
            return wrongExit(sample.out);
        }
        if (MaybeViolation verdict = checkHeading(bearingOf(ruler_.directionOf(leg)), sample.heading)) {
            return verdict;
        }
        // Of a repeated token, any copy will do.
        if (sample.waypoint >= trip_.course.tokens.size() || ruler_.lengthTo(sample.waypoint) != ruler_.lengthTo(leg)) {
            return wrongWaypoint(leg, sample.waypoint);
        }
        return std::nullopt;
    }

    /// Each known mistake puts a walker in a place of its own, which gives it away.
    Violation nameMisplacement(double before, Vec2 actual) const {
        const std::size_t leg = ruler_.legAt(before + ruleSlack);
        const Vec2 from = ruler_.pointAt(before);
        const Vec2 direction = ruler_.directionOf(leg);
        const double stride = distance_ - before;
        const double moved = gapBetween(from, actual);
        if (stride == 0) {
            return {"off-path", "it starts in the wrong place"};
        }
        if (distance_ > ruler_.lengthTo(leg) && same(actual, ruler_.pointOnLeg(leg, distance_))) {
            return {"overshoot", fmt::format("it ran straight on past token {}", leg)};
        }
        for (std::size_t token = leg; token <= ruler_.legAt(distance_); ++token) {
            if (distance_ > ruler_.lengthTo(token) && same(actual, trip_.course.tokens[token])) {
                return {"dropped-remainder", fmt::format("it stopped on token {}, with some of its step left", token)};
            }
        }
        const std::size_t lastLeg = ruler_.legAt(distance_);
        const double turn = std::max(before, ruler_.lengthTo(lastLeg - 1));
        if (same(actual, ruler_.pointOnLeg(lastLeg, turn - (distance_ - turn)))) {
            return wrongQuadrant();
        }
        if (isWhole(actual) && !isWhole(expected_) && gapBetween(actual, expected_) < std::sqrt(2.0)) {
            return {"integer-position", "its position is cut to whole numbers, which loses slow movement"};
        }
        if (moved > stride + positionTolerance) {
            const Vec2 step = actual - from;
            const bool fullOnAnAxis =
                std::abs(std::max(std::abs(step.x), std::abs(step.y)) - stride) <= positionTolerance;
            Violation finding = tooFast(moved, stride);
            if (fullOnAnAxis && direction.x != 0 && direction.y != 0) {
                finding = {"fast-diagonal", finding.what + ": it takes a whole step along one axis of a diagonal"};
            }
            return finding;
        }
        return {"off-path", "it is not at the point of its path that its speed gives"};
    }

    const Trip& trip_;
    const Conduct& conduct_;
    Ruler ruler_;
    double doubt_;
    double start_;
    double distance_;
    double speed_ = 0;
    double walked_ = 0; ///< Ticks since it was at `start_`.
    Vec2 expected_;
};

/// Predicts each tick from the last two that it saw, so that rounding cannot build up into a false alarm.
class SteeringCheck {
public:
    SteeringCheck(const Trip& trip, const Conduct& conduct)
        : trip_(trip), conduct_(conduct), tokens_(trip.course.tokens), ruler_(tokens_),
          deadline_(steeringDeadline(trip)), position_(trip.birth ? trip.birth->position : tokens_.front()),
          expected_(position_), waypoint_(trip.birth ? trip.birth->waypoint : 1) {}

    Vec2 expected() const { return expected_; }

    MaybeViolation check(Tick tick, const Sample& sample) {
        const std::optional<Vec2> quarry = quarryFrom(position_);
        const Vec2 goal = quarry.value_or(tokens_[waypoint_]);
        const bool moves = tick > trip_.firstTick();
        const double stride = moves ? conduct_.speedOn(tick) / ticksASecond : 0;
        const double blink = conduct_.blinkOn(tick);
        expected_ = position_ + stepToward(goal, stride);
        if (!isFinite(sample)) {
            return notFinite(sample, same(position_, goal));
        }
        // Where it was before a blink cannot be seen.
        const Vec2 reached = blink > 0 ? expected_ : sample.position;
        if (moves && quarry) {
            ++hunted_;
        } else if (moves) {
            takeTokens(reached);
        }
        expected_ = expected_ + jumpFrom(reached, blink);
        if (MaybeViolation verdict = checkPlace(tick, sample.position, stride + blink)) {
            return verdict;
        }
        step_ = reached - position_;
        position_ = sample.position;
        deadline_ += conduct_.isDelayed(tick) ? 1 : 0;
        const Vec2 onward = stride > 0 ? step_ : quarryFrom(position_).value_or(nextToken()) - position_;
        // The direction of a very short step is blurred by the rounding of its ends.
        const double blur = 1e-10 / gapBetween({}, onward);
        const MaybeViolation verdict = checkHeading(bearingOf(onward), sample.heading, headingTolerance + blur);
        return verdict ? verdict : checkProgress(tick, sample);
    }

private:
    Vec2 nextToken() const { return tokens_[std::min(waypoint_, tokens_.size() - 1)]; }

    bool isNearTower(Vec2 point, double reach) const {
        return trip_.tower && conduct_.habits().saps > 0 && isWithin(point, centreOf(*trip_.tower), reach);
    }

    std::optional<Vec2> quarryFrom(Vec2 point) const {
        if (hunted_ >= huntingLimit) {
            return std::nullopt;
        }
        if (trip_.quarry && isWithin(point, trip_.quarry->at, trip_.quarry->radius)) {
            return trip_.quarry->at;
        }
        return trip_.tower && isNearTower(point, conduct_.habits().saps) ? std::optional(centreOf(*trip_.tower))
                                                                         : std::nullopt;
    }

    Vec2 stepToward(Vec2 goal, double stride) const {
        const Course& course = conduct_.course();
        const double gap = gapBetween(position_, goal);
        const Vec2 direction = gap > 0 ? (goal - position_) / gap : Vec2{};
        const Vec2 push = direction * (course.acceleration / (ticksASecond * ticksASecond));
        const Vec2 step = (step_ + push) * course.friction;
        const double size = gapBetween({}, step);
        return size > stride ? step * (stride / size) : step;
    }

    Vec2 jumpFrom(Vec2 point, double tiles) const {
        const double gap = gapBetween(point, nextToken());
        const double beyond = ruler_.length() - ruler_.lengthTo(std::min(waypoint_, tokens_.size() - 1));
        const double jump = std::min({tiles, gap, gap + beyond - unblinkable});
        return jump > 0 ? (nextToken() - point) * (jump / gap) : Vec2{};
    }

    MaybeViolation checkPlace(Tick tick, Vec2 actual, double farthest) const {
        const double moved = gapBetween(position_, actual);
        const bool hasty = farthest > 0 && moved > farthest + positionTolerance;
        if (!hasty && same(actual, expected_)) {
            return std::nullopt;
        }
        if (MaybeViolation verdict = nameMisconduct(conduct_, tick)) {
            return verdict;
        }
        if (hasty) {
            return tooFast(moved, farthest);
        }
        return same(actual, position_ - (expected_ - position_))
                   ? wrongQuadrant()
                   : Violation{"off-course", "it is not where its acceleration and friction take it"};
    }

    void takeTokens(Vec2 next) {
        const auto near = [&](Vec2 point) { return isWithin(point, tokens_[waypoint_], tokenReach); };
        if (near(nearestBetween(position_, next, tokens_[waypoint_]))) {
            do {
                ++waypoint_;
            } while (waypoint_ < tokens_.size() && near(next));
        }
    }

    MaybeViolation checkProgress(Tick tick, const Sample& sample) const {
        if (const std::size_t waypoint = std::min(waypoint_, tokens_.size() - 1); sample.waypoint != waypoint) {
            return wrongWaypoint(waypoint, sample.waypoint);
        }
        if (isNearTower(position_, burstingReach)) {
            return sample.out ? MaybeViolation{} : Violation{"no-burst", "it has reached a tower, and lives on"};
        }
        if (sample.out != (waypoint_ == tokens_.size())) {
            return wrongExit(sample.out);
        }
        if (!sample.out && static_cast<double>(tick) >= deadline_) {
            return Violation{"late", "it is not out within the bound for one that steers"};
        }
        return std::nullopt;
    }

    const Trip& trip_;
    const Conduct& conduct_;
    const std::vector<Vec2>& tokens_;
    Ruler ruler_;
    double deadline_;
    Vec2 position_;
    Vec2 expected_;
    Vec2 step_;
    std::size_t waypoint_;
    Tick hunted_ = 0;
};

template <class Check>
Inspection inspectWith(const Trip& trip, const Feed& feed) {
    constexpr Tick ticksShownAfterBreach = 3600;
    Conduct conduct(trip);
    Check check(trip, conduct);
    Inspection inspection;
    for (Tick tick = trip.firstTick(), last = longestTrip; tick <= last && !inspection.out; ++tick) {
        const auto [sample, underground] = feed();
        inspection.trail.add(sample.position);
        if (sample.out) {
            inspection.out = tick;
        }
        if (inspection.breach) {
            continue;
        }
        MaybeViolation verdict = check.check(tick, sample);
        conduct.endTick(tick, sample.position);
        verdict = verdict ? verdict : checkDepth(conduct.isUnderground(tick), underground);
        if (verdict) {
            inspection.breach = {verdict->fault, verdict->what, tick, check.expected(), sample.position};
            last = tick + ticksShownAfterBreach;
        }
    }
    return inspection;
}

} // namespace

Inspection inspect(const Trip& trip, const Feed& feed) {
    return trip.course.steers ? inspectWith<SteeringCheck>(trip, feed) : inspectWith<WalkerCheck>(trip, feed);
}

double steeringDeadline(const Trip& trip) {
    const double length = Ruler(trip.course.tokens).length();
    const auto legs = static_cast<double>(trip.course.tokens.size() - 1);
    const auto allowance = [&](const Course& course, double turns) {
        const double drag = 1 - course.friction;
        const double cruise = std::min(course.speed, course.acceleration / ticksASecond * course.friction / drag);
        return 2 * (length + turns) * ticksASecond / cruise + 10 * turns / drag;
    };
    double deadline = allowance(trip.course, legs) + (trip.change ? allowance(trip.change->course, legs) : 0);
    for (const Slowing& slow : trip.slows) {
        deadline += static_cast<double>(slow.ticks);
    }
    if (trip.quarry || trip.tower) {
        deadline += huntingLimit + allowance(trip.course, 1);
    }
    return static_cast<double>(trip.firstTick()) + deadline;
}

std::optional<std::string_view> flawIn(const Course& course) {
    const auto between = [](double value, double least, double most) { return value >= least && value <= most; };
    const auto nearAMap = [&](Vec2 token) { return between(token.x, -5, 516) && between(token.y, -5, 516); };
    if (!std::ranges::all_of(course.tokens, nearAMap)) {
        return "each coordinate of a token must be from -5 to 516";
    }
    if (Ruler(course.tokens).length() <= ruleSlack) {
        return "the path has no length";
    }
    if (!between(course.speed, 0.001, 1000)) {
        return "speed must be from 0.001 to 1000";
    }
    if (course.steers && !(between(course.acceleration, 1, 10'000) && between(course.friction, 0.5, 0.99))) {
        return "acceleration must be from 1 to 10000, and friction from 0.5 to 0.99";
    }
    return std::nullopt;
}

} // namespace waymark::lab
