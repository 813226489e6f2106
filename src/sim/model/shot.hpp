#pragma once

#include "sim/model/geometry.hpp"
#include "sim/model/quantities.hpp"

namespace waymark::sim {

enum class Source : std::uint8_t { Tower, Unit, Spell };

/// A shot that rolled a hit, or a spell, on its way. Misses are only events, unless they burst.
struct Shot {
    Source source = Source::Tower;
    TowerId tower = TowerId::None;
    TowerKindId kind{}; ///< The tower's kind when it fired.
    SpellId spell{};
    MonsterId target = MonsterId::None;
    Vec2 position; ///< Where it was fired from; for one that homes, where it is.
    Vec2 velocity; ///< Only for one that homes.
    Vec2 goal;     ///< Where its target was last. May be behind: use `goalOf`.
    Tick firedAt = 0;
    Tick landsAt = 0; ///< For one that homes, at the latest.
    int skill = 0;    ///< 1 more than the place of the unit's skill that it is, or 0.
};

/// What a shot had left after a kill, until the monster's young are born later in the tick.
struct Overkill {
    Slot slot = noSlot;
    double share = 0; ///< Of a whole hit.
    Shot shot;
};

} // namespace waymark::sim
