// Where one that steers must be: where acceleration and friction take it.
#pragma once

#include "lab/pathing/verdict.hpp"

namespace waymark::lab {

/// It leans toward what it sees, so that rounding cannot build up into a false alarm. Where rounding could decide
/// whether a token is reached, it follows both ways until the samples tell.
class SteeringCheck {
public:
    SteeringCheck(const Trip& trip, const Conduct& conduct);

    /// Goes on to a tick, the one after the last. Steering has no parts of a tick, so a `share` is rounded.
    void advance(sim::Tick tick, double share = 1);
    Exhibit exhibit(const Observation& seen) const;
    bool mayBeOut() const;

    bool accepts(const Observation& seen);
    /// For a sample that it does not accept.
    Violation name(Evidence evidence) const;

private:
    struct Guess {
        Vec2 position;
        Vec2 step{};
        std::size_t waypoint = 1;
        sim::Tick hunted = 0;
        Vec2 from{};         ///< Where it was a tick ago.
        bool onGoal = false; ///< Whether that was what it made for.
    };

    double tolerance() const;
    Vec2 tokenOf(const Guess& guess) const;
    bool isOut(const Guess& guess) const { return guess.waypoint == tokens_.size(); }
    bool isNearTower(Vec2 point, double reach) const;
    std::optional<Vec2> quarryOf(const Guess& guess, double leeway) const;
    /// `leeway` widens or narrows each radius.
    Guess next(Guess guess, double leeway) const;
    Vec2 facingOf(const Guess& guess) const;
    MaybeViolation checkProgress(const Guess& guess, const Observation& seen) const;

    const Trip& trip_;
    const Conduct& conduct_;
    const std::vector<Vec2>& tokens_;
    Ruler ruler_;
    double deadline_;
    sim::Tick tick_;
    double stride_ = 0;
    double blink_ = 0;
    /// Right on top of its goal, rounding decides which way it is pushed. This is what that may still come to.
    double unrest_ = 0;
    std::vector<Guess> guesses_; ///< Never empty.
};

} // namespace waymark::lab
