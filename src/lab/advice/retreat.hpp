// The hint to go back, for a game that is past saving.
#pragma once

#include "lab/coach/played.hpp"

#include <atomic>
#include <optional>
#include <string>

namespace waymark::lab {

struct Retreat {
    Rewind to;
    std::string action; ///< "Go back to 2:40".
    std::string reason;
};

/// Gives nothing unless defeat is near whatever the solver tries, and it wins from an earlier moment.
/// It may think for a second or two.
std::optional<Retreat> suggestRetreat(const Played& game, const std::atomic<bool>& stop);

} // namespace waymark::lab
