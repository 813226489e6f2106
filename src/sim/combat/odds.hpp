// The hit chance, factor by factor, and the roll.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

#include <string_view>

namespace waymark::sim {

inline constexpr Tick underFireTicks = 120;

/// chance() is clamp((accuracy * distance * angle * cover * health - underFire) * mode * composure, 0, 1).
struct Odds {
    double accuracy = 1;
    double distance = 1;
    double angle = 1;
    double cover = 1;
    double health = 1;
    double underFire = 0;
    double mode = 1;
    double composure = 1;

    double chance() const;
};

/// The factor whose removal would raise the chance the most.
MissCause largestCause(const Odds& odds);
/// "in cover", "under fire".
std::string_view wordsFor(MissCause cause);

inline bool isUnderFire(const Nerve& nerve, Tick now) {
    return now < nerve.shotAt + underFireTicks;
}
double composureOf(const Nerve& nerve, const HitTable& table, Tick now);
/// Records an incoming shot, hit or not. `calm` is the share of the rattle that is spared.
void rattle(Nerve& nerve, const HitTable& table, Tick now, double calm = 0);

/// The odds of a tower's shot at a monster now. An aim error beyond the arc counts as the arc.
Odds oddsOf(const State& state, const Tower& tower, Slot target);
/// The odds of an armed monster's shot at a tower or the hero standing at `target`.
Odds oddsOf(const State& state, Slot shooter, Vec2 target);
Odds oddsOf(const State& state, const Unit& hero, Slot target);
/// The odds of a new tower, unharmed, unaided and on target, at a point that it sees.
Odds restingOdds(const Level& level, const TowerKind& kind, Tile at, Vec2 target, bool flying);

// Rolls are uniform in [0, 1), and depend on nothing but the seed, the tick and the shooter.
double rollOf(const State& state, Tile tower);
double rollOf(const State& state, MonsterId monster);
double heroRoll(const State& state);

} // namespace waymark::sim
