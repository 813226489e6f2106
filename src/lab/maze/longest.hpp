// The search for the longest maze. docs/speed.md describes the method.
#pragma once

#include "lab/maze/puzzle.hpp"

#include <cstddef>
#include <functional>

namespace waymark::lab {

inline constexpr std::int64_t defaultMazeBudget = 400'000'000;

struct MazeOptions {
    std::size_t walls = 0;
    std::int64_t budget = defaultMazeBudget; ///< In tiles visited, so that a result never depends on the machine.
    unsigned threads = 0;                    ///< 0 for one a core. It never changes the result.
    std::uint64_t seed = 1;
    std::function<bool()> stop{}; ///< Asked often, from every thread. Once it is true, the best so far is returned.
};

/// The longest that it finds with up to so many walls, in reading order. Every spawn must have a way out to begin with.
Maze longestMaze(const MazePuzzle& puzzle, const MazeOptions& options);

} // namespace waymark::lab
