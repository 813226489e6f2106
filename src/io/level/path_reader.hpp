// A level's paths: drawn on the map, or listed under `paths` and `air_paths`.
#pragma once

#include "io/decoder.hpp"

namespace waymark::io {

/// How near a listed path must pass to a tile's centre to make it road.
inline constexpr double roadReach = 0.75;

/// How far a token may lie beyond the outermost tile centres.
inline constexpr int tokenMargin = 5;

struct PathSet {
    std::vector<sim::Path> paths;       ///< As in sim::Level. One with errors keeps its name, but must not be walked.
    bool allNamed = true;               ///< False if errors hide some of the names.
    std::vector<sim::PathId> flights{}; ///< As in sim::Level.
};

/// Takes `paths` and `air_paths`, and lays road under the listed ones. `map` is null if `rows` has errors.
PathSet readPaths(Decoder& decoder, Members& members, const Value* rows, sim::Map* map);

/// Takes `air_paths` alone, and adds them to a set that has its ground paths.
void readAirPaths(Decoder& decoder, Members& members, const sim::Map* map, PathSet& set);

/// The paths of a map's drawn road, named from "1". Nothing if the road has errors.
std::optional<std::vector<sim::Path>> readDrawnPaths(Reader& reader, const Value& rows, const sim::Map& map);

/// The same even if some of the road is unwalked. Of one too tangled, the shortest routes.
std::vector<sim::Path> pathsDrawnOn(const sim::Map& map);

/// For each tile, whether a ground path passes within roadReach of its centre.
std::vector<bool> tilesUnder(std::span<const sim::Path> paths, const sim::Map& map);

/// An object with each path's tokens on a line.
std::string pathsText(std::span<const sim::Path> paths);

} // namespace waymark::io
