// Which tiles round a tower no rock can hide any part of, so that most lines of sight need not be traced.
#pragma once

#include "sim/model/map.hpp"

#include <bitset>

namespace waymark::sim {

class SightCache {
public:
    /// Vouches for no tile.
    SightCache() = default;
    SightCache(const Map& map, Tile tower);

    /// True only if no rock stands between the tower and a point. False says nothing.
    bool isOpen(Vec2 point) const {
        const Vec2 place = point - corner_;
        return place.x >= 0 && place.y >= 0 && place.x < side && place.y < side &&
               open_[static_cast<int>(place.y) * side + static_cast<int>(place.x)];
    }

private:
    static constexpr int reach = 7;
    static constexpr int side = 2 * reach + 1;
    /// One bit for each tile of the square round the tower, in reading order.
    using Tiles = std::bitset<std::size_t{side} * side>;

    static Tile offsetOf(std::size_t bit);
    static const Tiles& shadowOf(std::size_t rock);

    Vec2 corner_;
    Tiles open_;
};

} // namespace waymark::sim
