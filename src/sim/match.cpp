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

bool Match::attempt(const Order& order, Events& events) {
    const std::optional<Refusal> refusal = applyInRun(state_, order.command, events);
    if (!refusal) {
        done_.push_back({state_.tick + 1, order.command});
    } else if (order.waits && mayPass(*refusal)) {
        return false;
    } else {
        refused_.push_back({order, *refusal});
    }
    return true;
}

[[gnu::noinline]] void Match::giveOrders(Events& events) {
    while (next_ < due_ && attempt(pending_[next_], events)) {
        ++next_;
    }
    for (; due_ < pending_.size() && pending_[due_].tick <= state_.tick + 1; ++due_) {
        if ((!pending_[due_].waits || next_ == due_) && attempt(pending_[due_], events)) {
            const auto order = pending_.begin() + static_cast<std::ptrdiff_t>(due_);
            std::rotate(pending_.begin() + static_cast<std::ptrdiff_t>(next_++), order, order + 1);
        }
    }
    endRun(state_);
}

void Match::advance(Events& events) {
    if (next_ < pending_.size() && pending_[next_].tick <= state_.tick + 1 && state_.outcome == Outcome::Running) {
        giveOrders(events);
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
