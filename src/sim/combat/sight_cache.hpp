// Which tiles round a tower no rock can hide any part of, so that most lines of sight need not be traced.
#pragma once

#include "sim/model/map.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>

namespace waymark::sim {

class SightCache {
public:
    /// Vouches for no tile.
    SightCache() = default;
    SightCache(const Map& map, Tile tower);

    /// True only if no rock stands between the tower and a point. False says nothing.
    bool isOpen(Vec2 point) const {
        const Vec2 place = point - corner_;
        return isNearLastSeen(point) ||
               (std::min(place.x, place.y) >= 0 && std::max(place.x, place.y) < side &&
                open_[static_cast<unsigned>(static_cast<int>(place.y) * side + static_cast<int>(place.x))]);
    }

    /// Likewise, for a target that is followed from tick to tick: it remembers how far the clear sight goes.
    bool follows(Vec2 point) { return isNearLastSeen(point) || looksAt(point); }

    /// How far a point could move before rock hid it from the tower, at least. If it is hidden, how far it must move to
    /// be seen, with a minus sign.
    double clearance(Vec2 point) const;

private:
    static constexpr int reach = 7;
    static constexpr int side = 2 * reach + 1;
    /// One bit for each tile of the square round the tower, in reading order.
    using Tiles = std::bitset<std::size_t{side} * side>;

    bool isNearLastSeen(Vec2 point) const { return dot(point - lastSeen_, point - lastSeen_) < clearSquare_; }
    bool looksAt(Vec2 point);

    static Tile offsetOf(std::size_t bit);
    static const Tiles& shadowOf(std::size_t rock);

    Vec2 lastSeen_;
    double clearSquare_ = 0; ///< Of the radius round it that no rock hides.
    Vec2 corner_;
    Tiles open_;
    std::array<std::uint64_t, 4> rocks_{}; ///< Likewise.
};

} // namespace waymark::sim
