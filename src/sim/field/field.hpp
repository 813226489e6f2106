// Open fields, where towers make the path: what may be asked of one, and how building and selling change it.
#pragma once

#include "sim/commands.hpp"

#include <span>

namespace waymark::sim {

inline bool isOpenField(const State& state) {
    return state.level->routing == Routing::Open;
}

/// The ground as it is walked: on an open field, towers and rubble are rock.
inline const Map& groundOf(const State& state) {
    return isOpenField(state) ? state.index.ground : state.level->map;
}

/// The level's paths but for those in the air.
std::span<const Path> groundPathsOf(const Level& level);

/// The same as they are now: on an open field, each spawn's present route.
std::span<const Path> routesOf(const State& state);

/// A path of the level as it is now.
const Path& presentPath(const State& state, PathId path);

/// Each spawn's route over some ground, or nothing if one has none.
std::optional<std::vector<Path>> routesOver(const Level& level, const Flow& flow);

/// The same in a game, were these tiles solid too. It does not look at the monsters, as `check` does.
std::optional<std::vector<Path>> routesWith(const State& state, std::span<const Tile> solid);

/// The steps of the shortest of some routes, by which a maze is measured.
int mazeLength(std::span<const Path> routes);

/// The level's map with rock on its placed towers.
Map startingGround(const Level& level);
/// The tiles of the towers and the rubble.
std::vector<Tile> solidTilesOf(const State& state);

// The rest is for the simulation's own steps. On roads they do nothing.

/// Why a tower may not make a tile solid.
std::optional<Refusal> vetClosing(const State& state, Tile tile);
/// For a tile that a tower is about to take.
void closeTile(State& state, Tile tile);
/// For the tile of a tower that has been sold: it is rubble until the field is clear.
void vacateTile(State& state, Tile tile);
/// Finds the ways again if the ground has changed. A run of orders needs it only once, at its end.
void settleField(State& state);
/// At the end of a tick: takes away the walls that were broken, and the rubble once no monster is left.
void tendField(State& state, Events& events);
/// Every spawn and monster must have a way out.
void reindexField(State& state);

} // namespace waymark::sim
