// Who sees whom, and which monster a shooter picks. The inspector calls the same functions as the towers.
#pragma once

#include "sim/crowd/crowd.hpp"

#include <span>
#include <vector>

namespace waymark::sim {

/// Towers score on one tick in this many.
inline constexpr int scoringPeriod = 6;

/// Range and rock, which hides nothing if either end flies. Where one end is a tower, `sight` is its cache, and `point`
/// is the other end.
inline bool sees(const Map& map, Vec2 from, double range, Vec2 to, bool flying, const SightCache& sight = {},
                 Vec2 point = {}) {
    if (!within(from, to, range)) {
        return false;
    }
    const std::optional<bool> known = flying ? true : sight.sees(point);
    return known ? *known : !rockBetween(map, from, to);
}

/// Whether a shooter could aim at a monster.
inline bool seesMonster(const State& state, Vec2 from, double range, Hurts hurts, const SightCache& sight, Slot slot) {
    const Whereabouts whereabouts = whereaboutsOf(state, slot);
    const Vec2 to = positionOf(state, slot);
    return canSee(hurts, whereabouts) &&
           sees(state.level->map, from, range, to, has(whereabouts, Whereabouts::Air), sight, to);
}

struct Candidate {
    MonsterId monster = MonsterId::None;
    Threat terms;     ///< Each from 0 to 1.
    double score = 0; ///< The sum of weight times term.
};

/// Every monster that a tower sees and can hurt, highest threat first, then oldest.
std::vector<Candidate> candidatesOf(const State& state, const Tower& tower);

/// The first of candidatesOf, without the list. It takes the aim from the tower as it stands.
Pick pickTarget(State& state, const Tower& tower);
/// The rest of a volley: the best `multishot - 1` besides the tower's target. Good until the next call.
std::span<const Pick> pickOtherTargets(State& state, const Tower& tower);
/// One that is free to leave its post also looks as far as its leash goes, and prefers a monster that it could hold.
Pick pickTarget(State& state, const Unit& unit);

} // namespace waymark::sim
