#include "lab/par.hpp"

#include <algorithm>

namespace waymark::lab {

sim::Par resultOf(const sim::Match& match) {
    sim::Match again(sim::newGame(match.state().level, match.state().setup));
    sim::Par result{.lives = match.state().lives};
    sim::Events events;
    for (const sim::Order& order : match.done()) {
        again.runTo(order.tick - 1);
        result.gold += std::max<sim::Gold>(sim::priceOf(again.state(), order.command), 0);
        again.order(order.command, events);
    }
    return result;
}

} // namespace waymark::lab
