// One monster alone on its path, moved by the real `step`.
#pragma once

#include "sim/model/state.hpp"

#include <functional>

namespace waymark::sim {

struct TracePoint {
    Tick tick = 0;
    Pose pose;
    std::uint32_t waypoint = 0;
    bool out = false; ///< Whether it left on this tick.
};

/// The level with no towers and no hero, and one such monster on tick 0 as its only wave.
Level aloneOn(Level level, MonsterKindId kind, PathId path);

/// Calls `visit` for each tick from 0 to the monster's exit, or to `lastTick` if that comes first.
void traceAlone(const Level& level, MonsterKindId kind, PathId path, Tick lastTick,
                const std::function<void(const TracePoint&)>& visit);

} // namespace waymark::sim
