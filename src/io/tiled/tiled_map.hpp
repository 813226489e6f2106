// What the importer needs of a Tiled map. Places are in Waymark's tiles, with every offset and rotation applied.
#pragma once

#include "io/tiled/import.hpp"
#include "waymark/geometry.hpp"

namespace waymark::io::tiled {

/// Ends an import. `importMap` catches it.
struct Unreadable {
    std::string message;
    std::optional<std::size_t> offset{}; ///< In the map's text.
    std::string suggestion{};
};

/// Other is a polygon or a text, which mark no route.
enum class Shape : std::uint8_t { Marker, TileObject, Polyline, Other };

struct Object {
    std::size_t offset = 0;
    std::int64_t id = 0; ///< 0 in old maps.
    std::string name;
    std::string type;
    Shape shape = Shape::Marker;
    Vec2 centre;
    std::vector<Vec2> line;
    std::vector<std::int64_t> links; ///< The ids in `next`, `next2` and so on, less any 0.
    std::string lostTemplate;        ///< Why its template could not be read; its other fields are then unsure.
};

struct PaintedTile {
    Tile at;
    std::uint32_t id = 0; ///< Less its flags.
};

struct Layer {
    std::vector<std::string> names; ///< Its groups' names, outermost first, and then its own.
    bool holdsTiles = false;
    Vec2 shift; ///< To be added to a painted tile's place.
    std::vector<PaintedTile> tiles;
    std::vector<Object> objects;

    const std::string& name() const { return names.back(); }
};

struct TiledMap {
    bool infinite = false;
    int width = 0; ///< Unused if it is infinite.
    int height = 0;
    std::vector<Layer> layers; ///< Tile and object layers, in file order.
};

/// `name` is the map's path, from which those of templates and tilesets count.
TiledMap readMap(std::string_view text, const std::string& name, const FileReader& readBeside);

} // namespace waymark::io::tiled
