// A game together with its orders: those given so far, and those that a plan holds for later.
#pragma once

#include "sim/commands.hpp"

#include <span>
#include <vector>

namespace waymark::sim {

struct Order {
    Tick tick = 0; ///< It applies at the start of this tick.
    Command command;
    /// If its gold is not there yet, or a monster is in its way, it waits until it can be carried out. So do the
    /// waiting orders after it.
    bool waits = false;
};

struct Refused {
    Order order;
    Refusal refusal{};
};

class Match {
public:
    /// `pending` runs in tick order; any whose tick has passed runs at the next. `done` is what led to `state`.
    explicit Match(State state, std::vector<Order> pending = {}, std::vector<Order> done = {});

    const State& state() const { return state_; }
    /// The orders carried out, which replay to this state.
    std::span<const Order> done() const { return done_; }
    /// Any that are waiting come first.
    std::span<const Order> pending() const { return std::span(pending_).subspan(next_); }
    /// The pending orders that were refused when their tick came.
    std::span<const Refused> refused() const { return refused_; }

    /// Applies a command now, and logs it for the tick to come.
    std::optional<Refusal> order(const Command& command, Events& events);
    /// Applies the pending orders that are due, then runs a tick.
    void advance(Events& events);
    /// Advances until `tick` has run or the game is over, dropping the events.
    void runTo(Tick tick);

private:
    /// Those that are due or waiting.
    void giveOrders(Events& events);
    /// Says whether the order is done with, be it carried out or refused.
    bool attempt(const Order& order, Events& events);

    State state_;
    std::vector<Order> pending_;
    std::size_t next_ = 0;
    std::size_t due_ = 0; ///< Those from `next_` to before this are waiting.
    std::vector<Order> done_;
    std::vector<Refused> refused_;
};

} // namespace waymark::sim
