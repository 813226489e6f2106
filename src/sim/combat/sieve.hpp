// Rules out most of the monsters round a tower, four at a time, without scoring them.
//
// The bounds come from the table of threat terms: each counts for as much as it could, but for those that are worked
// out here. They only ever say "cannot win", with room to spare for rounding, so neither they nor their single
// precision can change a result.
#pragma once

#include "sim/model/radar.hpp"
#include "sim/model/rules.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace waymark::sim {

/// A monster heads for a shooter if it is within 30 degrees of doing so.
inline constexpr double cosine30 = std::numbers::sqrt3 / 2 - 1e-12;

/// The tiles left at which the term `progress` is a half.
inline constexpr double halfProgress = 10;

constexpr double progressOf(double tilesLeft) {
    return halfProgress / (halfProgress + tilesLeft);
}

template <class Number>
constexpr Number sturdinessOf(Number health) {
    return health / (health + 100);
}

/// The tower's target and the marked monster have terms of their own, and must be scored in full.
class Sieve {
public:
    Sieve() = default;
    Sieve(const Threat& weights, double range);

    /// More than any in a square could score.
    float most(const Survey& survey) const {
        return loose_ - std::max(perTile_[0], 0.0F) * survey.gap +
               std::max(progress_[0], 0.0F) / (halfway_[0] + survey.leastLeft) + (survey.anyMayFire ? firing_[0] : 0);
    }

    /// A line over the threat of each of four, whichever way it and the turret turn.
    struct Ceiling {
        Floats now;
        Floats perTile; ///< That it goes.
    };
    /// Holds for so many tiles, where neither distance nor progress has a negative weight.
    Ceiling ceiling(const Blips& blips, Floats distance, Floats left, double tiles) const {
        const Floats divisor = halfway_ - rounding_ + largerOf(left, Floats{});
        const Floats progress = progress_ / divisor;
        // Progress stays under its chord.
        return {loose_ - perTile_ * distance + progress + only(blips.haveAny(Blip::mayFire), firing_),
                perTile_ + progress / (divisor - single(tiles))};
    }

    /// An aim, times half the weight of the angle.
    struct Facing {
        Floats x;
        Floats y;
    };
    Facing facing(Vec2 aim) const { return {angle_ * fourOf(aim.x), angle_ * fourOf(aim.y)}; }

    /// More than each of four could score.
    Floats most(const Blips& blips, const Echoes& echoes, const Facing& aim, const std::vector<double>& health) const {
        const Ints wanders = blips.haveAny(Blip::wanders);
        const Floats distance = rootsOf(echoes.square);
        const Floats ahead = aim.x * echoes.x + aim.y * echoes.y + angleBlur_ + only(wanders, angleWandering_);
        const Floats away = blips.headingX * echoes.x + blips.headingY * echoes.y + cone_ * distance;
        Floats score = fixed_ - perTile_ * distance + ahead / (distance + rounding_) +
                       progress_ / largerOf(halfway_ + blips.left - echoes.gone, halfway_) +
                       only((away <= mostAway_) & ~wanders, heading_) + only(wanders, wandering_) +
                       only(blips.haveAny(Blip::mayFire), firing_);
        if (sturdiness_ != 0) {
            const auto healthOf = [&](int which) { return single(health[blips.place[which]]); };
            const Floats healths{healthOf(0), healthOf(1), healthOf(2), healthOf(3)};
            score += sturdiness_ * sturdinessOf(smallerOf(healths, fourOf(1e30)));
        }
        return score;
    }

private:
    Sieve(const Threat& weights, double range, double allowance);

    // Each is four times over, since the processor has no quick way to spread one number.
    Floats fixed_{};
    Floats perTile_{};
    Floats angle_{};
    Floats angleBlur_{};      ///< Over the distance, more than rounding could add to the angle's share,
    Floats angleWandering_{}; ///< and than wandering could.
    Floats heading_{};
    Floats mostAway_{};
    Floats firing_{};
    Floats progress_{};
    Floats wandering_{}; ///< The most that it adds through the other terms.
    Floats cone_ = fourOf(cosine30);
    Floats rounding_ = fourOf(Radar::rounding);
    Floats halfway_ = fourOf(halfProgress);
    float sturdiness_ = 0;
    float loose_ = 0; ///< More than any could score from all but progress and firing, were it at the tower.
};

} // namespace waymark::sim
