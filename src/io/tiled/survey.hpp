// What a map's names, classes and properties say of each of its tiles.
#pragma once

#include "io/tiled/tiled_map.hpp"
#include "sim/model/map.hpp"

#include <array>
#include <limits>

namespace waymark::io::tiled {

using Notes = std::vector<std::string>;

inline constexpr std::array<Tile, 4> fourWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr Tile stepped(Tile from, Tile way, int steps = 1) {
    return {from.x + way.x * steps, from.y + way.y * steps};
}

/// The tile centres at two opposite corners.
struct Box {
    static constexpr double none = std::numeric_limits<double>::infinity();
    Vec2 least{none, none};
    Vec2 most{-none, -none};

    /// Grows by whole tiles until the point is no more than `margin` beyond it.
    void reach(Vec2 point, double margin = 0);
    Vec2 size() const { return most - least + Vec2{1, 1}; }
    bool fits() const;
    /// Throws Unreadable unless it fits.
    void checkFits() const;
    /// How far inside its outermost tile centres a point lies; less than 0 if outside.
    double depthOf(Vec2 point) const;
};

/// A spawn or an exit, as an object or a tile.
struct Landmark {
    Vec2 centre;
    double reach = 0;        ///< Half its longer side.
    std::vector<Tile> tiles; ///< Those that it covers.
    const Layer* layer = nullptr;

    bool isBy(Vec2 point) const;
};

struct Cell {
    sim::Terrain look = sim::Terrain::Ground; ///< Or road, rock, water or tree.
    bool solid = false;
    bool plot = false;
    bool backdrop = false; ///< Its look is that of a layer that fills the map, so any tile on top hides it.
    std::optional<bool> buildable;
    std::optional<bool> walkable;
    std::uint32_t topTile = 0; ///< The id that shows.
    bool plotOfObject = false; ///< Its plot is one object, which need not have kept to the grid.
};

/// Places are in Tiled's plane. The map must outlive it.
struct Survey {
    Box extent;    ///< The map, or all that an infinite one holds.
    sim::Map grid; ///< Of that size, for its indices and searches.
    Tile corner;   ///< Where the grid's [0, 0] is.
    std::vector<Cell> cells;
    std::vector<Landmark> spawns;
    std::vector<Landmark> exits;
    std::uint32_t groundTile = 0;      ///< The id that shows most often, obstacles aside; 0 for none.
    bool plotsOnly = false;            ///< Whether towers go only where the map says so.
    std::vector<const Layer*> telling; ///< The layers that gave any terrain.

    /// A plain one beyond the map.
    Cell at(Tile tile) const;
    std::vector<Tile> tilesWhere(const std::function<bool(const Cell&)>& holds) const;
};

Survey surveyOf(const TiledMap& map);

/// Whether it is a stretch of ground, and not a point or a box round one.
bool isArea(const Object& object);

} // namespace waymark::io::tiled
