// One monster alone on its path, moved by the real `step`.
#pragma once

#include "sim/match.hpp"

#include <functional>

namespace waymark::sim {

struct TracePoint {
    Tick tick = 0;
    Pose pose;
    std::uint32_t waypoint = 0;
    bool out = false; ///< Whether it left on this tick.
};

/// The level with no towers and no hero, and one such monster on tick 0 as its only wave. On an open field,
/// rock stands for the placed towers.
Level aloneOn(Level level, MonsterKindId kind, PathId path);

/// What is done to a monster that is traced.
struct Ordeal {
    struct Slowing {
        Tick after = 0;
        double amount = 0;
        double seconds = 0;
    };
    std::vector<Order> orders{}; ///< Builds, upgrades and sales, in tick order. The towers hold their fire.
    std::vector<Slowing> slows{};
    std::optional<Tick> killedOn{}; ///< From 1. The trace goes on with the last born of its young, if it has any.
    std::optional<Tile> hero{};     ///< A harmless one stands there.
};

/// Calls `visit` for each tick from 0 to the monster's exit, or to `lastTick` if that comes first.
std::vector<Refused> traceAlone(const Level& level, MonsterKindId kind, PathId path, Tick lastTick,
                                const std::function<void(const TracePoint&)>& visit, const Ordeal& ordeal = {});

} // namespace waymark::sim
