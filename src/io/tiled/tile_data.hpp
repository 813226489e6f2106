// A tile layer's data, in each form that Tiled writes.
#pragma once

#include "io/tiled/source.hpp"
#include "io/tiled/tiled_map.hpp"

namespace waymark::io::tiled {

/// The top four bits of a tile's id say how it is flipped and turned.
inline constexpr std::uint32_t tileIdMask = 0x0fff'ffff;

/// The tiles that are not empty. Takes their unpacked size from `bytesLeft` before it unpacks them.
std::vector<PaintedTile> readTiles(const Node& layer, const TiledMap& map, std::size_t& bytesLeft);

} // namespace waymark::io::tiled
