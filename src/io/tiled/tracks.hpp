// The ways in which people mark a route in Tiled. Each throws Unreadable where there is no one way to read it.
#pragma once

#include "io/tiled/survey.hpp"

#include <span>

namespace waymark::io::tiled {

/// A route as found, before it is named and placed as a level's path.
struct Track {
    std::string name;
    std::vector<Vec2> tokens;
    std::string origin; ///< `a polyline in layer "roads"`
    int width = 1;
    bool air = false;
    bool painted = false;
};
using Tracks = std::vector<Track>;

/// Walkers find their own way between these.
struct OpenField {
    std::vector<Tile> spawns;
    std::vector<Tile> checkpoints;
    std::vector<Tile> exits;
};

/// Tracks, or else a field.
struct Routing {
    Tracks tracks;
    std::optional<OpenField> field;
    std::vector<Tile> road;           ///< The painted tiles that the tracks were read from.
    std::vector<const Layer*> layers; ///< Those that it came from.
    Notes notes;
};

/// Refuses a track that would pass the limit on paths or on tokens.
void addTrack(Tracks& tracks, Track track);

enum class Role : std::uint8_t { Spawn, Between, Goal };
/// By its name, or else its type.
Role roleOf(const Object& object);

/// Whether it is a point or a small box that does not say that it is something else.
bool mayBeWaypoint(const Object& object);
/// Whether a layer's objects say of themselves that they are a route: by links, or by names such as `wp3`.
bool looksLikeWaypoints(const Layer& layer);
/// Whether a layer's nameless points lie as the corners of a road would.
bool liesLikeRoute(const Layer& layer, const Box& extent);
void addObjectTracks(Tracks& tracks, const TiledMap& map, std::span<const Layer* const> layers);

/// Tiles that may be a road.
struct Paint {
    std::string name;
    std::string origin; ///< `the road painted in layer "roads"`
    std::vector<Tile> tiles;
    Vec2 shift{};
    std::vector<Tile> strays{}; ///< Those that were painted with it, and are known to be no road.
};

Routing readPaintedRoad(const Paint& paint, const Survey& survey, std::optional<Tile> spawn);
/// Where nothing is named a road: the one band of tiles that runs from edge to edge, or from the spawn to the exit.
std::optional<Routing> findBand(const TiledMap& map, std::span<const Layer* const> layers, const Survey& survey,
                                std::optional<Tile> spawn);

/// Whether a spawn, an exit and what lies between them leave no doubt that there is no road to follow.
bool isPlainlyOpen(const TiledMap& map, const Survey& survey);
Routing readOpenField(const TiledMap& map, const Survey& survey);

/// Picks among the ways, in their order of preference.
Routing findRouting(const TiledMap& map, const Survey& survey, const ImportOptions& options);

} // namespace waymark::io::tiled
