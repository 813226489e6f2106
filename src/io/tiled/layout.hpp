// All that a level takes from a map, in the level's own places.
#pragma once

#include "io/tiled/tracks.hpp"

namespace waymark::io::tiled {

struct Layout {
    Box box; ///< The part of Tiled's plane that it is.
    sim::Map terrain;
    Tracks tracks; ///< Each with a name of its own. None on an open field.
    std::vector<Tile> checkpoints;
    Notes notes;
    std::vector<const Layer*> unread; ///< The layers that gave neither a route nor terrain.

    bool isOpen() const { return tracks.empty(); }
};

/// Throws Unreadable. The map must outlive it.
Layout layoutOf(const TiledMap& map, const ImportOptions& options);

} // namespace waymark::io::tiled
