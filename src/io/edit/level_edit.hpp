// The editor's changes to a level. Each takes an editable text (see level_sketch.hpp), whether or not it has errors,
// and gives it back with only the spans concerned replaced. Indices are those of the text's LevelSketch.
#pragma once

#include "io/edit/level_sketch.hpp"

#include <array>
#include <span>
#include <variant>

namespace waymark::io {

/// Where a key that a level or a pack lacks is put.
inline constexpr auto levelKeys = std::to_array<std::string_view>(
    {"$schema",   "format",   "kind",       "ruleset", "name",      "description", "author",  "code",        "levels",
     "region",    "landmark", "background", "music",   "routing",   "legend",      "map",     "checkpoints", "paths",
     "air_paths", "gold",     "lives",      "par",     "max_tier",  "allow",       "placed",  "hero",        "spells",
     "monsters",  "towers",   "families",   "units",   "targeting", "hit",         "economy", "waves"});

/// Empty text and false are every such key's default, and remove it.
using Setting = std::variant<std::string, double, bool>;

/// Sets a plain key of the level, such as "name" or "gold".
std::string withSetting(std::string_view text, std::string_view key, const Setting& value);
/// Takes out `code` and `par`, which hold only for the level as it was.
std::string withoutProof(std::string_view text);

// The map. Both first pad any short row with ground.

/// Uses the symbols that the map already does. Tiles off the map are passed over.
std::string withTerrain(std::string_view text, std::span<const Tile> tiles, sim::Terrain terrain);

enum class Edge : std::uint8_t { Left, Top, Right, Bottom };
/// Adds so many lines of ground at an edge, or cuts them off, as far as the limits allow.
/// Tokens, checkpoints, placed towers and the hero stay on their tiles.
std::string withEdgeMoved(std::string_view text, Edge edge, int outward);

// Listed paths.

std::string withTokenMoved(std::string_view text, std::size_t path, std::size_t token, Vec2 to);
/// The new token gets the index `token`.
std::string withTokenAdded(std::string_view text, std::size_t path, std::size_t token, Vec2 at);
std::string withoutToken(std::string_view text, std::size_t path, std::size_t token);
std::string withPathAdded(std::string_view text, const PathSketch& path);
/// Sets its "width" or its "bend". A bare list of tokens becomes a road that holds them.
std::string withRoadSetting(std::string_view text, std::size_t path, std::string_view key, double value);
/// Groups that named it, or one of its lanes, follow.
std::string withPathRenamed(std::string_view text, std::size_t path, std::string_view name);
/// Groups that named it no longer do.
std::string withoutPath(std::string_view text, std::size_t path);
/// Takes out every path, and every group's choice of paths.
std::string withoutPaths(std::string_view text);
/// Lists the drawn routes under the names they had. Their plain road is rubbed out, since listed paths lay their own.
std::string withRoutesListed(std::string_view text);

// Open fields.

/// Opening a field rubs out its plain road, and turns the ends of listed paths into spawns and exits. Closing one lays
/// road along the routes that it has, if it has any.
std::string withRouting(std::string_view text, sim::Routing routing, std::span<const PathSketch> routes);
/// Adds one after the last.
std::string withCheckpointAdded(std::string_view text, Tile at);
std::string withoutCheckpoint(std::string_view text, std::size_t checkpoint);

// Waves.

/// In place of all that it has. Their comments stay, in front of the new list.
std::string withWaves(std::string_view text, std::span<const WaveSketch> waves);
/// Gives each group the health of its twin in `waves`, which are the text's own as loaded, but for that.
std::string withHealthOf(std::string_view text, std::span<const sim::Wave> waves);
std::string withWaveSetting(std::string_view text, std::size_t wave, std::string_view key, const Setting& value);
/// Puts a copy of a wave after it, less its message. A level with no waves gets a first one.
std::string withWaveRepeated(std::string_view text, std::size_t wave);
std::string withoutWave(std::string_view text, std::size_t wave);
/// Swaps a wave with the next.
std::string withWavesSwapped(std::string_view text, std::size_t wave);

struct GroupPlace {
    std::size_t wave = 0;
    std::size_t group = 0;
};
std::string withGroupSetting(std::string_view text, GroupPlace place, std::string_view key, const Setting& value);
/// With no names, the group takes the default paths.
std::string withGroupPaths(std::string_view text, GroupPlace place, std::span<const std::string> names);
std::string withGroupAdded(std::string_view text, std::size_t wave, std::string_view monster, int count);
/// The wave must have another.
std::string withoutGroup(std::string_view text, GroupPlace place);

} // namespace waymark::io
