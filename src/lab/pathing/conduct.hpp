// What the rules say of a monster's pace, halts, blinks and dives on each tick of a trip. Like the invariants, this is
// worked out afresh, and shares nothing with the simulation.
#pragma once

#include "lab/pathing/trip.hpp"

namespace waymark::lab {

inline constexpr double ticksASecond = 60;
inline constexpr double ruleSlack = 1e-9;
inline constexpr double unblinkable = 1; ///< The last stretch of a path.
inline constexpr sim::Tick huntingLimit = 1800;

/// In ticks, and at least one.
sim::Tick periodOf(double seconds);
/// Whether a timed ability gets one of its chances at this age.
bool isChanceAt(sim::Tick age, double every, int limit);
bool isUndergroundAt(const Habits& habits, sim::Tick age);
bool isWithin(Vec2 a, Vec2 b, double reach);

/// Ask about a tick, and then tell it with `endTick` where the monster got to.
class Conduct {
public:
    explicit Conduct(const Trip& trip);

    /// Those of its present form.
    const Course& course() const { return *course_; }
    const Habits& habits() const { return *habits_; }

    /// In tiles a second.
    double speedOn(sim::Tick tick) const;
    /// Why it stands still; empty if it does not.
    std::string_view halt() const;
    /// The most that it jumps once it has moved.
    double blinkOn(sim::Tick tick) const;
    bool isUnderground(sim::Tick tick) const;
    /// Whether it is kept from getting on by more than a slow.
    bool isDelayed(sim::Tick tick) const { return holding_ || seesTower_ || isPinned(tick); }

    void endTick(sim::Tick tick, Vec2 position);

private:
    bool isPinned(sim::Tick tick) const;
    void followHold(sim::Tick tick, Vec2 position, const Holding& hold);
    void followWindUp(sim::Tick tick, const WindingUp& windUp);

    const Trip& trip_;
    const Course* course_;
    const Habits* habits_;
    sim::Tick bornAt_;
    sim::Tick drummedUntil_ = -1;
    bool holding_ = false;
    sim::Tick held_ = 0;
    bool seesTower_ = false;
    sim::Tick readyAt_ = 0;
    std::optional<sim::Tick> strikesAt_;
};

} // namespace waymark::lab
