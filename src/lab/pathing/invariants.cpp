#include "lab/pathing/invariants.hpp"

#include "lab/pathing/steering_check.hpp"
#include "lab/pathing/walker_check.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waymark::lab {
namespace {

using sim::Tick;

/// Follows one feed with one sort of check.
template <class Check>
class Inspector {
public:
    explicit Inspector(const Trip& trip)
        : trip_(trip), conduct_(trip), check_(trip, conduct_), tick_(trip.firstTick()) {}

    Inspection run(const Feed& feed) {
        double time = static_cast<double>(tick_) - 1;
        while (!inspection_.out && time < static_cast<double>(longestTrip)) {
            const std::optional<Observation> seen = feed();
            if (!seen) {
                finishUnseen();
                break;
            }
            time = seen->time.value_or(time + 1);
            moveTo(time);
            inspection_.trail.add(seen->position);
            last_ = *seen;
            inspection_.out = seen->out.value_or(false) ? std::optional(tick_) : std::nullopt;
            if (!check_.accepts(*seen)) {
                gatherEvidence(feed, time);
                break;
            }
            endTick();
            if (seen->underground && *seen->underground != conduct_.isUnderground(tick_)) {
                convict({"wrong-depth",
                         *seen->underground ? "it is underground, and should be up" : "it should be underground"});
                break;
            }
        }
        return std::move(inspection_);
    }

private:
    void endTick() {
        if (std::exchange(ended_, tick_) != tick_) {
            conduct_.endTick(tick_, check_.exhibit(last_).expected);
        }
    }

    void moveTo(double time) {
        constexpr double rounding = 1e-6;
        while (static_cast<double>(tick_) < time - rounding) {
            endTick();
            const double share = time - static_cast<double>(tick_);
            if (share < 1 - rounding) {
                check_.advance(tick_ + 1, share);
                return;
            }
            check_.advance(++tick_);
        }
    }

    void convict(const Violation& violation) {
        inspection_.breach = {violation.fault, violation.what, tick_, check_.exhibit(last_).expected, last_.position};
    }

    /// For a source that cannot say when the monster is out.
    void finishUnseen() {
        if (check_.mayBeOut()) {
            inspection_.out = tick_;
        } else {
            convict({"unfinished", "the trace ends here, before the exit"});
        }
    }

    /// Goes on past the wrong sample, on a copy of the check, to see what came of it.
    void gatherEvidence(const Feed& feed, double time) {
        constexpr std::size_t mostExhibits = 3600;
        Check onward = check_;
        std::vector<Exhibit> evidence{check_.exhibit(last_)};
        for (Tick tick = tick_; evidence.size() < mostExhibits && !inspection_.out;) {
            const std::optional<Observation> seen = feed();
            if (!seen) {
                break;
            }
            for (time = seen->time.value_or(time + 1); static_cast<double>(tick) + 0.5 < time;) {
                onward.advance(++tick);
            }
            evidence.push_back(onward.exhibit(*seen));
            inspection_.trail.add(seen->position);
            inspection_.out = seen->out.value_or(false) ? std::optional(tick) : std::nullopt;
        }
        convict(check_.name(evidence));
    }

    const Trip& trip_;
    Conduct conduct_;
    Check check_;
    Tick tick_; ///< The last whole one that the check has reached.
    Tick ended_ = -1;
    Observation last_;
    Inspection inspection_;
};

} // namespace

Inspection inspect(const Trip& trip, const Feed& feed) {
    return trip.course.steers ? Inspector<SteeringCheck>(trip).run(feed) : Inspector<WalkerCheck>(trip).run(feed);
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

std::optional<std::string_view> flawIn(const Course& course, double tickRate) {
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
    const auto isSlow = [&](const Course::Slow& slow) {
        return between(slow.amount, 0, 1) && slow.after >= 0 && slow.ticks >= 0 &&
               std::max(slow.after, slow.ticks) <= longestTrip;
    };
    if (!std::ranges::all_of(course.slows, isSlow)) {
        return "a slow's amount must be from 0 to 1, and its ticks from 0 to 1000000";
    }
    if (const bool onPath = course.start >= 0 && course.start < Ruler(course.tokens).length(); !onPath) {
        return "it must start on its path";
    }
    if (course.quarry && !(course.steers && nearAMap(course.quarry->at) && between(course.quarry->radius, 0, 64))) {
        return "only one that steers has a quarry, near the map and with a radius of at most 64";
    }
    if (course.reroute) {
        double walked = course.start;
        for (Tick tick = 1; tick <= std::min(course.reroute->after, longestTrip); ++tick) {
            walked += course.speedOn(tick) / tickRate;
        }
        const std::vector<Vec2>& onward = course.reroute->tokens;
        const auto shared =
            static_cast<std::size_t>(std::ranges::mismatch(course.tokens, onward).in1 - course.tokens.begin());
        if (course.steers || !std::ranges::all_of(onward, nearAMap) || shared == 0 ||
            Ruler(course.tokens).lengthTo(shared - 1) <= walked) {
            return "only a walker is rerouted, and its tokens must stay the same up to the one that it makes for";
        }
    }
    return std::nullopt;
}

} // namespace waymark::lab
