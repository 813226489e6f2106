// One attempt at a maze: a start, from nothing or from earlier mazes, and then annealing.
#pragma once

#include "lab/maze/board.hpp"

#include <functional>

namespace waymark::lab {

struct MazeLayout {
    std::int64_t length = 0;
    std::vector<MazeBoard::Cell> walls; ///< Sorted.
};

class Mason {
public:
    using Cell = MazeBoard::Cell;

    struct Limits {
        std::size_t walls = 0;
        std::int64_t visits = 0;
        std::function<bool()> stop;
    };

    /// `bare` has no walls, and no spawn cut off.
    Mason(MazeBoard bare, Limits limits, std::uint64_t seed);

    /// Starts from a maze with one neighbourhood pulled down.
    void ruin(const MazeLayout& maze);
    /// Starts from one maze around some point, and another elsewhere.
    void splice(const MazeLayout& inner, const MazeLayout& outer);
    /// Lays whole rows and diagonals while they pay. On bare ground no single wall does.
    void layBarriers();
    /// Puts up the walls that are left, then moves each about `sweeps` times, ever more greedily.
    void anneal(int sweeps);

    const MazeLayout& best() const { return best_; }
    std::int64_t visits() const { return board_.visits(); }

private:
    bool mustStop() const;
    void note(std::int64_t length);
    std::vector<Cell> nearestFirst(std::vector<Cell> cells, Cell centre) const;
    int apart(Cell one, Cell other) const;
    std::vector<Cell> barrierThrough(Cell cell);
    std::int64_t lengthWith(std::vector<Cell>& barrier);
    void setTemperature(double steps);
    double weightOf(const MazeBoard::Opening& opening, std::int32_t mostGain) const;
    std::optional<Cell> placeWall();

    MazeBoard board_;
    Limits limits_;
    Random random_;
    MazeLayout best_;
    std::array<double, 256> odds_{}; ///< Of a place that gains so many steps fewer than the best place.
    std::vector<MazeBoard::Opening> choices_;
    std::vector<double> weights_;
};

} // namespace waymark::lab
