// Who sees whom, and which monster a shooter picks. The inspector calls the same functions as the towers.
#pragma once

#include "sim/model/state.hpp"

#include <algorithm>
#include <numbers>
#include <span>
#include <vector>

namespace waymark::sim {

/// Towers score on one tick in this many.
inline constexpr int scoringPeriod = 6;

/// A monster heads for a shooter if it is within 30 degrees of doing so.
inline constexpr double cosine30 = std::numbers::sqrt3 / 2 - 1e-12;

// The terms that the sieve takes too, four at a time.

template <class Number>
constexpr Number progressOf(Number tilesLeft) {
    return 10 / (10 + tilesLeft);
}

template <class Number>
constexpr Number sturdinessOf(Number health) {
    return health / (health + 100);
}

/// Range and rock. `open` is whether rock is known not to matter, as when either end flies.
inline bool sees(const Map& map, Vec2 from, double range, Vec2 to, bool open) {
    return within(from, to, range) && (open || !rockBetween(map, from, to));
}

struct Candidate {
    MonsterId monster = MonsterId::None;
    Threat terms;     ///< Each from 0 to 1.
    double score = 0; ///< The sum of weight times term.
};

/// Every monster that a tower sees and can hurt, highest threat first, then oldest.
std::vector<Candidate> candidatesOf(const State& state, const Tower& tower);

/// The first of candidatesOf, without the list.
Pick pickTarget(const State& state, const Tower& tower);
/// The rest of a volley: the best `multishot - 1` besides the tower's target. Good until the next call.
std::span<const Pick> pickOtherTargets(State& state, const Tower& tower);
/// One that is free to leave its post also looks as far as its leash goes, and prefers a monster that it could hold.
Pick pickTarget(State& state, const Unit& unit);

} // namespace waymark::sim
