// An open field as the search for mazes sees it: a grid, and the places that a route joins.
#pragma once

#include "sim/model/level.hpp"

#include <cstdint>
#include <vector>

namespace waymark::lab {

enum class Square : std::uint8_t {
    Free,    ///< Walkers cross it, unless a wall is put there.
    Passage, ///< Walkers cross it, and it takes no wall.
    Solid,
};

struct MazePuzzle {
    int width = 0;
    int height = 0;
    std::vector<Square> squares; ///< In reading order. Spawns, checkpoints and exits take no wall, whatever this says.
    std::vector<Tile> spawns;
    std::vector<Tile> checkpoints;
    std::vector<Tile> exits;
};

/// The open field of a level, on some ground.
MazePuzzle puzzleOf(const sim::Level& level, const sim::Map& ground);

struct Maze {
    /// The steps from the nearest spawn, through each checkpoint, to the nearest exit.
    std::int64_t length = 0;
    std::vector<Tile> walls;
};

} // namespace waymark::lab
