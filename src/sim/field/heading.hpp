// The four ways across an open field.
#pragma once

#include "sim/model/geometry.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace waymark::sim {

/// In the order that breaks ties.
enum class Heading : std::uint8_t { Right, Down, Left, Up };

inline constexpr std::array<Heading, 4> allHeadings{Heading::Right, Heading::Down, Heading::Left, Heading::Up};

/// The tile so many steps on; back, if `steps` is negative.
constexpr Tile stepFrom(Tile tile, Heading heading, int steps = 1) {
    constexpr std::array<Tile, 4> offsets{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const Tile offset = offsets[static_cast<std::size_t>(heading)];
    return {tile.x + offset.x * steps, tile.y + offset.y * steps};
}

constexpr Vec2 directionOf(Heading heading) {
    return centreOf(stepFrom({}, heading));
}

/// The nearest of the four; right for the zero vector.
inline Heading headingOf(Vec2 direction) {
    if (std::abs(direction.x) >= std::abs(direction.y)) {
        return direction.x >= 0 ? Heading::Right : Heading::Left;
    }
    return direction.y > 0 ? Heading::Down : Heading::Up;
}

} // namespace waymark::sim
