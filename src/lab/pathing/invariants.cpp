#include "lab/pathing/invariants.hpp"

#include "lab/pathing/ruler.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace waymark::lab {
namespace {

using sim::Tick;

// The rules' numbers are stated again here on purpose: a change to the simulation's own must fail the check.
constexpr double ticksASecond = 60;
constexpr double ruleSlack = 1e-9;
constexpr double tokenReach = 0.5;
constexpr double leastPace = 0.1;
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

/// The share of its speed that a monster has on a tick.
double paceOn(const Trip& trip, Tick tick) {
    double pace = 1;
    for (const Slowing& slow : trip.slows) {
        if (tick > slow.after && tick <= slow.after + slow.ticks) {
            pace = std::min(pace, std::max(1 - slow.amount, leastPace));
        }
    }
    return pace;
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
    explicit WalkerCheck(const Trip& trip)
        : trip_(trip), ruler_(trip.course.tokens), doubt_(1e-10 + ruler_.length() * 1e-13),
          start_(trip.birth ? trip.birth->distance : 0), distance_(start_), expected_(ruler_.pointAt(start_)) {}

    Vec2 expected() const { return expected_; }

    MaybeViolation check(Tick tick, const Sample& sample) {
        const double before = distance_;
        if (tick > trip_.firstTick()) {
            lostTicks_ += 1 - paceOn(trip_, tick);
            const double walkedTicks = static_cast<double>(tick - trip_.firstTick()) - lostTicks_;
            distance_ = start_ + walkedTicks * trip_.course.speed / ticksASecond;
            expected_ = ruler_.pointAt(distance_);
        }
        if (!isFinite(sample)) {
            return notFinite(sample, touchesToken(before));
        }
        if (!same(sample.position, expected_)) {
            return nameMisplacement(before, sample.position);
        }
        // Rounding may put a walker on either side of a threshold that it is within `doubt_` of.
        const MaybeViolation verdict = checkProgress(distance_ + ruleSlack + doubt_, sample);
        return verdict && checkProgress(distance_ + ruleSlack - doubt_, sample) ? verdict : std::nullopt;
    }

private:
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
    Ruler ruler_;
    double doubt_;
    double start_;
    double distance_;
    double lostTicks_ = 0; ///< To slows. Counting what is lost keeps the distance of a plain walk one product.
    Vec2 expected_;
};

/// Predicts each tick from the last two that it saw, so that rounding cannot build up into a false alarm.
class SteeringCheck {
public:
    explicit SteeringCheck(const Trip& trip)
        : trip_(trip), tokens_(trip.course.tokens), deadline_(steeringDeadline(trip)),
          position_(trip.birth ? trip.birth->position : tokens_.front()), expected_(position_),
          waypoint_(trip.birth ? trip.birth->waypoint : 1) {}

    Vec2 expected() const { return expected_; }

    MaybeViolation check(Tick tick, const Sample& sample) {
        const bool hunting = trip_.quarry && hunted_ < huntingLimit &&
                             gapBetween(position_, trip_.quarry->at) <= trip_.quarry->radius + ruleSlack;
        const Vec2 goal = hunting ? trip_.quarry->at : tokens_[waypoint_];
        const bool moves = tick > trip_.firstTick();
        const double stride = moves ? trip_.course.speed * paceOn(trip_, tick) / ticksASecond : 0;
        expected_ = position_ + stepToward(goal, stride);
        if (!isFinite(sample)) {
            return notFinite(sample, same(position_, goal));
        }
        if (MaybeViolation verdict = checkMotion(sample, goal, stride)) {
            return verdict;
        }
        if (moves && hunting) {
            ++hunted_;
        } else if (moves) {
            takeTokens(sample.position);
        }
        step_ = sample.position - position_;
        position_ = sample.position;
        return checkProgress(tick, sample);
    }

private:
    Vec2 stepToward(Vec2 goal, double stride) const {
        const double gap = gapBetween(position_, goal);
        const Vec2 direction = gap > 0 ? (goal - position_) / gap : Vec2{};
        const Vec2 push = direction * (trip_.course.acceleration / (ticksASecond * ticksASecond));
        const Vec2 step = (step_ + push) * trip_.course.friction;
        const double size = gapBetween({}, step);
        return size > stride ? step * (stride / size) : step;
    }

    MaybeViolation checkMotion(const Sample& sample, Vec2 goal, double stride) const {
        const double moved = gapBetween(position_, sample.position);
        if (stride > 0 && moved > stride + positionTolerance) {
            return tooFast(moved, stride);
        }
        if (!same(sample.position, expected_)) {
            return same(sample.position, position_ - (expected_ - position_))
                       ? wrongQuadrant()
                       : Violation{"off-course", "it is not where its acceleration and friction take it"};
        }
        const Vec2 onward = (stride > 0 ? sample.position : goal) - position_;
        // The direction of a very short step is blurred by the rounding of its ends.
        const double blur = 1e-10 / gapBetween({}, onward);
        return checkHeading(bearingOf(onward), sample.heading, headingTolerance + blur);
    }

    void takeTokens(Vec2 next) {
        const auto near = [&](Vec2 point) { return gapBetween(point, tokens_[waypoint_]) <= tokenReach + ruleSlack; };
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
        if (sample.out != (waypoint_ == tokens_.size())) {
            return wrongExit(sample.out);
        }
        if (!sample.out && static_cast<double>(tick) >= deadline_) {
            return Violation{"late", "it is not out within the bound for one that steers"};
        }
        return std::nullopt;
    }

    const Trip& trip_;
    const std::vector<Vec2>& tokens_;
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
    Check check(trip);
    Inspection inspection;
    for (Tick tick = trip.firstTick(), last = longestTrip; tick <= last && !inspection.out; ++tick) {
        const Sample sample = feed();
        inspection.trail.add(sample.position);
        if (sample.out) {
            inspection.out = tick;
        }
        if (const MaybeViolation verdict = inspection.breach ? std::nullopt : check.check(tick, sample)) {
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
    const Course& course = trip.course;
    const double drag = 1 - course.friction;
    const double cruise = std::min(course.speed, course.acceleration / ticksASecond * course.friction / drag);
    const auto allowance = [&](double tiles, double legs) {
        return 2 * (tiles + legs) * ticksASecond / cruise + 10 * legs / drag;
    };
    const double length = Ruler(course.tokens).length();
    double deadline = allowance(length, static_cast<double>(course.tokens.size() - 1));
    for (const Slowing& slow : trip.slows) {
        deadline += static_cast<double>(slow.ticks);
    }
    if (trip.quarry) {
        deadline += huntingLimit + allowance(length, 1);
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
