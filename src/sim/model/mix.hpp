#pragma once

#include <cstdint>

namespace waymark::sim {

/// Folds a value into a hash, with the SplitMix64 finaliser: each input bit flips about half of the output.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    std::uint64_t bits = (hash ^ value) + 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

} // namespace waymark::sim
