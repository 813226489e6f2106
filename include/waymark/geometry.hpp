// Points, tiles and directions. Distances are in tiles; x grows to the right and y downward.
#pragma once

#include "waymark/printing.hpp"

#include <string>

namespace waymark {

/// A point or a direction. Whole numbers are tile centres.
struct Vec2 {
    double x = 0;
    double y = 0;
    friend constexpr bool operator==(Vec2, Vec2) = default;
    std::string inWords() const;
};

/// A tile by column and row, both counted from 0.
struct Tile {
    int x = 0;
    int y = 0;
    friend constexpr bool operator==(Tile, Tile) = default;
    std::string inWords() const;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 v, double factor) {
    return {v.x * factor, v.y * factor};
}
constexpr Vec2 operator/(Vec2 v, double divisor) {
    return {v.x / divisor, v.y / divisor};
}

/// The middle of a tile.
constexpr Vec2 centreOf(Tile tile) {
    return {static_cast<double>(tile.x), static_cast<double>(tile.y)};
}

/// The tile that a point lies in; on an edge, the one to the right or below. The point must be within an int's range.
Tile tileOf(Vec2 point);

/// The angle of a direction in [0, 360) degrees: 0 is right, 90 is down; 0 for the zero vector.
/// Gives the same bits on every platform, which std::atan2 does not.
double degreesOf(Vec2 direction);

} // namespace waymark
