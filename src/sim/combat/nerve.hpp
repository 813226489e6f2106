// What being shot at does to a shooter, on either side: it is under fire, rattled, and at last pinned.
#pragma once

#include "sim/crowd/crowd.hpp"

#include <algorithm>

namespace waymark::sim {

inline constexpr Tick underFireTicks = 120;
inline constexpr double leastComposure = 0.5;

inline bool isUnderFire(const Nerve& nerve, Tick now) {
    return now < nerve.shotAt + underFireTicks;
}

inline double composureOf(const Nerve& nerve, const HitTable& table, Tick now) {
    return std::min(nerve.composure + toSeconds(now - nerve.shotAt) * table.recover, 1.0);
}

inline bool isPinned(const Nerve& nerve, const HitTable& table, Tick now) {
    return nerve.composure < table.pinned && composureOf(nerve, table, now) < table.pinned - slack;
}

inline bool isPinned(const State& state, Slot slot) {
    return isPinned(state.monsters.nerve[slot], state.rules().hit, state.tick) &&
           !isImmune(kindOf(state, slot), Hindrance::Pin);
}

/// What a shooter's reload is multiplied by.
inline double reloadFactor(bool pinned, const HitTable& table) {
    return pinned ? table.pinnedReload : 1;
}

/// Records an incoming shot, hit or not. `calm` is the share of the rattle that is spared, and `force` multiplies it.
inline void rattle(Nerve& nerve, const HitTable& table, Tick now, double calm = 0, double force = 1) {
    nerve = {now, std::max(composureOf(nerve, table, now) - table.rattle * (1 - calm) * force, leastComposure)};
}

} // namespace waymark::sim
