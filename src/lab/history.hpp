// Snapshots of a game's past, from which any tick is a short replay away.
#pragma once

#include "sim/match.hpp"

#include <span>
#include <vector>

namespace waymark::lab {

class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{40} << 20U;

    /// `start` is the game before tick 0 and before any order. Beyond `budget` bytes, snapshots are thinned out.
    explicit History(sim::State start, std::size_t budget = defaultBudget);

    /// Call straight after each tick, before any order for the next one.
    void note(const sim::State& state);

    /// The game just after `tick` (-1 for the start), or at its end if that comes first, with the later orders pending.
    /// `orders` are in tick order, and must be those that the noted states were played with.
    sim::Match seek(sim::Tick tick, std::span<const sim::Order> orders);

    /// Call when the orders for the ticks after `tick` change.
    void forgetAfter(sim::Tick tick);

    std::size_t bytes() const { return bytes_; }

private:
    void thin();
    void recount();

    std::vector<sim::State> snapshots_; ///< In tick order; the first is the start.
    sim::Tick spacing_ = 2 * sim::Tick{sim::ticksPerSecond};
    std::size_t budget_;
    std::size_t bytes_ = 0;
};

} // namespace waymark::lab
