#include "lab/pathing/walker_check.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numbers>

namespace waymark::lab {

WalkerCheck::WalkerCheck(const Trip& trip, const Conduct& conduct)
    : trip_(trip), conduct_(conduct), ruler_(trip.course.tokens), tick_(trip.firstTick()),
      start_(trip.birth ? trip.birth->distance : 0), before_(start_), distance_(start_) {}

/// Each stretch at one speed is one product, so that no rounding builds up.
void WalkerCheck::advance(sim::Tick tick, double share) {
    tick_ = tick;
    before_ = start_ + walked_ * speed_ / trip_.tickRate;
    if (const double speed = conduct_.speedOn(tick); speed != speed_) {
        speed_ = speed;
        start_ = before_;
        walked_ = 0;
    }
    distance_ = start_ + (walked_ + share) * speed_ / trip_.tickRate;
    if (share < 1) {
        return;
    }
    ++walked_;
    if (const double jump = std::min(conduct_.blinkOn(tick), ruler_.length() - unblinkable - distance_); jump > 0) {
        start_ = distance_ += jump;
        walked_ = 0;
    }
    if (trip_.precision.drifts) {
        scale_ = std::max({scale_, distance_, gapBetween({}, ruler_.pointAt(distance_))});
    }
}

double WalkerCheck::tolerance() const {
    const Precision& precision = trip_.precision;
    return precision.tiles + precision.seconds * speed_ +
           driftOf(precision, static_cast<double>(tick_ - trip_.firstTick()), scale_);
}

double WalkerCheck::doubt() const {
    return trip_.precision.exact() ? 1e-10 + ruler_.length() * 1e-13 : tolerance();
}

/// One that heads for its token from a little aside is out by more the nearer it gets.
double WalkerCheck::headingTolerance(std::size_t leg) const {
    const double toGo =
        distance_ < ruler_.length() ? std::abs(ruler_.lengthTo(leg) - distance_) : ruler_.lengthTo(leg) - before_;
    return trip_.precision.degrees +
           (trip_.precision.exact() ? 0 : std::atan2(tolerance(), std::abs(toGo)) * 180 / std::numbers::pi);
}

Exhibit WalkerCheck::exhibit(const Observation& seen) const {
    const std::size_t leg = ruler_.legAt(distance_ + ruleSlack);
    return {seen, ruler_.pointAt(distance_), bearingOf(ruler_.directionOf(leg)),
            ruler_.legAt(distance_ - doubt()) == ruler_.legAt(distance_ + ruleSlack + doubt()) &&
                headingTolerance(leg) < 1};
}

MaybeViolation WalkerCheck::checkProgress(double distance, const Observation& seen) const {
    const std::size_t leg = ruler_.legAt(distance);
    if (seen.out && *seen.out != (distance >= ruler_.length())) {
        return wrongExit(*seen.out);
    }
    if (seen.heading && turnBetween(bearingOf(ruler_.directionOf(leg)), *seen.heading) > headingTolerance(leg)) {
        return Violation{"wrong-heading", ""};
    }
    // Of a repeated token, any copy will do.
    if (seen.waypoint &&
        (*seen.waypoint >= trip_.course.tokens.size() || ruler_.lengthTo(*seen.waypoint) != ruler_.lengthTo(leg))) {
        return wrongWaypoint(leg, *seen.waypoint);
    }
    return std::nullopt;
}

bool WalkerCheck::accepts(const Observation& seen) const {
    const double reached = distance_ + ruleSlack;
    return gapBetween(seen.position, ruler_.pointAt(distance_)) <= tolerance() &&
           std::isfinite(seen.heading.value_or(0)) &&
           (!checkProgress(reached + doubt(), seen) || !checkProgress(reached, seen) ||
            !checkProgress(reached - doubt(), seen));
}

Violation WalkerCheck::name(Evidence evidence) const {
    const Observation& seen = evidence.front().seen;
    if (!std::isfinite(seen.position.x + seen.position.y + seen.heading.value_or(0))) {
        const bool onToken =
            ruler_.lengthTo(ruler_.legAt(distance_ + ruleSlack) - 1) >= before_ - ruleSlack || mayBeOut();
        return notFinite(seen, onToken);
    }
    if (gapBetween(seen.position, evidence.front().expected) <= tolerance()) {
        const Violation violation = *checkProgress(distance_ + ruleSlack, seen);
        return violation.what.empty()
                   ? nameHeading(evidence, trip_.precision.degrees + (trip_.precision.exact() ? 0 : 1))
                   : violation;
    }
    if (MaybeViolation named = nameMisconduct(conduct_, tick_)) {
        return *named;
    }
    if (distance_ == before_) {
        return {"off-path", "it starts in the wrong place"};
    }
    if (MaybeViolation named = nameStiffness(evidence, ruler_.pointAt(before_), trip_.course.tokens, tolerance())) {
        return *named;
    }
    return nameCornering(seen.position).value_or(nameMisplacement(seen.position));
}

/// Each known mistake at a token puts a walker in a place of its own, which gives it away.
MaybeViolation WalkerCheck::nameCornering(Vec2 actual) const {
    const std::vector<Vec2>& tokens = trip_.course.tokens;
    const auto isAt = [&](Vec2 point) { return gapBetween(actual, point) <= tolerance(); };
    const std::size_t last = ruler_.legAt(distance_);
    for (std::size_t token = ruler_.legAt(before_ - tolerance()); token <= last; ++token) {
        const double past = distance_ - ruler_.lengthTo(token);
        if (past > 0 && ruler_.lengthTo(token) > ruler_.lengthTo(token - 1) &&
            isAt(ruler_.pointOnLeg(token, distance_))) {
            return Violation{"overshoot", fmt::format("it ran straight on past token {}", token)};
        }
        if (past > 0 && isAt(tokens[token])) {
            return Violation{"dropped-remainder",
                             fmt::format("it stopped on token {}, with some of its step left", token)};
        }
    }
    // One that snaps takes its token from much farther off than a faster one would.
    if (isAt(tokens[last]) && ruler_.lengthTo(last) > distance_) {
        return Violation{"snapped", fmt::format("it jumped to token {} from {:.4g} tiles short of it", last,
                                                ruler_.lengthTo(last) - distance_)};
    }
    const Vec2 corner = tokens[last - 1];
    const Vec2 direction = ruler_.directionOf(last);
    const double along = distance_ - ruler_.lengthTo(last - 1);
    if (direction.x < 0 && isAt(corner - direction * along)) {
        return wrongQuadrant();
    }
    if (direction.y != 0 && isAt(corner + Vec2{direction.x, -direction.y} * along)) {
        return Violation{"mirrored", "it goes up for down, as if y grew upward"};
    }
    const Vec2 onOneAxis = direction / std::max(std::abs(direction.x), std::abs(direction.y));
    const Vec2 onBoth{std::copysign(1, direction.x), std::copysign(1, direction.y)};
    if (direction.x != 0 && direction.y != 0 && (isAt(corner + onOneAxis * along) || isAt(corner + onBoth * along))) {
        return Violation{"fast-diagonal", "it takes a whole step along an axis of a diagonal, and so goes too fast"};
    }
    return std::nullopt;
}

Violation WalkerCheck::nameMisplacement(Vec2 actual) const {
    const double gap = gapBetween(actual, ruler_.pointAt(distance_));
    const auto isAlong = [&](double by) {
        return gapBetween(actual, ruler_.pointAt(std::max(distance_ + by, 0.0))) <= tolerance() / 2;
    };
    const double moved = gapBetween(ruler_.pointAt(before_), actual);
    if (isAlong(gap)) {
        return {"too-fast", fmt::format("it is {:.7g} tiles farther along than its speed allows", gap)};
    }
    if (isAlong(-gap)) {
        return {"too-slow", fmt::format("it is {:.7g} tiles short of where its speed takes it", gap)};
    }
    if (moved > distance_ - before_ + 2 * tolerance()) {
        return tooFast(moved, distance_ - before_);
    }
    return {"off-path", "it is not at the point of its path that its speed gives"};
}

} // namespace waymark::lab
