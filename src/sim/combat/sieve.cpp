#include "sim/combat/sieve.hpp"

namespace waymark::sim {
namespace {

double gainFrom(double weight) {
    return std::max(weight, 0.0);
}

/// For rounding, and for the terms that are not sifted.
double allowanceFor(const Threat& weights) {
    constexpr double margin = 1e-4; // For each unit of weight: a hundred times what single precision loses.
    double allowance = margin;
    for (const ThreatTerm& term : threatTerms) {
        const double weight = weights.*term.member;
        allowance += (term.bound == TermBound::Any ? gainFrom(weight) : 0) +
                     (term.bound == TermBound::Zero ? 0 : margin * std::abs(weight));
    }
    return allowance;
}

/// The most that distance and progress could add for a monster that is so far from where it is taken to be.
double gainOver(double tiles, const Threat& weights, double range) {
    return tiles * (std::abs(weights.distance) / range + std::abs(weights.progress) / halfProgress);
}

} // namespace

Sieve::Sieve(const Threat& weights, double range) : Sieve(weights, range, allowanceFor(weights)) {}

Sieve::Sieve(const Threat& weights, double range, double allowance)
    : fixed_(fourOf(allowance + weights.distance + weights.angle / 2 + gainOver(Radar::rounding, weights, range))),
      perTile_(fourOf(weights.distance / range)), angle_(fourOf(weights.angle / 2)),
      angleBlur_(fourOf(1.5 * std::abs(weights.angle) * Radar::rounding)),
      angleWandering_(fourOf(1.5 * std::abs(weights.angle) * Radar::wandering)), heading_(fourOf(weights.heading)),
      mostAway_(fourOf(std::copysign(3 * Radar::rounding, weights.heading))), firing_(fourOf(gainFrom(weights.firing))),
      progress_(fourOf(weights.progress * halfProgress)),
      // It may head anywhere, even away from its goal, so its progress has no lower bound.
      wandering_(
          fourOf(gainOver(Radar::wandering, weights, range) + gainFrom(weights.heading) + gainFrom(-weights.progress))),
      sturdiness_(single(weights.health)),
      loose_(single(allowance + gainFrom(weights.angle) + gainFrom(weights.heading) + gainFrom(weights.health) +
                    gainFrom(weights.distance) * (1 + (Radar::wandering + Radar::rounding) / range))) {}

} // namespace waymark::sim
