// Movers as people write them: some right in different ways, and each of the rest wrong in one.
#pragma once

#include "waymark/pathing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace waymark::gallery {

enum class Slip : std::uint8_t {
    None,
    Atan,
    AtanHeading,
    HeadingYUp,
    HeadingRadians,
    HeadingSwapped,
    HeadingReversed,
    StaleHeading,
    Overshoot,
    DropRemainder,
    OneTokenATick,
    Snap,
    Stall,
    Round,
    Chebyshev,
    SignStep,
    MirrorY,
    Fast,
    Slow,
    NoGuard,
    SkipToken,
    CutCorner,
    EarlyExit,
    NoExit,
    IgnoreSlows,
    StackSlows,
    SlowToAStop,
    IgnoreStart,
    KeepOldRoute,
    NoCap,
    FrictionFirst,
    WideReach,
    PointReach,
    OneTokenAtATime,
    IgnoreQuarry,
};

inline double degreesAlong(double x, double y) {
    return std::atan2(y, x) * 180 / std::numbers::pi;
}

inline double gapOf(Vec2 from, Vec2 to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

/// Where a course is at an arc length, by walking its legs.
inline Sample placeAt(const Course& course, double distance) {
    Sample sample;
    for (std::size_t token = 1; token < course.tokens.size(); ++token) {
        const Vec2 leg = course.tokens[token] - course.tokens[token - 1];
        if (const double length = gapOf({}, leg); length > 0) {
            sample = {course.tokens[token - 1] + leg * std::min(distance / length, 1.0), degreesAlong(leg.x, leg.y),
                      token, distance >= length};
            distance -= length;
            if (!sample.out) {
                break;
            }
        }
    }
    return sample;
}

/// Keeps no place at all: it adds up the distance afresh for each tick.
inline Sample fromArcLength(const Course& course, std::int64_t tick) {
    double distance = course.start + (course.slows.empty() ? course.speed * static_cast<double>(tick) / 60 : 0);
    for (std::int64_t past = 1; past <= tick && !course.slows.empty(); ++past) {
        distance += course.speedOn(past) / 60;
    }
    return placeAt(course, distance);
}

/// Steps toward its token, or steers at it, in one type of number.
template <class Real>
class Stepper {
public:
    explicit Stepper(Slip slip = Slip::None, double ticksPerSecond = 60) : slip_(slip), rate_(ticksPerSecond) {}

    Sample operator()(const Course& handed, std::int64_t tick) {
        if (tick == 0 || slip_ != Slip::KeepOldRoute) {
            tokens_ = handed.tokens;
        }
        if (tick == 0) {
            begin(handed);
        } else if (handed.steers) {
            steer(handed, speedOn(handed, tick));
        } else if (slip_ != Slip::Stall) {
            walk(speedOn(handed, tick) / static_cast<Real>(rate_));
        }
        const bool out = next_ >= tokens_.size();
        if (!handed.steers && !out && (tick == 0 || slip_ != Slip::StaleHeading)) {
            aim();
        }
        Vec2 position{x_, y_};
        position = slip_ == Slip::Round ? Vec2{std::round(position.x), std::round(position.y)} : position;
        const bool early = slip_ == Slip::EarlyExit && gapOf(position, tokens_.back()) < 0.5;
        return {position, heading(), std::min(next_, tokens_.size() - 1), (out && slip_ != Slip::NoExit) || early};
    }

private:
    Real towardX() const { return static_cast<Real>(tokens_[next_].x) - x_; }
    Real towardY() const { return static_cast<Real>(tokens_[next_].y) - y_; }
    Real gap() const { return std::hypot(towardX(), towardY()); }

    void begin(const Course& course) {
        const Sample start = placeAt(course, slip_ == Slip::IgnoreStart ? 0 : course.start);
        x_ = static_cast<Real>(start.position.x);
        y_ = static_cast<Real>(start.position.y);
        next_ = course.start > 0 ? start.waypoint : course.steers || slip_ == Slip::NoGuard ? 1 : start.waypoint;
        vx_ = vy_ = 0;
        hunted_ = 0;
        aim();
    }

    void aim() {
        const Real length = slip_ == Slip::NoGuard ? gap() : 1;
        if (gap() > 0 || slip_ == Slip::NoGuard || next_ == 1) {
            facing_ = {towardX() / length, towardY() / length};
        }
    }

    double heading() const {
        const auto [x, y] = facing_;
        switch (slip_) {
        case Slip::Atan:
        case Slip::AtanHeading: return std::atan(y / x) * 180 / std::numbers::pi;
        case Slip::HeadingYUp: return degreesAlong(x, -y);
        case Slip::HeadingRadians: return std::atan2(y, x);
        case Slip::HeadingSwapped: return 90 - degreesAlong(x, y);
        case Slip::HeadingReversed: return degreesAlong(-x, -y);
        default: return degreesAlong(x, y);
        }
    }

    Real speedOn(const Course& course, std::int64_t tick) const {
        double speed = course.speed * (slip_ == Slip::Fast ? 1.002 : slip_ == Slip::Slow ? 60 / 62.5 : 1);
        double strongest = 0;
        for (const Course::Slow& slow : course.slows) {
            if (tick > slow.after && tick <= slow.after + slow.ticks && slip_ != Slip::IgnoreSlows) {
                strongest = slip_ == Slip::StackSlows ? 1 - (1 - strongest) * (1 - slow.amount)
                                                      : std::max(strongest, slow.amount);
            }
        }
        speed *= std::max(1 - strongest, slip_ == Slip::SlowToAStop ? 0 : 0.1);
        return static_cast<Real>(speed);
    }

    void step(Real distance) {
        Real x = towardX() / gap();
        Real y = towardY() / gap();
        if (slip_ == Slip::Atan && x < 0) {
            x = -x;
            y = -y;
        } else if (slip_ == Slip::Chebyshev) {
            distance /= std::max(std::abs(x), std::abs(y));
        } else if (slip_ == Slip::SignStep && x * y != 0) {
            x = std::copysign(Real{1}, x);
            y = std::copysign(Real{1}, y);
        }
        x_ += x * distance;
        y_ += (slip_ == Slip::MirrorY ? -y : y) * distance;
    }

    void walk(Real left) {
        for (int taken = 0; next_ < tokens_.size(); ++taken) {
            const Real length = gap();
            if (slip_ == Slip::CutCorner && length < static_cast<Real>(0.3) && next_ + 1 < tokens_.size()) {
                ++next_;
                continue;
            }
            const bool snaps = slip_ == Slip::Snap && length < static_cast<Real>(0.2);
            if ((length > left && !snaps) || (slip_ == Slip::OneTokenATick && taken > 0 && length > 0)) {
                step(left);
                return;
            }
            if (slip_ == Slip::Overshoot && length > 0) {
                step(left);
                ++next_;
                return;
            }
            aim();
            x_ = static_cast<Real>(tokens_[next_].x);
            y_ = static_cast<Real>(tokens_[next_].y);
            next_ += slip_ == Slip::SkipToken && next_ + 2 < tokens_.size() ? 2 : 1;
            left = slip_ == Slip::DropRemainder || snaps ? 0 : left - length;
        }
    }

    /// As docs/rules.md gives it.
    void steer(const Course& course, Real speed) {
        if (next_ >= tokens_.size()) {
            return;
        }
        const Vec2 from{x_, y_};
        const bool hunts = course.quarry && slip_ != Slip::IgnoreQuarry && hunted_ < 1800 &&
                           gapOf(from, course.quarry->at) <= course.quarry->radius;
        const Vec2 goal = hunts ? course.quarry->at : tokens_[next_];
        const double away = gapOf(from, goal);
        const Vec2 push = away > 0 ? (goal - from) * (course.acceleration / 60 / away) : Vec2{};
        const auto friction = static_cast<Real>(course.friction);
        const Real ofPush = slip_ == Slip::FrictionFirst ? 1 : friction;
        vx_ = vx_ * friction + static_cast<Real>(push.x) * ofPush;
        vy_ = vy_ * friction + static_cast<Real>(push.y) * ofPush;
        if (const Real size = std::hypot(vx_, vy_); size > speed && slip_ != Slip::NoCap) {
            vx_ *= speed / size;
            vy_ *= speed / size;
        }
        x_ += vx_ / 60;
        y_ += vy_ / 60;
        facing_ = {vx_, vy_};
        hunted_ += hunts ? 1 : 0;
        const Vec2 moved = Vec2{x_, y_} - from;
        const double square = moved.x * moved.x + moved.y * moved.y;
        const double share =
            square > 0 && slip_ != Slip::PointReach
                ? std::clamp(((goal.x - from.x) * moved.x + (goal.y - from.y) * moved.y) / square, 0.0, 1.0)
                : 1;
        if (!hunts && gapOf(from + moved * share, goal) <= (slip_ == Slip::WideReach ? 0.6 : 0.5)) {
            do {
                ++next_;
            } while (slip_ != Slip::OneTokenAtATime && next_ < tokens_.size() && gap() <= static_cast<Real>(0.5));
        }
    }

    Slip slip_;
    double rate_;
    std::vector<Vec2> tokens_;
    Real x_ = 0;
    Real y_ = 0;
    Real vx_ = 0;
    Real vy_ = 0;
    Vec2 facing_;
    std::size_t next_ = 1;
    int hunted_ = 0;
};

/// Turns by angles, where the others divide by lengths.
class Compass {
public:
    Sample operator()(const Course& course, std::int64_t tick) {
        double left = course.speedOn(tick) / 60;
        if (tick == 0) {
            sample_ = placeAt(course, course.start);
            return sample_;
        }
        while (!sample_.out) {
            const Vec2 goal = course.tokens[sample_.waypoint];
            const double gap = gapOf(sample_.position, goal);
            const double angle = std::atan2(goal.y - sample_.position.y, goal.x - sample_.position.x);
            sample_.heading = gap > 1e-9 ? angle * 180 / std::numbers::pi : sample_.heading;
            if (gap > left) {
                sample_.position = sample_.position + Vec2{std::cos(angle), std::sin(angle)} * left;
                break;
            }
            left -= gap;
            sample_.position = goal;
            sample_.out = sample_.waypoint + 1 == course.tokens.size();
            sample_.waypoint += sample_.out ? 0 : 1;
        }
        return sample_;
    }

private:
    Sample sample_;
};

/// As a log with three decimals has it.
inline Mover printed(Mover mover) {
    return [mover = std::move(mover)](const Course& course, std::int64_t tick) {
        const auto cut = [](double value) { return std::round(value * 1000) / 1000; };
        const Sample exact = mover(course, tick);
        return Sample{{cut(exact.position.x), cut(exact.position.y)}, cut(exact.heading), exact.waypoint, exact.out};
    };
}

} // namespace waymark::gallery
