// A tileset: what its tiles mean, and where their pictures are.
#pragma once

#include "io/tiled/traits.hpp"
#include "waymark/geometry.hpp"

#include <array>

namespace waymark::io::tiled {

/// Red, green, blue and alpha, each from 0 to 1.
using Colour = std::array<double, 4>;

/// From `#rrggbb` or `#aarrggbb`.
std::optional<Colour> colourIn(std::string_view text);

struct PictureFile {
    std::string path;              ///< Empty if there is none, or it is embedded.
    std::optional<Colour> clear{}; ///< The colour that stands for none.
    Vec2 size{};                   ///< As the map says; 0 if it does not.
};

/// That of a tileset, a tile or an image layer, whose file lies in `folder`.
PictureFile pictureOf(const Node& node, const std::string& folder);

struct TileEntry {
    std::string type;
    Traits traits;
    PictureFile picture; ///< In a collection of images.
    Vec2 corner;         ///< Of the part of that picture that it uses.
    Vec2 size;
};

/// Sizes are in pixels.
struct Tileset {
    std::string lostSource; ///< The file that could not be read.
    Meaning meaning = Meaning::None;
    Vec2 anchor{0, 1}; ///< Where a tile object's own point lies within it, from 0 to 1 across and down.
    Vec2 tileSize;
    Vec2 offset;
    bool fitsGrid = false; ///< Whether a tile is drawn at the size of the map's.
    PictureFile picture;
    int margin = 0;
    int spacing = 0;
    std::map<std::uint32_t, TileEntry> tiles;
};

Tileset readTileset(const Node& node, const std::string& folder, Vec2 mapTileSize);

/// A tile within its tileset.
struct TileRef {
    const Tileset* tileset = nullptr;
    std::uint32_t index = 0;

    /// Null if the tileset says nothing of it.
    const TileEntry* entry() const;
    Vec2 size() const;
    /// Its own, and failing those what its tileset's name says.
    Traits traits(const Traits& layer) const;
};

/// By their first ids, and always with one for 0.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

TileRef tileIn(const Tilesets& tilesets, std::uint32_t id);

} // namespace waymark::io::tiled
