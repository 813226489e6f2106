// A level's `map` and `legend`.
#pragma once

#include "io/decoder.hpp"

namespace waymark::io {

/// The symbol of each sim::Terrain, in order, before any legend.
inline constexpr std::string_view terrainSymbols = ".o,#+%SE^~TAn";

/// Nothing if either has errors. `legend` may be null.
std::optional<sim::Map> readMap(Decoder& decoder, const Value& rows, const Value* legend);

/// Where a tile is spelt in a valid `map`.
Span spanOfTile(const Document& document, const Value& rows, Tile tile);

/// Says whether it is, and reports it at `at` if not.
bool checkOnMap(Reader& reader, const Value& at, Tile tile, const sim::Map& map);

/// As a message calls it.
std::string nounOf(sim::Terrain terrain);

} // namespace waymark::io
