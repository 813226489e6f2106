// A next order from the present position, found by playing the candidates out.
#pragma once

#include "sim/commands.hpp"

#include <atomic>
#include <optional>
#include <string>

namespace waymark::lab {

struct Hint {
    sim::Command command;                    ///< It may cost more than the player has yet.
    std::string action;                      ///< "Build Archer".
    std::string reason;                      ///< A few words: "Covers about 7 tiles of their way".
    std::optional<Tile> at{};                ///< Where it happens, if anywhere.
    std::optional<sim::TowerKindId> tower{}; ///< What it builds or upgrades to.
};

/// Thinks for up to a second or two, so call it off the main thread. Gives up soon after `stop` is set.
/// Gives nothing when there is nothing worth doing.
std::optional<Hint> suggest(const sim::State& state, const std::atomic<bool>& stop);

/// As suggest, but only a Build, an Upgrade or a Repair.
std::optional<Hint> suggestPurchase(const sim::State& state, const std::atomic<bool>& stop);

} // namespace waymark::lab
