// Which tiles round a tower no rock can hide any part of, so that most lines of sight need not be traced.
#pragma once

#include "sim/model/map.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <optional>

namespace waymark::sim {

class SightCache {
public:
    /// Knows nothing: every point is far outside its square.
    SightCache() = default;
    SightCache(const Map& map, Tile tower);

    /// True only if no rock stands between the tower and a point. False says nothing.
    bool isOpen(Vec2 point) const {
        const Vec2 place = point - corner_;
        return std::min(place.x, place.y) >= 0 && std::max(place.x, place.y) < side &&
               open_[static_cast<unsigned>(static_cast<int>(place.y) * side + static_cast<int>(place.x))];
    }

    /// Whether no rock stands between the tower and a point, or nothing if the line must be traced to tell.
    std::optional<bool> sees(Vec2 point) const {
        if (isOpen(point)) {
            return true;
        }
        const double room = clearance(point, 2 * hair);
        return std::abs(room) > hair ? std::optional(room > 0) : std::nullopt;
    }

    /// How far a point could move before rock hid it from the tower, at least. If it is hidden, how far it must move to
    /// be seen, with a minus sign. Rocks that leave it `enough` are not looked at.
    double clearance(Vec2 point, double enough = reach) const;

    /// The same for a point that is seen, and goes straight on. It is 0 or less where that is not known.
    double clearanceAlong(Vec2 point, Vec2 direction, double enough) const;

private:
    static constexpr int reach = 7;
    static constexpr int side = 2 * reach + 1;
    /// One bit for each tile of the square round the tower, in reading order.
    using Tiles = std::bitset<std::size_t{side} * side>;

    struct Spot {
        Vec2 offset;
        double nearSide = 0; ///< How far the inner edge of its ring is from the tower.
        std::size_t bit = 0;
    };
    static const std::array<Spot, Tiles().size()> byRing;

    /// Calls visit(offset) for each, from the tower outward, until they are beyond farthestRing().
    void forEachRock(auto&& farthestRing, auto&& visit) const;

    static constexpr Tile offsetOf(std::size_t bit) {
        return {static_cast<int>(bit % side) - reach, static_cast<int>(bit / side) - reach};
    }
    static const Tiles& shadowOf(std::size_t rock);

    Vec2 corner_{1e9, 1e9};
    Tiles open_;
    std::array<std::uint64_t, 4> rocks_{}; ///< A bit for each of the same tiles, but ring by ring from the tower.
};

} // namespace waymark::sim
