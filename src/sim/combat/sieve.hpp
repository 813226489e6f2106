// Rules out most of the monsters round a tower, four at a time, without scoring them.
//
// The bounds come from the table of threat terms: each counts for as much as it could, but for those that are worked
// out here. They only ever say "cannot win", with room to spare for rounding, so neither they nor their single
// precision can change a result.
#pragma once

#include "sim/combat/threat.hpp"
#include "sim/model/radar.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waymark::sim {

/// For each unit of weight: a hundred times what single precision loses.
inline constexpr double sieveMargin = 1e-4;

/// For rounding, and for the terms that are not sifted. It is unrolled, so that the table costs nothing.
inline double allowanceFor(const Threat& weights) {
    const auto share = [&](const ThreatTerm& term) {
        const double weight = weights.*term.member;
        return (term.bound == TermBound::Any ? std::max(weight, 0.0) : 0) +
               (term.bound == TermBound::Zero ? 0 : sieveMargin * std::abs(weight));
    };
    return [&]<std::size_t... Term>(std::index_sequence<Term...>) {
        return (sieveMargin + ... + share(threatTerms[Term]));
    }(std::make_index_sequence<threatTerms.size()>{});
}

/// How far from a tower a monster could be and still reach a score, given the most that its terms `progress` and
/// `firing` could be. Negative if none could.
inline double reachToScore(const Threat& weights, double range, double score, double progress, double firing) {
    const auto most = [](double weight) { return std::max(weight, 0.0); };
    const double lacking = score - allowanceFor(weights) - most(weights.angle) - most(weights.heading) -
                           most(weights.health) - most(weights.firing) * firing - most(weights.progress) * progress;
    return lacking <= 0 ? range : lacking > weights.distance ? -1 : range * (1 - lacking / weights.distance);
}

/// The tower's target and the marked monster have terms of their own, and must be scored in full.
class Sieve {
public:
    Sieve(const State& state, const Tower& tower, double range) {
        const Threat& weights = tower.weights;
        // Each term is worked out for a monster moved by its blur, whichever way the weight favours.
        fixed_ = fourOf(allowanceFor(weights) + weights.distance + weights.angle / 2);
        perTile_ = fourOf(weights.distance / range);
        perBlur_ = fourOf(std::abs(weights.distance / range));
        aimX_ = fourOf(tower.aim.x * weights.angle / 2);
        aimY_ = fourOf(tower.aim.y * weights.angle / 2);
        aimBlur_ = fourOf(1.5 * std::abs(weights.angle));
        // One that wanders has a blur so much greater that this takes in any heading.
        constexpr double steep = 1e4;
        heading_ = fourOf(weights.heading);
        headingBlur_ = fourOf(std::copysign(3 + steep, weights.heading));
        leastToward_ = fourOf(std::copysign(steep * Radar::rounding, weights.heading));
        firing_ = fourOf(std::max(weights.firing, 0.0));
        // One that wanders may be going away from its goal, so its progress has no lower bound.
        progress_ = fourOf(weights.progress > 0 || state.index.steering.empty() ? weights.progress : 0);
        progressBlur_ = fourOf(std::copysign(1.0, weights.progress));
        sturdiness_ = fourOf(weights.health);
        health_ = weights.health != 0 ? state.monsters.health.data() : nullptr;
    }

    /// More than each of four could score.
    Floats most(const Blips& blips, const Echoes& echoes) const {
        const Floats distance = rootsOf(echoes.square);
        const Floats blur = echoes.blur;
        const Floats away = blips.headingX * echoes.x + blips.headingY * echoes.y + single(cosine30) * distance;
        Floats score = fixed_ - perTile_ * distance + perBlur_ * blur +
                       (aimX_ * echoes.x + aimY_ * echoes.y + aimBlur_ * blur) / (distance + blur) +
                       progress_ * progressOf(blips.left - echoes.gone - progressBlur_ * blur) +
                       only(headingBlur_ * blur - away >= leastToward_, heading_) +
                       only(blips.haveAny(Blip::mayFire), firing_);
        if (health_ != nullptr) {
            const auto healthOf = [&](int which) { return single(health_[blips.place[which]]); };
            const Floats health{healthOf(0), healthOf(1), healthOf(2), healthOf(3)};
            score += sturdiness_ * sturdinessOf(health < 1e30F ? health : fourOf(1e30));
        }
        return score;
    }

private:
    Floats fixed_{};
    Floats perTile_{};
    Floats perBlur_{};
    Floats aimX_{};
    Floats aimY_{};
    Floats aimBlur_{};
    Floats heading_{};
    Floats headingBlur_{};
    Floats leastToward_{};
    Floats firing_{};
    Floats progress_{};
    Floats progressBlur_{};
    Floats sturdiness_{};
    const double* health_ = nullptr; ///< Null if it has no weight.
};

} // namespace waymark::sim
