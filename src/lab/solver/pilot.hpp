// Turns a strategy into orders, tick by tick.
#pragma once

#include "lab/effort.hpp"
#include "lab/solver/strategy.hpp"
#include "sim/match.hpp"

#include <vector>

namespace waymark::lab {

/// How far a strategy has got: with the state, all that is needed to go on from there.
struct Bookmark {
    std::size_t next = 0;       ///< The step being saved for.
    std::optional<Tile> post{}; ///< Where the hero belongs.
    sim::Tick sentAt = sim::longAgo;
    sim::Tick spawningAt = sim::longAgo; ///< When a wave was last seen arriving.
    std::int64_t repairedIn = 0;         ///< The latest wave, from 1, whose repairs are done.
    std::size_t nextBrick = 0;           ///< Of the maze.
    sim::Gold spent = 0;
    sim::Gold spentOnMaze = 0;
    std::int64_t freeOrders = 0;
};

/// Whatever the strategy says, it gives no order that the problem forbids.
class Pilot {
public:
    /// Leaves the strategy as it is played: steps that make no sense dropped, and sites chosen. The advisor adds more
    /// until it has cost `thinking`.
    Pilot(const SearchProblem& problem, Strategy& strategy, Bookmark& bookmark, sim::State& game, Effort thinking);

    /// Gives the orders of the tick to come.
    void act(sim::Events& events);

    std::vector<sim::Order> takeOrders() { return std::move(orders_); }
    /// What its thinking has cost.
    Effort effort() const { return effort_; }

private:
    bool give(const sim::Command& command);
    void drill(Tile at);
    void chargeAdvice(std::size_t kinds);
    bool extend();
    bool settleSite(sim::Build build);
    bool isAllowed(const sim::Command& step) const;
    bool layBricks();
    void shop();
    void call();
    bool isRepairDue() const;
    void repair();
    void mark();
    void postHero();

    const SearchProblem& problem_;
    Strategy& strategy_;
    Bookmark& bookmark_;
    sim::State& game_;
    Effort thinking_;
    sim::Events* events_ = nullptr;
    sim::Gold wanted_ = 0; ///< With less there is no step to look at.
    std::vector<sim::Order> orders_;
    Effort effort_ = 0;
};

} // namespace waymark::lab
