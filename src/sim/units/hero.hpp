// The hero: his way across the map, his fight, and his fall and return.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

#include <optional>
#include <vector>

namespace waymark::sim {

/// How near a walker must come to a hero who stands still to be held up.
inline constexpr double holdingReach = 0.6;

/// Straight legs from a point to a tile that enter no rock, water or tree; nothing if there is no way.
std::optional<std::vector<Vec2>> findRoute(const Map& map, Vec2 from, Tile to);

// The rest is for the simulation's own steps. Each needs a level with a hero.

void moveHero(State& state, Events& events);
void heroFights(State& state, Events& events);
void hurtHero(State& state, double damage, Events& events);

} // namespace waymark::sim
