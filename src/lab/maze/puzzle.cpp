#include "lab/maze/puzzle.hpp"

namespace waymark::lab {

MazePuzzle puzzleOf(const sim::Level& level, const sim::Map& ground) {
    MazePuzzle puzzle{.width = ground.width, .height = ground.height, .checkpoints = level.checkpoints};
    for (std::size_t index = 0; index < ground.tiles.size(); ++index) {
        const sim::Terrain terrain = ground.tiles[index];
        puzzle.squares.push_back(isObstacle(terrain)    ? Square::Solid
                                 : isBuildable(terrain) ? Square::Free
                                                        : Square::Passage);
        if (terrain == sim::Terrain::Spawn || terrain == sim::Terrain::Exit) {
            (terrain == sim::Terrain::Spawn ? puzzle.spawns : puzzle.exits).push_back(ground.tileAt(index));
        }
    }
    return puzzle;
}

} // namespace waymark::lab
