// Playing a strategy through the real simulation, and judging it.
#pragma once

#include "lab/solver/pilot.hpp"

#include <atomic>
#include <compare>
#include <limits>
#include <memory>

namespace waymark::lab {

/// Lower is better.
struct Harm {
    std::int64_t livesLost = 0;
    /// How near the killed came to escaping, and how healthy the rest escaped, in lives. It tells a safe plan from a
    /// lucky one, and a near miss from a rout.
    double pressure = 0;

    /// One figure, with pressure at so much weight.
    double score(double shade) const { return static_cast<double>(livesLost) + shade * pressure; }
    friend auto operator<=>(const Harm&, const Harm&) = default;
};

/// More than any game can lose.
inline constexpr Harm worstHarm{std::numeric_limits<std::int64_t>::max() / 64, 0};

/// A game under way, with no limit to its lives: a plan that loses can then be judged by how badly.
struct Position {
    explicit Position(sim::State game);

    sim::State state;
    Bookmark bookmark;
    Harm harm;
};

/// What is kept of a game.
struct Outing {
    Harm harm = worstHarm;                                  ///< The worst, unless it was finished.
    std::vector<std::shared_ptr<const Position>> snapshots; ///< As each wave started.
    std::size_t stepsTaken = 0;

    bool finished() const { return harm != worstHarm; }
};

struct Bounds {
    Effort effort = 0;
    double score = std::numeric_limits<double>::max(); ///< It is given up once it is worse than this,
    const Outing* rival = nullptr;                     ///< or starts a wave too far behind this to end within it.
    double shade = 1;
    sim::Tick lastTick = std::numeric_limits<sim::Tick>::max(); ///< Reaching this counts as finishing.
    bool advised = true;                                        ///< Whether the advisor adds steps.
    const std::atomic<bool>* stop = nullptr;
};

struct Playout {
    Strategy strategy; ///< As it was played.
    Outing outing;
    std::vector<sim::Order> orders{}; ///< The same game as a plan.
    std::int64_t gambles = 0;         ///< Rolls that could have gone the other way.
    Effort effort = 0;
};

/// The setup with one of the seeds that the solver keeps for its own games, far from those of freshSeeds. Number 0 is
/// the seed asked for.
sim::Setup reseeded(sim::Setup setup, std::uint64_t number);

Playout play(const SearchProblem& problem, Position position, Strategy strategy, const Bounds& bounds);

} // namespace waymark::lab
