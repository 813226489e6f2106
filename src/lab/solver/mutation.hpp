// Small random changes to a build order.
#pragma once

#include "lab/solver/playout.hpp"
#include "sim/model/mix.hpp"

namespace waymark::lab {

/// The standard distributions differ between libraries, and a plan must not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(sim::mix(0, seed)) {}
    /// In [0, 1).
    double share() { return static_cast<double>(sim::mix(0, ++state_) >> 11U) * 0x1p-53; }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(share() * static_cast<double>(count)); }
    const auto& among(const auto& choices) { return choices[below(choices.size())]; }

private:
    std::uint64_t state_;
};

TowerPreference randomPreference(const sim::Rules& rules, Random& random);

struct Mutant {
    Strategy strategy;
    std::size_t firstChange = 0; ///< The steps before this one are the parent's.
};

/// Names a change, so that one which helped can be tried again on a slightly different build order.
struct Idea {
    std::uint64_t seed = 0;
    std::size_t steps = 0;       ///< It falls among this many first steps,
    std::size_t troubleStep = 0; ///< and mostly among these: only what was bought before a leak can prevent it.
};

Mutant mutate(const Coverage& coverage, const Strategy& parent, const Idea& idea);

} // namespace waymark::lab
