#include "sim/match.hpp"

#include "sim/step.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {

Match::Match(State state, std::vector<Order> pending, std::vector<Order> done)
    : state_(std::move(state)), pending_(std::move(pending)), done_(std::move(done)) {
    std::stable_sort(pending_.begin(), pending_.end(), [](const Order& a, const Order& b) { return a.tick < b.tick; });
}

std::optional<Refusal> Match::order(const Command& command, Events& events) {
    const std::optional<Refusal> refusal = sim::apply(state_, command, events);
    if (!refusal) {
        done_.push_back({state_.tick + 1, command});
    }
    return refusal;
}

void Match::advance(Events& events) {
    if (state_.outcome != Outcome::Running) {
        return;
    }
    for (; next_ < pending_.size() && pending_[next_].tick <= state_.tick + 1; ++next_) {
        if (const std::optional<Refusal> refusal = order(pending_[next_].command, events)) {
            refused_.push_back({pending_[next_], *refusal});
        }
    }
    step(state_, events);
}

void Match::runTo(Tick tick) {
    Events events;
    while (state_.tick < tick && state_.outcome == Outcome::Running) {
        events.clear();
        advance(events);
    }
}

} // namespace waymark::sim
