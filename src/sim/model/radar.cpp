#include "sim/model/radar.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

int countOf(const Blips& blips, std::uint32_t which, std::int32_t trait) {
    return (blips.stamp[which] & trait << Blips::tickBits) != 0 ? 1 : 0;
}

void copyBlip(const Blips& from, std::uint32_t place, Blips& to, std::uint32_t newPlace) {
    [&](auto... field) {
        (((to.*field)[newPlace] = (from.*field)[place]), ...);
    }(&Blips::x, &Blips::y, &Blips::headingX, &Blips::headingY, &Blips::stride, &Blips::stamp, &Blips::left,
      &Blips::place);
}

} // namespace

/// Keeps its memory.
void Radar::empty(Square& square) {
    square.blips.clear();
    square = Square{.blips = std::move(square.blips)};
}

void Radar::reset(int width, int height, std::size_t blips) {
    // Fewer are quicker to read through than to sort.
    constexpr std::size_t fewestToSort = 64;
    constexpr double eachSquare = 12;
    constexpr double leastSide = 2;
    room_ = std::max(blips * 3 / 2, fewestToSort);
    side_ = blips <= fewestToSort
                ? std::max(width, height) + 1
                : std::max(std::floor(std::sqrt(eachSquare * width * height / static_cast<double>(blips))), leastSide);
    perTile_ = 1 / side_;
    columns_ = static_cast<int>(width * perTile_) + 1;
    rows_ = static_cast<int>(height * perTile_) + 1;
    squares_.resize(static_cast<std::size_t>(columns_) * rows_);
    std::ranges::for_each(squares_, empty);
    entries_.clear();
    size_ = 0;
    mayFire_ = 0;
}

double Radar::file(const Blip& blip, double ahead) {
    if (blip.place >= entries_.size()) {
        entries_.resize(blip.place + 1);
    }
    const Tile at = squareOf(blip.position);
    const auto wanted = static_cast<std::uint32_t>(at.y * columns_ + at.x);
    Square& square = squares_[wanted];
    Entry& entry = entries_[blip.place];
    if (entry.square != wanted) {
        remove(blip.place);
        if (square.count % 4 == 0) {
            square.blips.emplace_back();
        }
        entry = {wanted, square.count++};
        ++size_;
    }
    Blips& four = square.blips[entry.number / 4];
    const std::uint32_t which = entry.number % 4;
    mayFire_ += ((blip.traits & Blip::mayFire) != 0 ? 1 : 0) - countOf(four, which, Blip::mayFire);
    four.x[which] = single(blip.position.x);
    four.y[which] = single(blip.position.y);
    four.headingX[which] = single(blip.heading.x);
    four.headingY[which] = single(blip.heading.y);
    four.stride[which] = single(blip.pace * (1.0 / ticksPerSecond));
    four.stamp[which] = blip.traits << Blips::tickBits | static_cast<std::int32_t>(blip.tick & tickMask);
    four.left[which] = single(blip.left);
    four.place[which] = blip.place;

    constexpr double farthest = 32; // Beyond it, rounding would add up.
    const auto tilesToLeave = [&](double from, double heading, int cell, int cells) {
        if (heading > 0 && cell + 1 < cells) {
            return ((cell + 1) * side_ + overhang - from) / heading;
        }
        return heading < 0 && cell > 0 ? (cell * side_ - overhang - from) / heading : farthest;
    };
    const double holds = std::min({tilesToLeave(blip.position.x, blip.heading.x, at.x, columns_),
                                   tilesToLeave(blip.position.y, blip.heading.y, at.y, rows_), ahead, farthest});
    for (const Vec2 end : {blip.position, blip.position + blip.heading * holds}) {
        square.least = {std::min(square.least.x, end.x), std::min(square.least.y, end.y)};
        square.most = {std::max(square.most.x, end.x), std::max(square.most.y, end.y)};
    }
    return holds;
}

void Radar::remove(std::uint32_t place) {
    const Entry entry = place < entries_.size() ? entries_[place] : Entry{};
    if (entry.square == nowhere) {
        return;
    }
    Square& square = squares_[entry.square];
    mayFire_ -= countOf(square.blips[entry.number / 4], entry.number % 4, Blip::mayFire);
    const std::uint32_t last = --square.count % 4;
    entries_[square.blips.back().place[last]] = entry;
    entries_[place] = {};
    --size_;
    copyBlip(square.blips.back(), last, square.blips[entry.number / 4], entry.number % 4);
    square.blips.back().stamp[last] = 0;
    square.blips.back().x[last] = Blips::farOff;
    if (square.count == 0) {
        empty(square);
    } else if (last == 0) {
        square.blips.pop_back();
    }
}

} // namespace waymark::sim
