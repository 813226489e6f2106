#include "sim/model/radar.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

void copyBlip(const Blips& from, std::uint32_t place, Blips& to, std::uint32_t newPlace) {
    [&](auto... field) {
        (((to.*field)[newPlace] = (from.*field)[place]), ...);
    }(&Blips::x, &Blips::y, &Blips::headingX, &Blips::headingY, &Blips::stride, &Blips::stamp, &Blips::left,
      &Blips::place);
}

} // namespace

/// By more than it must, so that it seldom has to again.
[[gnu::noinline]] void Radar::widen(Square& square, Floats box, float left, bool mayFire) {
    constexpr float spare = 1.0F / 16;
    square.box = box < square.box ? box - spare : square.box;
    square.leastLeft = left < square.leastLeft ? std::max(left - spare, 0.0F) : square.leastLeft;
    square.anyMayFire = square.anyMayFire || mayFire;
    ++edition_;
}

void Radar::reset(int width, int height, std::size_t blips) {
    // Fewer are quicker to read through than to sort.
    constexpr std::size_t fewestToSort = 64;
    constexpr double eachSquare = 12;
    constexpr double leastSide = 4; // In smaller squares, filing a throng again costs more than reading it.
    room_ = std::max(blips * 3 / 2, fewestToSort);
    const double before = side_;
    side_ = blips <= fewestToSort
                ? std::max(width, height) + 1
                : std::max(std::floor(std::sqrt(eachSquare * width * height / static_cast<double>(blips))), leastSide);
    perTile_ = 1 / side_;
    columns_ = static_cast<int>(width * perTile_) + 1;
    rows_ = static_cast<int>(height * perTile_) + 1;
    if (const auto count = static_cast<std::size_t>(columns_) * rows_; side_ != before || count != squares_.size()) {
        squares_.assign(count, {});
        ++edition_;
    }
    for (Square& square : squares_) {
        square.blips.clear();
        square.count = 0;
    }
    entries_.clear();
    size_ = 0;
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
    const Floats box = smallerOf(sidesOf(blip.position), sidesOf(blip.position + blip.heading * holds));
    const float left = single(std::max(blip.left - holds - wandering - rounding, 0.0));
    const bool mayFire = (blip.traits & Blip::mayFire) != 0;
    if (bitsOf(box < square.box) != 0 || left < square.leastLeft || (mayFire && !square.anyMayFire)) {
        widen(square, box, left, mayFire);
    }
    return holds;
}

void Radar::remove(std::uint32_t place) {
    const Entry entry = place < entries_.size() ? entries_[place] : Entry{};
    if (entry.square == nowhere) {
        return;
    }
    Square& square = squares_[entry.square];
    const std::uint32_t last = --square.count % 4;
    entries_[square.blips.back().place[last]] = entry;
    entries_[place] = {};
    --size_;
    copyBlip(square.blips.back(), last, square.blips[entry.number / 4], entry.number % 4);
    square.blips.back().stamp[last] = 0;
    square.blips.back().x[last] = Blips::farOff;
    if (last == 0) {
        square.blips.pop_back();
    }
    // Otherwise a horde would leave its size in memory in every square that it passed.
    if (constexpr std::size_t mostKept = 256; square.count == 0 && square.blips.capacity() > mostKept) {
        square.blips.shrink_to_fit();
    }
}

} // namespace waymark::sim
