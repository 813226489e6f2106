#pragma once

#include "sim/model/state.hpp"

namespace waymark::lab {

/// Three for a win with nine tenths of the lives, two with half, one for any other win.
inline int starsOf(const sim::State& state) {
    if (state.outcome != sim::Outcome::Won) {
        return 0;
    }
    const std::int64_t tenths = std::int64_t{10} * state.lives / state.level->lives;
    return 1 + (tenths >= 5 ? 1 : 0) + (tenths >= 9 ? 1 : 0);
}

} // namespace waymark::lab
