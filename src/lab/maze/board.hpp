// A puzzle with some walls up: how long its route is, and how much longer any one more wall would make it.
#pragma once

#include "lab/maze/puzzle.hpp"
#include "lab/solver/random.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace waymark::lab {

class MazeBoard {
public:
    /// A square's place in the grid, which has a solid rim so that no step needs a check.
    using Cell = std::int32_t;

    struct Opening {
        Cell cell = 0;
        std::int32_t gain = 0; ///< The steps that a wall here adds.
    };

    explicit MazeBoard(const MazePuzzle& puzzle);

    Cell cellOf(Tile tile) const { return (tile.y + 1) * stride_ + tile.x + 1; }
    Tile tileOf(Cell cell) const { return {cell % stride_ - 1, cell / stride_ - 1}; }
    /// From a cell to each of the eight around it. The second four are the opposites of the first.
    std::array<Cell, 8> around() const {
        return {1, stride_, stride_ + 1, stride_ - 1, -1, -stride_, -stride_ - 1, -stride_ + 1};
    }
    std::size_t cells() const { return blank_.size(); }
    bool isSolid(Cell cell) const { return blank_[cell] == solid; }
    bool takesWall(Cell cell) const { return free_[cell] != 0 && !isSolid(cell); }

    const std::vector<Cell>& walls() const { return walls_; }
    void add(Cell cell);
    void remove(Cell cell);
    void setWalls(std::span<const Cell> cells);

    /// Nothing if a spawn is cut off.
    std::optional<std::int64_t> length();
    /// Whether each spawn can reach its first stop. With one spawn that is taken for granted: see openings().
    bool joinsEverySpawn();

    /// Gives the length, and fills openings(). No spawn may be cut off. Chance picks among the shortest routes.
    std::int64_t survey(Random& random);
    /// Each cell of the surveyed route that can take a wall and leave some spawn a way. Elsewhere a wall adds nothing.
    const std::vector<Opening>& openings() const { return openings_; }

    /// The cells visited so far: the measure of effort.
    std::int64_t visits() const { return visits_; }

private:
    static constexpr std::int32_t solid = -1;
    static constexpr std::int32_t unreached = 1 << 24;

    std::size_t startFrom(std::span<const Cell> cells);
    void flood(std::span<const Cell> from, std::span<const Cell> until);
    Cell nearestOf(std::span<const Cell> cells) const;
    void traceLeg(std::size_t leg, Random& random);
    void findDetours(std::size_t leg);
    void spreadFrom(std::int32_t branch, std::size_t queued);

    std::int32_t stride_;
    std::vector<std::vector<Cell>> stops_; ///< The spawns, each checkpoint, the exits.
    std::vector<std::uint8_t> free_;
    std::vector<std::int32_t> blank_; ///< Each cell is solid or unreached: what a flood starts from.
    std::vector<Cell> walls_;
    std::vector<Opening> openings_;
    std::int64_t visits_ = 0;

    // Kept only to spare allocations.
    std::vector<std::int32_t> steps_;
    std::vector<Cell> queue_;
    std::vector<Cell> leg_;
    std::vector<std::int32_t> detours_; ///< For each cell of `leg_`, the extra steps of the best way round it.
    std::vector<std::int32_t> slots_;   ///< Each cell's place in `openings_` during a survey, or -1.
};

} // namespace waymark::lab
