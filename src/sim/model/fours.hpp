// Four single-precision numbers that are worked on at once. They only ever rule things out, with room to spare for
// their rounding, so they decide no result.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace waymark::sim {

using Floats = float __attribute__((vector_size(16)));
/// As the result of a comparison, each is all ones or all zeros.
using Ints = std::int32_t __attribute__((vector_size(16)));
using Counts = std::uint32_t __attribute__((vector_size(16)));

constexpr float single(double value) {
    return static_cast<float>(value);
}

inline Floats fourOf(double value) {
    return Floats{single(value), single(value), single(value), single(value)};
}

/// Each value where the mask holds, and 0 elsewhere.
inline Floats only(Ints mask, Floats values) {
    return std::bit_cast<Floats>(mask & std::bit_cast<Ints>(values));
}

inline Floats largerOf(Floats a, Floats b) {
    return a > b ? a : b;
}

inline Floats smallerOf(Floats a, Floats b) {
    return a < b ? a : b;
}

inline Floats halvesSwapped(Floats values) {
    return Floats{values[2], values[3], values[0], values[1]};
}

inline float sumOf(Floats values) {
    const Floats pairs = values + halvesSwapped(values);
    return pairs[0] + pairs[1];
}

inline float largestOf(Floats values) {
    const Floats pairs = largerOf(values, halvesSwapped(values));
    return std::max(pairs[0], pairs[1]);
}

inline float smallestOf(Floats values) {
    return -largestOf(-values);
}

/// Each value where the mask holds, and `other` elsewhere.
inline Floats onlyOr(Ints mask, Floats values, float other) {
    return std::bit_cast<Floats>((mask & std::bit_cast<Ints>(values)) | (~mask & std::bit_cast<Ints>(fourOf(other))));
}

inline Floats rootsOf(Floats squares) {
    return Floats{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]), std::sqrt(squares[3])};
}

/// A bit for each of the four where the mask holds.
inline unsigned bitsOf(Ints mask) {
#ifdef __SSE__
    return __builtin_ia32_movmskps(std::bit_cast<Floats>(mask));
#else
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask & Ints{1, 2, 4, 8});
    return static_cast<unsigned>(halves[0] | halves[1] | (halves[0] | halves[1]) >> 32U);
#endif
}

/// Calls visit(which) for each of the four where the mask holds.
void forEachOf(Ints mask, auto&& visit) {
    for (unsigned bits = bitsOf(mask); bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

} // namespace waymark::sim
