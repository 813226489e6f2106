// Turns a strategy into orders, tick by tick.
#pragma once

#include "lab/effort.hpp"
#include "lab/solver/strategy.hpp"
#include "sim/match.hpp"

#include <span>

namespace waymark::lab {

/// How far a strategy has got: with the state, all that is needed to go on from there.
struct Bookmark {
    /// A purchase waits until its gold has been there for so long, since on another seed it comes later.
    sim::Tick patience = 0;
    /// The share of games side by side that it does not wait for. Near the edge the poorest are being lost anyway.
    double laggards = 0;
    std::size_t next = 0; ///< The step being saved for.
    std::optional<sim::Tick> affordableSince{};
    std::optional<Tile> post{}; ///< Where the hero belongs.
    sim::Tick sentAt = sim::longAgo;
    sim::Tick spawningAt = sim::longAgo; ///< When a wave was last seen arriving.
    std::int64_t repairedIn = 0;         ///< The latest wave, from 1, whose repairs are done.
    sim::Gold reserve = 0;               ///< Kept in hand, since repairs cost more on another seed.
    std::int64_t freeOrders = 0;
};

/// Gives the same orders to games that run side by side. It watches the first, and spends what they can pay.
/// Whatever the strategy says, it gives no order that the problem forbids.
class Pilot {
public:
    /// Leaves the strategy as it is played: steps that make no sense dropped, and sites chosen. The advisor adds more
    /// until it has cost `thinking`.
    Pilot(const SearchProblem& problem, Strategy& strategy, Bookmark& bookmark, std::span<sim::State> games,
          Effort thinking);

    /// Gives the orders of the tick to come.
    void act(sim::Events& events);

    const std::vector<sim::Order>& orders() const { return orders_; }
    /// What its thinking has cost.
    Effort effort() const { return effort_; }

private:
    const sim::State& lead() const { return games_.front(); }
    bool affords(const sim::Command& command) const;
    bool give(const sim::Command& command);
    void drill(Tile at);
    void chargeAdvice(std::size_t kinds);
    bool extend();
    bool settleSite(sim::Build build);
    bool isAllowed(const sim::Command& step) const;
    bool mayBuy(const sim::Command& step);
    void shop();
    void call();
    bool isRepairDue() const;
    void repair();
    void mark();
    void postHero();

    const SearchProblem& problem_;
    Strategy& strategy_;
    Bookmark& bookmark_;
    std::span<sim::State> games_;
    Effort thinking_;
    sim::Events* events_ = nullptr;
    sim::Gold wanted_ = 0; ///< With less there is no step to look at.
    std::vector<sim::Order> orders_;
    Effort effort_ = 0;
};

} // namespace waymark::lab
