#include "lab/pathing/conduct.hpp"

#include "lab/pathing/ruler.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::lab {
namespace {

using sim::Tick;

// The rules' numbers are stated again here on purpose: a change to the simulation's own must fail the check.
constexpr double leastPace = 0.1;
constexpr double shakenComposure = 0.5;
constexpr double gripReach = 0.6;
constexpr Tick soldiersGlance = 6;
constexpr Tick drumBeat = 60;

Tick ticksIn(double seconds) {
    return static_cast<Tick>(std::floor(seconds * ticksASecond + 0.5 + ruleSlack));
}

} // namespace

Tick periodOf(double seconds) {
    return std::max<Tick>(ticksIn(seconds), 1);
}

bool isChanceAt(Tick age, double every, int limit) {
    return age > 0 && age % periodOf(every) == 0 && age <= periodOf(every) * limit;
}

bool isUndergroundAt(const Habits& habits, Tick age) {
    if (!habits.burrow) {
        return false;
    }
    const Tick period = periodOf(habits.burrow->every);
    return period - age % period <= ticksIn(habits.burrow->duration);
}

bool isWithin(Vec2 a, Vec2 b, double reach) {
    return gapBetween(a, b) <= reach + ruleSlack;
}

Conduct::Conduct(const Trip& trip)
    : trip_(trip), course_(&trip.course), habits_(&trip.habits), bornAt_(trip.birth ? trip.birth->tick + 1 : 0) {}

double Conduct::speedOn(Tick tick) const {
    double pace = 1;
    for (const Slowing& slow : trip_.slows) {
        if (!trip_.immune && tick > slow.after && tick <= slow.after + slow.ticks) {
            pace = std::min(pace, std::max(1 - slow.amount, leastPace));
        }
    }
    if (trip_.drum && tick <= drummedUntil_) {
        pace *= 1 + trip_.drum->amount;
    }
    if (trip_.pin && isPinned(tick)) {
        pace *= trip_.pin->pace;
    }
    return halt().empty() ? course_->speed * pace : 0;
}

std::string_view Conduct::halt() const {
    if (holding_) {
        return "a soldier holds it";
    }
    return strikesAt_ ? "it is winding up" : "";
}

double Conduct::blinkOn(Tick tick) const {
    const std::optional<Blinking>& blink = habits_->blink;
    return blink && isChanceAt(tick - bornAt_, blink->every, blink->limit) && !isPinned(tick) && !isUnderground(tick)
               ? blink->tiles
               : 0;
}

bool Conduct::isUnderground(Tick tick) const {
    return isUndergroundAt(*habits_, std::max<Tick>(tick - bornAt_, 0));
}

bool Conduct::isPinned(Tick tick) const {
    const std::optional<Pinning>& pin = trip_.pin;
    return pin && !trip_.immune && tick > pin->after &&
           shakenComposure + pin->recover * static_cast<double>(tick - pin->after) / ticksASecond <
               pin->below - ruleSlack;
}

void Conduct::endTick(Tick tick, Vec2 position) {
    if (trip_.change && tick == trip_.change->after + 1) {
        course_ = &trip_.change->course;
        habits_ = &trip_.change->habits;
        bornAt_ = tick + 1;
        seesTower_ = false;
        strikesAt_.reset();
    }
    if (trip_.hold) {
        followHold(tick, position, *trip_.hold);
    }
    if (trip_.tower && habits_->windUp) {
        seesTower_ = isWithin(position, centreOf(*trip_.tower), habits_->windUp->range);
        followWindUp(tick, *habits_->windUp);
    }
    if (trip_.drum && tick % drumBeat == 0 && tick > trip_.drum->from && tick <= trip_.drum->to &&
        !isUnderground(tick)) {
        drummedUntil_ = tick + drumBeat;
    }
}

void Conduct::followHold(Tick tick, Vec2 position, const Holding& hold) {
    held_ += holding_ ? 1 : 0;
    const bool keeps = holding_ && isWithin(position, hold.at, 2 * gripReach);
    const bool takes = tick % soldiersGlance == 0 && isWithin(position, hold.at, gripReach);
    holding_ = (keeps || takes) && !trip_.immune && held_ < ticksIn(hold.seconds) && !isUnderground(tick);
}

void Conduct::followWindUp(Tick tick, const WindingUp& windUp) {
    const bool able = seesTower_ && !isPinned(tick) && !isUnderground(tick);
    if (strikesAt_ && (!able || tick >= *strikesAt_)) {
        strikesAt_.reset();
        readyAt_ = tick + periodOf(windUp.reload);
    } else if (!strikesAt_ && able && tick >= readyAt_) {
        strikesAt_ = tick + periodOf(windUp.seconds);
    }
}

} // namespace waymark::lab
