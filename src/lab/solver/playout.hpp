// Playing a build order through the real simulation, and judging it.
#pragma once

#include "lab/effort.hpp"
#include "lab/solver/advisor.hpp"

#include <atomic>
#include <compare>
#include <limits>

namespace waymark::lab {

/// Each step is taken as soon as its gold is there. Past the last, the advisor adds more to this preference.
struct Strategy {
    std::vector<sim::Command> steps;
    TowerPreference preference;
};

/// Lower is better.
struct Harm {
    std::int64_t livesLost = 0;
    /// How near the monsters came, which tells a safe plan from a lucky one and a near miss from a rout.
    double pressure = 0;
    friend auto operator<=>(const Harm&, const Harm&) = default;
};

constexpr Harm operator+(Harm a, Harm b) {
    return {a.livesLost + b.livesLost, a.pressure + b.pressure};
}

/// More than any game can lose, and small enough to add up.
inline constexpr Harm worstHarm{std::numeric_limits<std::int64_t>::max() / 64, 0};

/// Holds a purchase back until its gold has been there for `patience` ticks.
struct PurchaseDelay {
    sim::Tick patience = 0;
    std::optional<sim::Tick> affordableSince{};

    bool allows(bool affordable, sim::Gold price, sim::Tick tick);
};

/// A game under way, with no limit to its lives: a plan that loses can then be judged by how badly.
struct Position {
    Position(sim::State game, sim::Tick patience);

    sim::State state;
    std::size_t next = 0; ///< The step being saved for.
    PurchaseDelay delay;
    Harm harm;
};

struct Bounds {
    Effort effort = 0;
    Harm harm = worstHarm;                                      ///< It is given up once it is worse than this.
    sim::Tick lastTick = std::numeric_limits<sim::Tick>::max(); ///< Reaching this counts as finishing.
    bool advised = true;                                        ///< Whether the advisor adds steps.
    const std::atomic<bool>* stop = nullptr;
};

struct Playout {
    Strategy strategy; ///< As it was played: steps that made no sense dropped, and the advisor's added.
    Harm harm;
    bool finished = false;
    std::int64_t gambles = 0; ///< Rolls that could have gone the other way.
    Effort effort = 0;
    std::vector<Position> snapshots; ///< As each wave started.
    std::size_t troubleStep = 0;     ///< How many steps were taken when the first life was lost; else all.
};

Playout play(const Coverage& coverage, Position position, Strategy strategy, const Bounds& bounds);

} // namespace waymark::lab
