// Chance for the eye alone. It depends on nothing but its arguments, so a picture is the same each time it is drawn.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace waymark::ui {

constexpr std::uint32_t scramble(std::int64_t a, std::int64_t b, std::int64_t c = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9e3779b1U + static_cast<std::uint32_t>(b) * 0x85ebca77U +
                         static_cast<std::uint32_t>(c) * 0xc2b2ae3dU + 0x27d4eb2fU;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12U)) * 0x297a2d39U;
    return bits ^ (bits >> 15U);
}

/// From 0 to 1.
constexpr float chanceAt(std::int64_t a, std::int64_t b, std::int64_t c = 0) {
    return static_cast<float>(scramble(a, b, c) >> 8U) / 0x1p24F;
}

/// A run of numbers that follows from its seed.
class RandomSequence {
public:
    constexpr RandomSequence(std::int64_t a, std::int64_t b, std::int64_t c = 0) : seed_(scramble(a, b, c)) {}

    constexpr float roll(float least = 0, float most = 1) { return least + (most - least) * chanceAt(seed_, ++rolls_); }
    constexpr bool chance(float odds) { return roll() < odds; }

private:
    std::uint32_t seed_;
    int rolls_ = 0;
};

/// Rises from 0 to 1 as `value` goes from `from` to `to`, which may be the lower.
constexpr float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

constexpr float eased(float share) {
    return share * share * (3 - 2 * share);
}

/// Smooth hills and hollows from -1 to 1, about a unit across.
inline float noiseAt(float x, float y, int layer) {
    const float left = std::floor(x);
    const float top = std::floor(y);
    const auto column = static_cast<std::int64_t>(left);
    const auto row = static_cast<std::int64_t>(top);
    const float across = eased(x - left);
    const auto along = [&](std::int64_t line) {
        const float start = chanceAt(column, line, layer);
        return start + (chanceAt(column + 1, line, layer) - start) * across;
    };
    const float upper = along(row);
    return 2 * (upper + (along(row + 1) - upper) * eased(y - top)) - 1;
}

} // namespace waymark::ui
