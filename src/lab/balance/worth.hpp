// What each of a player's choices is worth: how much more headroom the solver has with it than without.
#pragma once

#include "lab/solver/solver.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waymark::lab {

/// The headroom of several searches, each from cold and with a seed of its own.
struct Measure {
    std::vector<double> runs;
    std::optional<double> hitRate{}; ///< Of their plans, each at its headroom.

    double mean() const;
};

struct Worth {
    std::string choice;
    Measure without;
    std::optional<double> gain{};  ///< 0.3 for 30% more. Nothing if the level cannot be won without it.
    std::optional<double> noise{}; ///< The standard error of that. It takes two runs.
};

struct WorthReport {
    Measure headroom;
    std::optional<double> scatter{}; ///< The standard deviation of one run, as a share of its headroom.
    std::vector<Worth> choices;
    /// Threat's worth with no order about targeting: the headroom without retargeting against that without threat.
    std::optional<Worth> defaultModes{};
};

struct WorthOptions {
    std::vector<std::string> choices; ///< Names that `forbid` takes, on top of what the search is already without.
    int repeats = 3;
};

/// `onRun` is told how many searches are done, and of how many.
WorthReport worthOf(const std::shared_ptr<const sim::Level>& level, const SolveOptions& solving,
                    const WorthOptions& options, const std::function<void(std::size_t, std::size_t)>& onRun = {});

/// Works out the gains and their noise from the runs.
WorthReport weigh(Measure headroom, std::vector<Worth> choices);

} // namespace waymark::lab
