// Whole numbers by lot. Two draws must never share an expression, whose order a compiler may choose.
#pragma once

#include "lab/solver/random.hpp"
#include "sim/model/mix.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

namespace waymark::lab {

/// Each part of a level has a stream of its own, so that an option changes only what it is about.
enum class Lot : std::uint8_t { Options, Idea, Ground, Kit, Name, Waves };

class Dice : public Random {
public:
    Dice(std::uint64_t seed, Lot lot) : Random(sim::mix(sim::mix(0, seed), static_cast<std::uint64_t>(lot))) {}

    /// Both ends included.
    int roll(int least, int most) {
        return least + static_cast<int>(below(static_cast<std::size_t>(most - least) + 1));
    }
    bool percent(int share) { return roll(1, 100) <= share; }
    void shuffle(auto& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }
};

} // namespace waymark::lab
