#include "lab/maze/mason.hpp"

#include "platform/task.hpp"

#include <algorithm>
#include <utility>

namespace waymark::lab {
namespace {

/// Temperatures, as shares of the route's steps for each wall.
constexpr double hottestShare = 0.45;
constexpr double coldestShare = 0.12;
/// A wall that gains nothing yet is likelier to later if it touches something solid.
constexpr double looseWallWeight = 0.2;
/// A wall that goes back where it was is tried half as often, down to this.
constexpr double leastRestlessness = 0.1;
constexpr int barrierSamples = 24;

} // namespace

Mason::Mason(MazeBoard bare, Limits limits, std::uint64_t seed)
    : board_(std::move(bare)), limits_(std::move(limits)), random_(seed) {}

bool Mason::mustStop() const {
    platform::giveWay();
    return board_.visits() >= limits_.visits || (limits_.stop && limits_.stop());
}

void Mason::note(std::int64_t length) {
    if (length > best_.length) {
        best_.length = length;
        best_.walls = board_.walls();
        std::ranges::sort(best_.walls);
    }
}

int Mason::apart(Cell one, Cell other) const {
    const Tile from = board_.tileOf(one);
    const Tile to = board_.tileOf(other);
    return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
}

std::vector<Mason::Cell> Mason::nearestFirst(std::vector<Cell> cells, Cell centre) const {
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return apart(cell, centre); });
    return cells;
}

void Mason::ruin(const MazeLayout& maze) {
    if (maze.walls.empty()) {
        return;
    }
    const std::vector<Cell> walls = nearestFirst(maze.walls, random_.among(maze.walls));
    board_.setWalls(std::span(walls).subspan(1 + random_.below(std::min<std::size_t>(walls.size() / 2, 24))));
}

void Mason::splice(const MazeLayout& inner, const MazeLayout& outer) {
    if (inner.walls.empty()) {
        return;
    }
    const Cell centre = random_.among(inner.walls);
    std::vector<Cell> kept = nearestFirst(inner.walls, centre);
    kept.resize(1 + kept.size() / 4 + random_.below(kept.size() / 2));
    board_.setWalls(kept);
    const int radius = apart(kept.back(), centre);
    const std::vector<Cell> others = nearestFirst(outer.walls, centre);
    for (auto cell = others.rbegin(); cell != others.rend() && apart(*cell, centre) > radius; ++cell) {
        if (board_.walls().size() == limits_.walls || mustStop()) {
            return;
        }
        board_.add(*cell);
        if (!board_.length()) {
            board_.remove(*cell);
        }
    }
}

/// From one end to the other, and no longer than the walls that are left.
std::vector<Mason::Cell> Mason::barrierThrough(Cell cell) {
    const Cell step = random_.among(board_.around());
    while (board_.takesWall(cell - step)) {
        cell -= step;
    }
    std::vector<Cell> barrier;
    for (; board_.takesWall(cell) && board_.walls().size() + barrier.size() < limits_.walls; cell += step) {
        barrier.push_back(cell);
    }
    return barrier;
}

/// Leaves a gate at its end if it needs one. 0 if that is not enough.
std::int64_t Mason::lengthWith(std::vector<Cell>& barrier) {
    std::ranges::for_each(barrier, [&](Cell cell) { board_.add(cell); });
    std::optional<std::int64_t> length = board_.length();
    for (int gate = 0; gate < 2 && !length; ++gate) {
        board_.remove(barrier.back());
        barrier.pop_back();
        length = board_.length();
    }
    std::for_each(barrier.rbegin(), barrier.rend(), [&](Cell cell) { board_.remove(cell); });
    return length.value_or(0);
}

void Mason::layBarriers() {
    while (board_.walls().size() < limits_.walls && !mustStop()) {
        const std::int64_t before = board_.survey(random_);
        std::vector<Cell> chosen;
        std::int64_t gain = 0;
        for (int sample = 0; sample < barrierSamples && !board_.openings().empty() && !mustStop(); ++sample) {
            std::vector<Cell> barrier = barrierThrough(random_.among(board_.openings()).cell);
            const std::int64_t gained = lengthWith(barrier) - before;
            if (gained > 0 && gained * std::ssize(chosen) >= gain * std::ssize(barrier)) {
                chosen = std::move(barrier);
                gain = gained;
            }
        }
        if (chosen.empty()) {
            return;
        }
        std::ranges::for_each(chosen, [&](Cell cell) { board_.add(cell); });
        note(before + gain);
    }
}

/// Powers of one ratio stand in for exp, which differs between libraries.
void Mason::setTemperature(double steps) {
    const double root = 4 * steps / (4 * steps + 1);
    const double ratio = root * root * root * root;
    double odds = 1;
    for (double& entry : odds_) {
        entry = odds;
        odds = odds > 1e-12 ? odds * ratio : 0;
    }
}

double Mason::weightOf(const MazeBoard::Opening& opening, std::int32_t mostGain) const {
    const auto shortfall = static_cast<std::size_t>(mostGain - opening.gain);
    const double odds = shortfall < odds_.size() ? odds_[shortfall] : 0;
    const bool loose = odds > 0 && opening.gain == 0 && std::ranges::none_of(board_.around(), [&](Cell step) {
                           return board_.isSolid(opening.cell + step);
                       });
    return loose ? odds * looseWallWeight : odds;
}

/// Draws among all the places at once, so that no move is ever tried and thrown away.
std::optional<Mason::Cell> Mason::placeWall() {
    const std::int64_t length = board_.survey(random_);
    choices_ = board_.openings();
    while (!choices_.empty()) {
        const std::int32_t mostGain = std::ranges::max(choices_, {}, &MazeBoard::Opening::gain).gain;
        weights_.clear();
        double total = 0;
        for (const MazeBoard::Opening& opening : choices_) {
            total += weightOf(opening, mostGain);
            weights_.push_back(total);
        }
        const auto drawn =
            choices_.begin() + (std::ranges::lower_bound(weights_, random_.share() * total) - weights_.begin());
        board_.add(drawn->cell);
        if (board_.joinsEverySpawn()) {
            note(length + drawn->gain);
            return drawn->cell;
        }
        board_.remove(drawn->cell);
        choices_.erase(drawn);
    }
    note(length);
    return std::nullopt;
}

void Mason::anneal(int sweeps) {
    setTemperature(1);
    while (board_.walls().size() < limits_.walls && !mustStop() && placeWall()) {
    }
    if (mustStop()) {
        return;
    }
    note(*board_.length());
    const std::size_t moves = board_.walls().size() * static_cast<std::size_t>(sweeps);
    const double hottest = random_.between(0.5, 1) * hottestShare;
    std::vector<double> restlessness(board_.cells(), 1);
    for (std::size_t move = 0; move < moves && !board_.walls().empty() && !mustStop(); ++move) {
        if (move % 32 == 0) {
            const double share =
                hottest + (coldestShare - hottest) * static_cast<double>(move) / static_cast<double>(moves);
            setTemperature(share * static_cast<double>(best_.length) / static_cast<double>(board_.walls().size()));
        }
        Cell from = random_.among(board_.walls());
        while (!random_.chance(restlessness[from])) {
            from = random_.among(board_.walls());
        }
        board_.remove(from);
        if (const std::optional<Cell> to = placeWall()) {
            restlessness[*to] = *to == from ? std::max(restlessness[from] / 2, leastRestlessness) : 1;
        }
        if (board_.walls().size() < limits_.walls) {
            placeWall();
        }
    }
}

} // namespace waymark::lab
