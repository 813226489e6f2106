// Two points that are worked on at once. Each result is bit for bit that of a Vec2.
#pragma once

#include "sim/model/geometry.hpp"

#include <cmath>
#include <cstddef>

namespace waymark::sim {

using Doubles = double __attribute__((vector_size(16)));

struct TwoPoints {
    Doubles x;
    Doubles y;

    Vec2 operator[](std::size_t which) const { return {x[which], y[which]}; }
    void set(std::size_t which, Vec2 point) {
        x[which] = point.x;
        y[which] = point.y;
    }

    friend TwoPoints operator+(TwoPoints a, TwoPoints b) { return {a.x + b.x, a.y + b.y}; }
    friend TwoPoints operator-(TwoPoints a, TwoPoints b) { return {a.x - b.x, a.y - b.y}; }
    friend TwoPoints operator*(TwoPoints v, auto factor) { return {v.x * factor, v.y * factor}; }
    friend TwoPoints operator/(TwoPoints v, auto divisor) { return {v.x / divisor, v.y / divisor}; }
};

inline Doubles dot(TwoPoints a, TwoPoints b) {
    return a.x * b.x + a.y * b.y;
}

inline Doubles length(TwoPoints v) {
    const Doubles square = dot(v, v);
    return Doubles{std::sqrt(square[0]), std::sqrt(square[1])};
}

} // namespace waymark::sim
