#include "lab/pathing/steering_check.hpp"

#include "lab/pathing/invariants.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace waymark::lab {
namespace {

// The rules' numbers are stated again here on purpose: a change to the simulation's own must fail the check.
constexpr double tokenReach = 0.5;
constexpr double burstingReach = 0.5;

constexpr std::size_t mostGuesses = 16;

} // namespace

SteeringCheck::SteeringCheck(const Trip& trip, const Conduct& conduct)
    : trip_(trip), conduct_(conduct), tokens_(trip.course.tokens), ruler_(tokens_), deadline_(steeringDeadline(trip)),
      tick_(trip.firstTick()) {
    const Vec2 start = trip.birth ? trip.birth->position : tokens_.front();
    guesses_.push_back({.position = start, .waypoint = trip.birth ? trip.birth->waypoint : 1, .from = start});
    guesses_.front().onGoal = start == tokenOf(guesses_.front());
}

double SteeringCheck::tolerance() const {
    // What is out of place is soon taken up, so only the last few ticks' drift counts.
    return trip_.precision.tiles + unrest_ + driftOf(trip_.precision, 60, gapBetween({}, guesses_.front().position));
}

Vec2 SteeringCheck::tokenOf(const Guess& guess) const {
    return tokens_[std::min(guess.waypoint, tokens_.size() - 1)];
}

bool SteeringCheck::isNearTower(Vec2 point, double reach) const {
    return trip_.tower && conduct_.habits().saps > 0 && isWithin(point, centreOf(*trip_.tower), reach);
}

std::optional<Vec2> SteeringCheck::quarryOf(const Guess& guess, double leeway) const {
    if (guess.hunted >= huntingLimit) {
        return std::nullopt;
    }
    if (trip_.quarry && isWithin(guess.position, trip_.quarry->at, trip_.quarry->radius + leeway)) {
        return trip_.quarry->at;
    }
    return trip_.tower && isNearTower(guess.position, conduct_.habits().saps + leeway)
               ? std::optional(centreOf(*trip_.tower))
               : std::nullopt;
}

SteeringCheck::Guess SteeringCheck::next(Guess guess, double leeway) const {
    const Course& course = conduct_.course();
    const std::optional<Vec2> quarry = quarryOf(guess, leeway);
    const Vec2 goal = quarry.value_or(tokenOf(guess));
    const double gap = gapBetween(guess.position, goal);
    const Vec2 push =
        (gap > 0 ? (goal - guess.position) / gap : Vec2{}) * (course.acceleration / (ticksASecond * ticksASecond));
    guess.step = (guess.step + push) * course.friction;
    if (const double size = gapBetween({}, guess.step); size > stride_) {
        guess.step = guess.step * (stride_ / size);
    }
    guess.onGoal = gap <= positionTolerance;
    guess.from = guess.position;
    guess.position = guess.position + guess.step;

    const auto near = [&](Vec2 point) { return isWithin(point, tokenOf(guess), tokenReach + leeway); };
    if (quarry) {
        ++guess.hunted;
    } else if (near(nearestBetween(guess.from, guess.position, goal))) {
        do {
            ++guess.waypoint;
        } while (!isOut(guess) && near(guess.position));
    }
    const double toToken = gapBetween(guess.position, tokenOf(guess));
    const double beyond = ruler_.length() - ruler_.lengthTo(std::min(guess.waypoint, tokens_.size() - 1));
    if (const double jump = std::min({blink_, toToken, toToken + beyond - unblinkable}); jump > 0) {
        guess.position = guess.position + (tokenOf(guess) - guess.position) * (jump / toToken);
    }
    return guess;
}

void SteeringCheck::advance(sim::Tick tick, double share) {
    if (share < 0.5 || tick == tick_) {
        return;
    }
    tick_ = tick;
    stride_ = conduct_.speedOn(tick) / ticksASecond;
    blink_ = conduct_.blinkOn(tick);
    deadline_ += conduct_.isDelayed(tick) ? 1 : 0;
    unrest_ *= 0.985;
    if (const Guess& first = guesses_.front(); !trip_.precision.exact()) {
        const Course& course = conduct_.course();
        const double gap = gapBetween(first.position, quarryOf(first, 0).value_or(tokenOf(first)));
        const double glide = course.acceleration / (ticksASecond * ticksASecond) / (1 - course.friction);
        unrest_ = std::max(unrest_, gap > 0 && gap < 0.1 ? 2 * glide * std::min(trip_.precision.tiles / gap, 1.0) : 0);
    }
    const double doubt = trip_.precision.exact() ? 1e-8 : tolerance();
    for (std::size_t place = guesses_.size(); place-- > 0;) {
        if (isOut(guesses_[place])) {
            continue;
        }
        const Guess strict = next(guesses_[place], -doubt);
        guesses_[place] = next(guesses_[place], doubt);
        if ((strict.waypoint != guesses_[place].waypoint || strict.hunted != guesses_[place].hunted) &&
            guesses_.size() < mostGuesses) {
            guesses_.push_back(strict);
        }
    }
}

Vec2 SteeringCheck::facingOf(const Guess& guess) const {
    return stride_ > 0 ? guess.step : quarryOf(guess, 0).value_or(tokenOf(guess)) - guess.position;
}

Exhibit SteeringCheck::exhibit(const Observation& seen) const {
    const Vec2 facing = facingOf(guesses_.front());
    return {seen, guesses_.front().position, bearingOf(facing),
            guesses_.size() == 1 && gapBetween({}, facing) > tolerance()};
}

bool SteeringCheck::mayBeOut() const {
    return std::ranges::any_of(guesses_, [&](const Guess& guess) { return isOut(guess); });
}

MaybeViolation SteeringCheck::checkProgress(const Guess& guess, const Observation& seen) const {
    // The direction of a very short step is blurred by the rounding of its ends.
    const Vec2 facing = facingOf(guess);
    const double blur = (trip_.precision.exact() ? 1e-10 : 3 * tolerance() + 180 * unrest_) / gapBetween({}, facing);
    if (seen.heading && turnBetween(bearingOf(facing), *seen.heading) > trip_.precision.degrees + blur) {
        return Violation{"wrong-heading", ""};
    }
    if (const std::size_t waypoint = std::min(guess.waypoint, tokens_.size() - 1);
        seen.waypoint.value_or(waypoint) != waypoint) {
        return wrongWaypoint(waypoint, *seen.waypoint);
    }
    if (isNearTower(guess.position, burstingReach)) {
        return seen.out.value_or(true) ? MaybeViolation{}
                                       : Violation{"no-burst", "it has reached a tower, and lives on"};
    }
    if (seen.out && *seen.out != isOut(guess)) {
        return wrongExit(*seen.out);
    }
    if (!isOut(guess) && static_cast<double>(tick_) >= deadline_) {
        return Violation{"late", "it is not out within the bound for one that steers"};
    }
    return std::nullopt;
}

bool SteeringCheck::accepts(const Observation& seen) {
    const double allowed = tolerance();
    const auto fits = [&](const Guess& guess) {
        return gapBetween(guess.position, seen.position) <= allowed && std::isfinite(seen.heading.value_or(0)) &&
               !checkProgress(guess, seen);
    };
    if (std::ranges::none_of(guesses_, fits)) {
        return false;
    }
    std::erase_if(guesses_, std::not_fn(fits));
    // An exact sample is taken whole. Of a rounded one, little enough that its rounding does no harm.
    const double lost = unrest_ / (unrest_ + 4 * trip_.precision.tiles);
    const auto [ofPlace, ofStep] =
        trip_.precision.exact() ? std::pair(1.0, 1.0) : std::pair(0.05 + 0.6 * lost, 0.001 + 0.25 * lost * lost);
    for (Guess& guess : guesses_) {
        const Vec2 error = seen.position - guess.position;
        guess.position = guess.position + error * ofPlace;
        guess.step = guess.step + error * (blink_ > 0 || stride_ == 0 ? 0 : ofStep);
    }
    return true;
}

Violation SteeringCheck::name(Evidence evidence) const {
    const Guess& guess = guesses_.front();
    const Observation& seen = evidence.front().seen;
    if (!std::isfinite(seen.position.x + seen.position.y + seen.heading.value_or(0))) {
        return notFinite(seen, guess.onGoal);
    }
    if (gapBetween(guess.position, seen.position) <= tolerance()) {
        const Violation violation = *checkProgress(guess, seen);
        return violation.what.empty()
                   ? nameHeading(evidence, trip_.precision.degrees + (trip_.precision.exact() ? 0 : 1))
                   : violation;
    }
    if (MaybeViolation named = nameMisconduct(conduct_, tick_)) {
        return *named;
    }
    if (MaybeViolation named = nameStiffness(evidence, guess.from, tokens_, 2 * tolerance())) {
        return *named;
    }
    if (evidence.size() > 1 && stride_ > 0) {
        // Of rounded samples, the next step shows its speed better than this one, whose start is only a guess.
        const double moved =
            gapBetween(seen.position, trip_.precision.exact() ? guess.from : evidence[1].seen.position);
        if (moved > stride_ + blink_ + tolerance() && !evidence[1].seen.time &&
            conduct_.speedOn(tick_ + 1) == conduct_.speedOn(tick_)) {
            return tooFast(moved, stride_ + blink_);
        }
    }
    if (guess.step.x < 0 && gapBetween(seen.position, guess.from - guess.step) <= tolerance() / 2) {
        return wrongQuadrant();
    }
    return {"off-course", "it is not where its acceleration and friction take it"};
}

} // namespace waymark::lab
