#include "lab/maze/board.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

/// Without a branch, which a maze would make the processor guess wrongly half of the time.
inline void reachCell(std::int32_t* steps, MazeBoard::Cell*& tail, MazeBoard::Cell cell, std::int32_t count) {
    const std::int32_t known = steps[cell];
    *tail = cell;
    tail += static_cast<int>(count < known);
    steps[cell] = std::min(known, count);
}

} // namespace

MazeBoard::MazeBoard(const MazePuzzle& puzzle) : stride_(puzzle.width + 1) {
    const std::size_t cells = static_cast<std::size_t>(stride_) * static_cast<std::size_t>(puzzle.height + 2) + 1;
    free_.resize(cells);
    blank_.resize(cells, solid);
    steps_.resize(cells);
    queue_.resize(cells);
    slots_.resize(cells, -1);
    for (int index = 0; index < puzzle.width * puzzle.height; ++index) {
        const Cell cell = cellOf({index % puzzle.width, index / puzzle.width});
        free_[cell] = static_cast<std::uint8_t>(puzzle.squares[index] == Square::Free);
        blank_[cell] = puzzle.squares[index] == Square::Solid ? solid : unreached;
    }
    const auto addStop = [&](std::span<const Tile> tiles) {
        std::vector<Cell>& stop = stops_.emplace_back();
        for (const Tile tile : tiles) {
            free_[stop.emplace_back(cellOf(tile))] = 0;
        }
    };
    addStop(puzzle.spawns);
    for (const Tile& checkpoint : puzzle.checkpoints) {
        addStop({&checkpoint, 1});
    }
    addStop(puzzle.exits);
}

void MazeBoard::add(Cell cell) {
    blank_[cell] = solid;
    walls_.push_back(cell);
}

void MazeBoard::remove(Cell cell) {
    blank_[cell] = unreached;
    *std::find(walls_.rbegin(), walls_.rend(), cell) = walls_.back();
    walls_.pop_back();
}

void MazeBoard::setWalls(std::span<const Cell> cells) {
    while (!walls_.empty()) {
        remove(walls_.back());
    }
    for (const Cell cell : cells) {
        add(cell);
    }
}

std::size_t MazeBoard::startFrom(std::span<const Cell> cells) {
    steps_ = blank_;
    visits_ += static_cast<std::int64_t>(blank_.size() / 32);
    Cell* tail = queue_.data();
    for (const Cell cell : cells) {
        reachCell(steps_.data(), tail, cell, 0);
    }
    return static_cast<std::size_t>(tail - queue_.data());
}

/// Counts the steps from the nearest of `from`, at least as far out as each of `until`.
void MazeBoard::flood(std::span<const Cell> from, std::span<const Cell> until) {
    Cell* tail = queue_.data() + startFrom(from);
    std::int32_t* const steps = steps_.data();
    const Cell down = stride_;
    const Cell* head = queue_.data();
    for (const Cell goal : until) {
        while (head != tail && steps[goal] == unreached) {
            const Cell cell = *head++;
            const std::int32_t next = steps[cell] + 1;
            reachCell(steps, tail, cell + 1, next);
            reachCell(steps, tail, cell - 1, next);
            reachCell(steps, tail, cell + down, next);
            reachCell(steps, tail, cell - down, next);
        }
    }
    visits_ += head - queue_.data();
}

MazeBoard::Cell MazeBoard::nearestOf(std::span<const Cell> cells) const {
    return *std::ranges::min_element(cells, {}, [&](Cell cell) { return steps_[cell]; });
}

std::optional<std::int64_t> MazeBoard::length() {
    std::int64_t total = 0;
    for (std::size_t leg = 0; leg + 1 < stops_.size(); ++leg) {
        flood(stops_[leg + 1], stops_[leg]);
        if (std::ranges::any_of(stops_[leg], [&](Cell cell) { return steps_[cell] == unreached; })) {
            return std::nullopt;
        }
        total += steps_[nearestOf(stops_[leg])];
    }
    return total;
}

bool MazeBoard::joinsEverySpawn() {
    if (stops_[0].size() == 1) {
        return true;
    }
    flood(stops_[1], stops_[0]);
    return std::ranges::none_of(stops_[0], [&](Cell cell) { return steps_[cell] == unreached; });
}

void MazeBoard::traceLeg(std::size_t leg, Random& random) {
    flood(stops_[leg + 1], stops_[leg]);
    Cell cell = nearestOf(stops_[leg]);
    leg_.resize(static_cast<std::size_t>(steps_[cell]) + 1);
    const Cell across = random.chance(0.5) ? 1 : -1;
    const Cell down = random.chance(0.5) ? stride_ : -stride_;
    const auto [first, second] = random.chance(0.5) ? std::array{across, down} : std::array{down, across};
    for (Cell& taken : leg_) {
        taken = cell;
        const std::int32_t nearer = steps_[cell] - 1;
        Cell step = -second;
        step = steps_[cell - first] == nearer ? -first : step;
        step = steps_[cell + second] == nearer ? second : step;
        step = steps_[cell + first] == nearer ? first : step;
        cell += step;
    }
    visits_ += static_cast<std::int64_t>(leg_.size());
}

/// The best way round a cell of a shortest way follows that way, leaves it once before the cell, and rejoins it once
/// after. So one pass along the way, which floods what lies off it from each cell in turn, finds them all.
void MazeBoard::findDetours(std::size_t leg) {
    const auto last = static_cast<std::int32_t>(leg_.size()) - 1;
    detours_.assign(leg_.size(), unreached);
    const std::size_t starts = startFrom(stops_[leg]);
    // Cells of the way are solid to the flood, and hold their place along it.
    for (std::int32_t place = 0; place < last; ++place) {
        steps_[leg_[place]] = solid - place;
    }
    for (const Cell end : stops_[leg + 1]) {
        steps_[end] = solid - last;
    }
    steps_[leg_[0]] = 0;
    spreadFrom(0, starts);
    for (std::int32_t place = 1; place + 1 < last; ++place) {
        const Cell cell = leg_[place];
        if (std::max({steps_[cell + 1], steps_[cell - 1], steps_[cell + stride_], steps_[cell - stride_]}) >
            place + 1) {
            steps_[cell] = place;
            queue_[0] = cell;
            spreadFrom(place, 1);
        }
    }
    visits_ += last;
}

void MazeBoard::spreadFrom(std::int32_t branch, std::size_t queued) {
    std::int32_t* const steps = steps_.data();
    std::int32_t* const detours = detours_.data();
    const Cell down = stride_;
    const Cell* head = queue_.data();
    for (Cell* tail = queue_.data() + queued; head != tail;) {
        const Cell cell = *head++;
        const std::int32_t next = steps[cell] + 1;
        const std::int32_t rejoin = solid - std::min(std::min(steps[cell + 1], steps[cell - 1]),
                                                     std::min(steps[cell + down], steps[cell - down]));
        // Beyond the branch the detours so far only grow, so the first that is as good ends the loop.
        for (std::int32_t place = rejoin - 1; place > branch && detours[place] > next - rejoin; --place) {
            detours[place] = next - rejoin;
        }
        reachCell(steps, tail, cell + 1, next);
        reachCell(steps, tail, cell - 1, next);
        reachCell(steps, tail, cell + down, next);
        reachCell(steps, tail, cell - down, next);
    }
    visits_ += head - queue_.data();
}

std::int64_t MazeBoard::survey(Random& random) {
    openings_.clear();
    std::int64_t total = 0;
    for (std::size_t leg = 0; leg + 1 < stops_.size(); ++leg) {
        traceLeg(leg, random);
        total += static_cast<std::int64_t>(leg_.size()) - 1;
        if (leg_.size() < 3) {
            continue;
        }
        findDetours(leg);
        for (std::size_t place = 1; place + 1 < leg_.size(); ++place) {
            std::int32_t& slot = slots_[leg_[place]];
            if (slot < 0) {
                slot = static_cast<std::int32_t>(openings_.size());
                openings_.push_back({.cell = leg_[place]});
            }
            openings_[slot].gain = std::min(openings_[slot].gain + detours_[place], unreached);
        }
    }
    for (const Opening& opening : openings_) {
        slots_[opening.cell] = -1;
    }
    std::erase_if(openings_, [&](const Opening& one) { return one.gain == unreached || free_[one.cell] == 0; });
    return total;
}

} // namespace waymark::lab
