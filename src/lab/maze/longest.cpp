#include "lab/maze/longest.hpp"

#include "lab/maze/mason.hpp"
#include "lab/parallel.hpp"

#include <algorithm>
#include <iterator>

namespace waymark::lab {
namespace {

constexpr std::size_t attemptsInARound = 8;
constexpr std::size_t mazesKept = 16;
constexpr int mostSweeps = 32;
// How often an attempt starts from nothing, from two mazes, and with whole barriers.
constexpr double freshShare = 0.25;
constexpr double spliceShare = 0.4;
constexpr double barrierShare = 0.4;
/// Mazes with this share of their walls in common count as one.
constexpr double alike = 0.6;

std::size_t sharedWalls(const MazeLayout& one, const MazeLayout& other) {
    std::vector<MazeBoard::Cell> shared;
    std::ranges::set_intersection(one.walls, other.walls, std::back_inserter(shared));
    return shared.size();
}

/// The best mazes so far, longest first. Of two that are alike only one stays, or all would soon be one maze.
class MazePool {
public:
    void offer(const MazeLayout& maze) {
        const auto isAlike = [&](const MazeLayout& kept) {
            return static_cast<double>(sharedWalls(kept, maze)) >= alike * static_cast<double>(maze.walls.size());
        };
        const auto place =
            std::ranges::find_if(mazes_, [&](const MazeLayout& kept) { return kept.length <= maze.length; });
        if (std::none_of(mazes_.begin(), place, isAlike)) {
            const auto worse = mazes_.insert(place, maze) + 1;
            mazes_.erase(std::remove_if(worse, mazes_.end(), isAlike), mazes_.end());
            mazes_.resize(std::min(mazes_.size(), mazesKept));
        }
    }

    /// Favours the longer.
    const MazeLayout& draw(Random& random) const {
        const std::size_t first = random.below(mazes_.size());
        return mazes_[std::min(first, random.below(mazes_.size()))];
    }
    const MazeLayout& best() const { return mazes_.front(); }

private:
    std::vector<MazeLayout> mazes_;
};

void attemptMaze(Mason& mason, const MazePool& pool, int round, Random random) {
    if (round > 0 && !random.chance(freshShare)) {
        const MazeLayout& parent = pool.draw(random);
        if (random.chance(spliceShare)) {
            mason.splice(parent, pool.draw(random));
        } else {
            mason.ruin(parent);
        }
    }
    if (random.chance(barrierShare)) {
        mason.layBarriers();
    }
    // The first rounds are short, so that a large field or a small budget still gets an answer.
    mason.anneal(std::min(1 + round * round, mostSweeps));
}

/// Takes down the walls that add nothing, for as long as `visits` last.
Maze withoutIdleWalls(MazeBoard board, const MazeLayout& layout, std::int64_t visits) {
    Maze maze{.length = layout.length};
    board.setWalls(layout.walls);
    for (const MazeBoard::Cell cell : layout.walls) {
        board.remove(cell);
        if (board.visits() > visits || board.length() != layout.length) {
            board.add(cell);
            maze.walls.push_back(board.tileOf(cell));
        }
    }
    return maze;
}

} // namespace

Maze longestMaze(const MazePuzzle& puzzle, const MazeOptions& options) {
    const MazeBoard bare(puzzle);
    Random random(options.seed);
    MazeBoard unwalled = bare;
    const std::int64_t open = unwalled.survey(random);
    if (options.walls == 0 || unwalled.openings().empty()) {
        return {.length = open};
    }
    MazePool pool;
    pool.offer({.length = open});
    std::int64_t spent = 0;
    for (int round = 0; spent < options.budget && !(options.stop && options.stop()); ++round) {
        const Mason::Limits limits{.walls = options.walls,
                                   .visits = (options.budget - spent) / std::int64_t{attemptsInARound} + 1,
                                   .stop = options.stop};
        std::array<MazeLayout, attemptsInARound> found;
        std::array<std::int64_t, attemptsInARound> visits{};
        inParallel(attemptsInARound, options.threads, [&](std::size_t attempt) {
            const std::uint64_t seed = sim::mix(sim::mix(sim::mix(0, options.seed), round), attempt);
            Mason mason(bare, limits, seed);
            attemptMaze(mason, pool, round, Random(~seed));
            found[attempt] = mason.best();
            visits[attempt] = mason.visits();
        });
        for (std::size_t attempt = 0; attempt < attemptsInARound; ++attempt) {
            pool.offer(found[attempt]);
            spent += visits[attempt];
        }
    }
    return withoutIdleWalls(bare, pool.best(), std::max<std::int64_t>(spent / 20, 1'000'000));
}

} // namespace waymark::lab
