// Playing the same way on many seeds.
#pragma once

#include "lab/effort.hpp"
#include "sim/match.hpp"

#include <functional>
#include <optional>

namespace waymark::lab {

struct Interval {
    double low = 0;
    double high = 1;
};

struct Trials {
    int games = 0;
    int wins = 0;
    int threeStars = 0;
    std::int64_t lives = 0; ///< Left at the end, over all games.
    sim::Tick ticks = 0;    ///< Likewise.
    std::int64_t shots = 0; ///< The towers'.
    std::int64_t hits = 0;
    Effort effort = 0;

    void add(const sim::State& end);
    double winRate() const { return games > 0 ? static_cast<double>(wins) / games : 0; }
    double meanLives() const { return games > 0 ? static_cast<double>(lives) / games : 0; }
    /// Nothing if no tower fired.
    std::optional<double> hitRate() const;
    /// Wilson's 95% interval for the win rate.
    Interval interval() const;
};

/// Called after each tick with its events.
using Observer = std::function<void(const sim::State&, const sim::Events&)>;

/// Advances until the game is over, `limit` is spent or a run's default last tick has passed. Returns the effort.
Effort playOut(sim::Match& match, Effort limit, const Observer& observe = {});

/// Plays one game, on the setup given, to its end or its limit.
using Player = std::function<sim::State(const sim::Setup&, Effort& effort)>;

/// Plays `games` seeds, counting up from that of `first`.
Trials runTrials(const Player& player, sim::Setup first, int games, unsigned threads);

/// Gives the same orders on the same ticks, whatever happens.
Player following(std::shared_ptr<const sim::Level> level, std::vector<sim::Order> orders, Effort limit);

inline constexpr std::uint64_t mostLateness = sim::ticksPerSecond / 4;

/// As a person would: what is ordered after the start comes up to `mostLateness` late, by the seed, in the same order.
Player followingLate(std::shared_ptr<const sim::Level> level, std::vector<sim::Order> orders, Effort limit);

/// The first of the seeds that a plan for `setup` is tested on, and that its search never plays.
inline sim::Setup freshSeeds(sim::Setup setup) {
    setup.seed += 1000;
    return setup;
}

} // namespace waymark::lab
