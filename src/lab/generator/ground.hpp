// A generated level's map, before anyone walks on it.
#pragma once

#include "io/edit/level_sketch.hpp"
#include "lab/generator/dice.hpp"
#include "lab/generator/ideas.hpp"
#include "lab/generator/recipe.hpp"

#include <array>
#include <functional>
#include <string_view>
#include <vector>

namespace waymark::lab {

struct Lay {
    sim::Map map;
    std::vector<io::PathSketch> paths{};
    std::vector<Tile> checkpoints{};
    Tile heroPost{};
    int fronts = 1;                        ///< How many ways in must be guarded.
    std::string_view line{};               ///< For the description.
    std::vector<std::string_view> nouns{}; ///< Last words for a name.
    sim::Landmark landmark = sim::Landmark::Any;
};

/// Roads across bare meadow.
Lay layRoads(MapSize size, Dice& dice);
/// Gives roads their water, plots, rocks, woods and brush.
void dressRoads(Lay& lay, sim::Region region, const LevelIdea& idea, Dice& dice);
/// An open field, complete.
Lay layField(MapSize size, sim::Region region, const LevelIdea& idea, Dice& dice);

// What those share.

inline constexpr std::array<Tile, 4> fourWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr Tile stepped(Tile from, Tile by) {
    return {from.x + by.x, from.y + by.y};
}
constexpr int squaredGap(Tile a, Tile b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

sim::Map meadowOf(int width, int height);
/// Passes over a tile that is off the map.
void paint(sim::Map& map, Tile tile, sim::Terrain terrain);
/// Tiles to the nearest edge: 0 on it.
int depthOf(const sim::Map& map, Tile tile);

using TileTest = std::function<bool(Tile)>;
std::vector<Tile> tilesWhere(const sim::Map& map, const TileTest& test);
/// Up to `size` tiles that pass the test and touch, in a rough oval round `centre`. None if that does not pass.
std::vector<Tile> blobAt(const sim::Map& map, Tile centre, int size, const TileTest& test, Dice& dice);

} // namespace waymark::lab
