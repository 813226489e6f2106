// The hit chance, factor by factor, and the roll.
#pragma once

#include "sim/combat/nerve.hpp"
#include "sim/model/events.hpp"

#include <string_view>

namespace waymark::sim {

/// chance() is ((accuracy + ranging) * distance * angle * cover * health * dodge - underFire) * mode * composure,
/// held to the range from 0 to 1.
struct Odds {
    double accuracy = 1;
    double distance = 1;
    double angle = 1;
    double cover = 1;
    double health = 1;
    double underFire = 0;
    double mode = 1;
    double composure = 1;
    double ranging = 0;
    double dodge = 1;

    double chance() const;
};

/// The factor whose removal would raise the chance the most.
MissCause largestCause(const Odds& odds);
/// "in cover", "under fire".
std::string_view wordsFor(MissCause cause);

/// The odds of a tower's shot at a monster now. An aim error beyond the arc counts as the arc.
Odds oddsOf(const State& state, const Tower& tower, Slot target);
/// The odds of an armed monster's shot at a tower or a unit standing at `target`.
Odds oddsOf(const State& state, Slot shooter, Vec2 target);
Odds oddsOf(const State& state, const Unit& unit, Slot target);
/// The odds of a new tower, unharmed, unaided and on target, at a point that it sees.
Odds restingOdds(const Level& level, const TowerKind& kind, Tile at, Vec2 target, bool flying);

// Rolls are uniform in [0, 1), and depend on nothing but the seed, the tick and the shooter.
/// `shot` counts those of one volley, from 0.
double rollOf(const State& state, Tile tower, int shot = 0);
double rollOf(const State& state, MonsterId monster);
double rollOf(const State& state, const Unit& unit);
/// How far from its target a burst lands that missed with this roll.
Vec2 scatterOf(const HitTable& table, double roll);

} // namespace waymark::sim
