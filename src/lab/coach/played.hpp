// A game as the coach is given it, and the ways back into it.
#pragma once

#include "sim/match.hpp"

#include <vector>

namespace waymark::lab {

struct Played {
    explicit Played(const sim::Match& match) : end(match.state()), orders(match.done().begin(), match.done().end()) {}

    sim::State end;
    std::vector<sim::Order> orders; ///< Those carried out.

    const sim::Level& level() const { return *end.level; }
    sim::State start() const { return sim::newGame(end.level, end.setup); }
};

/// A moment of a game: just after a tick, with so many of its orders given.
struct Rewind {
    sim::Tick tick = -1;
    std::size_t orders = 0;
};

} // namespace waymark::lab
