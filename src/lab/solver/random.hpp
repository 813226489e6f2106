#pragma once

#include "sim/model/mix.hpp"

#include <cstddef>
#include <cstdint>

namespace waymark::lab {

/// The standard distributions differ between libraries, and a plan must not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(sim::mix(0, seed)) {}
    /// In [0, 1).
    double share() { return static_cast<double>(sim::mix(0, ++state_) >> 11U) * 0x1p-53; }
    bool chance(double odds) { return share() < odds; }
    double between(double least, double most) { return least + (most - least) * share(); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(share() * static_cast<double>(count)); }
    auto among(const auto& choices) { return choices[below(choices.size())]; }

private:
    std::uint64_t state_;
};

} // namespace waymark::lab
