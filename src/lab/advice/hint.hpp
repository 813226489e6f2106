// A next order from the present position, found by playing the candidates out.
#pragma once

#include "sim/commands.hpp"

#include <atomic>
#include <optional>
#include <string>

namespace waymark::lab {

struct Hint {
    sim::Command command; ///< A Build, an Upgrade or a Repair. It may cost more than the player has yet.
    std::string reason;   ///< A few words: "Covers about 7 tiles of their way".
    std::optional<sim::TowerKindId> tower{}; ///< What it builds or upgrades to.
};

/// Thinks for up to a second or two, so call it off the main thread. Gives up soon after `stop` is set.
/// Gives nothing when there is nothing worth buying.
std::optional<Hint> suggest(const sim::State& state, const std::atomic<bool>& stop);

} // namespace waymark::lab
