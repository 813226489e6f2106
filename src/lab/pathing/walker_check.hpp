// Where a walker must be: at the arc length that its speed on each tick adds up to.
#pragma once

#include "lab/pathing/verdict.hpp"

namespace waymark::lab {

class WalkerCheck {
public:
    WalkerCheck(const Trip& trip, const Conduct& conduct);

    /// Goes on to a tick, the one after the last; or with a `share` under 1, only so far toward it.
    void advance(sim::Tick tick, double share = 1);
    Exhibit exhibit(const Observation& seen) const;
    /// Whether it may be out by now.
    bool mayBeOut() const { return distance_ + ruleSlack + doubt() >= ruler_.length(); }

    bool accepts(const Observation& seen) const;
    /// For a sample that it does not accept.
    Violation name(Evidence evidence) const;

private:
    double tolerance() const;
    /// Rounding may put a walker on either side of a threshold that it is this near to.
    double doubt() const;
    double headingTolerance(std::size_t leg) const;
    MaybeViolation checkProgress(double distance, const Observation& seen) const;
    MaybeViolation nameCornering(Vec2 actual) const;
    Violation nameMisplacement(Vec2 actual) const;

    const Trip& trip_;
    const Conduct& conduct_;
    Ruler ruler_;
    sim::Tick tick_;
    double start_; ///< Where its speed last changed.
    double speed_ = 0;
    double walked_ = 0; ///< Ticks since then.
    double before_;     ///< Its arc length a tick ago.
    double distance_;
    double scale_ = 0; ///< The largest number that a mover has had to hold.
};

} // namespace waymark::lab
