// The ways in which people mark a route in Tiled. Each throws Unreadable where there is no one way to read it.
#pragma once

#include "io/tiled/tiled_map.hpp"

#include <span>

namespace waymark::io::tiled {

/// A route as found, before it is named and placed as a level's path.
struct Track {
    std::string name;
    std::vector<Vec2> tokens;
    std::string origin; ///< `a polyline in layer "roads"`
};
using Tracks = std::vector<Track>;

/// Refuses a track that would pass the limit on paths or on tokens.
void addTrack(Tracks& tracks, Track track);

bool containsAny(std::string_view name, std::initializer_list<std::string_view> words);

enum class Role : std::uint8_t { Spawn, Between, Goal };
/// By its name, or else its type.
Role roleOf(const Object& object);

/// Whether a layer's objects say of themselves that they are a route: by links, or by names such as `wp3`.
bool looksLikeWaypoints(const Layer& layer);
void addObjectTracks(Tracks& tracks, const TiledMap& map, std::span<const Layer* const> layers);

/// `spawns` are the places of objects that say they are one.
void addPaintedTracks(Tracks& tracks, const Layer& layer, const ImportOptions& options, std::span<const Vec2> spawns);

/// Picks among the ways, in their order of preference. Appends to `notes` what the author should know.
Tracks findTracks(const TiledMap& map, const ImportOptions& options, std::vector<std::string>& notes);

} // namespace waymark::io::tiled
