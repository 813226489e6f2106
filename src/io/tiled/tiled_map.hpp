// What the importer needs of a Tiled map. Places are in Waymark's tiles, with every offset and rotation applied.
#pragma once

#include "io/tiled/import.hpp"
#include "io/tiled/tileset.hpp"
#include "waymark/geometry.hpp"

namespace waymark::io::tiled {

/// Ends an import. `importMap` catches it.
struct Unreadable {
    std::string message;
    std::optional<std::size_t> offset{}; ///< In the map's text.
    std::string suggestion{};
};

enum class Shape : std::uint8_t { Marker, TileObject, Polyline, Polygon, Text };

/// The top three bits of a tile's id. The diagonal flip comes first.
struct Flips {
    bool across = false;
    bool down = false;
    bool diagonal = false;
};

constexpr Flips flipsOf(std::uint32_t id) {
    return {(id & 0x8000'0000U) != 0, (id & 0x4000'0000U) != 0, (id & 0x2000'0000U) != 0};
}

struct Object {
    std::size_t offset = 0;
    std::int64_t id = 0; ///< 0 in old maps.
    std::string name;
    std::string type;
    std::string rank; ///< Its property `order`, `index` or the like.
    Traits traits;    ///< Its own, its tile's, or its layer's.
    Shape shape = Shape::Marker;
    Vec2 centre;
    std::vector<Vec2> line;          ///< A polyline's points, or else its outline, clockwise from a box's top left.
    std::vector<std::int64_t> links; ///< The ids in `next`, `next2` and so on, less any 0.
    std::string lostTemplate;        ///< Why its template could not be read; its other fields are then unsure.
    TileRef tile;
    Flips flips;
    bool visible = true;
    double depth = 0; ///< Those with less are drawn first.
};

struct PaintedTile {
    Tile at;
    std::uint32_t id = 0; ///< Less its flags.
    Flips flips;
};

enum class LayerKind : std::uint8_t { Tiles, Objects, Picture };

struct Layer {
    std::vector<std::string> names; ///< Its groups' names, outermost first, and then its own.
    LayerKind kind = LayerKind::Objects;
    Vec2 shift; ///< To be added to a painted tile's place.
    Traits traits;
    bool visible = true;
    Colour tint{1, 1, 1, 1}; ///< With its opacity.
    std::vector<PaintedTile> tiles;
    std::vector<Object> objects;
    PictureFile picture;
    bool repeatsAcross = false;
    bool repeatsDown = false;

    const std::string& name() const { return names.back(); }
};

struct TiledMap {
    bool infinite = false;
    int width = 0; ///< Unused if it is infinite.
    int height = 0;
    Vec2 tileSize; ///< In pixels.
    std::optional<Colour> backdrop;
    bool drawnLeftward = false;
    bool drawnUpward = false;
    Tilesets tilesets;
    std::vector<std::shared_ptr<const Tileset>> allTilesets; ///< With those of templates, for as long as objects live.
    std::vector<Layer> layers;                               ///< In file order, from the bottom, and less groups.
};

/// `name` is the map's path, from which those of templates and tilesets count.
TiledMap readMap(std::string_view text, const std::string& name, const FileReader& readBeside);

} // namespace waymark::io::tiled
