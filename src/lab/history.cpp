#include "lab/history.hpp"

#include "sim/crowd/crowd.hpp"
#include "sim/model/state_fields.hpp"

#include <algorithm>
#include <utility>

namespace waymark::lab {
namespace {

template <class Element>
std::size_t bytesOf(const std::vector<Element>& elements) {
    return elements.capacity() * sizeof(Element);
}

std::size_t bytesOf(const sim::State& state) {
    std::size_t bytes = sizeof(state) + state.afflictions.bytes() + bytesOf(state.towers) + bytesOf(state.inFlight) +
                        bytesOf(state.schedule.spawned);
    sim::Fields<sim::Monsters>::list([&](auto, auto column, auto...) { bytes += bytesOf(state.monsters.*column); });
    return bytes;
}

/// The logical state alone: the index is larger, and can be built again.
sim::State snapshotOf(sim::State state) {
    sim::compact(state);
    state.index = {};
    sim::Fields<sim::Monsters>::list([&](auto, auto column, auto...) { (state.monsters.*column).shrink_to_fit(); });
    return state;
}

} // namespace

History::History(sim::State start, std::size_t budget) : budget_(budget) {
    snapshots_.push_back(snapshotOf(std::move(start)));
    recount();
}

void History::note(const sim::State& state) {
    if (state.tick % spacing_ != 0 || state.tick <= snapshots_.back().tick) {
        return;
    }
    bytes_ += bytesOf(snapshots_.emplace_back(snapshotOf(state)));
    while (bytes_ > budget_ && snapshots_.size() > 1) {
        thin();
    }
}

sim::Match History::seek(sim::Tick tick, std::span<const sim::Order> orders) {
    sim::State state = *(std::partition_point(snapshots_.begin() + 1, snapshots_.end(),
                                              [&](const sim::State& snapshot) { return snapshot.tick <= tick; }) -
                         1);
    sim::reindex(state);
    const auto later = std::partition_point(orders.begin(), orders.end(),
                                            [&](const sim::Order& order) { return order.tick <= state.tick; });
    sim::Match match(std::move(state), {later, orders.end()}, {orders.begin(), later});
    sim::Events events;
    while (match.state().tick < tick && match.state().outcome == sim::Outcome::Running) {
        events.clear();
        match.advance(events);
        note(match.state());
    }
    return match;
}

void History::forgetAfter(sim::Tick tick) {
    while (snapshots_.size() > 1 && snapshots_.back().tick > tick) {
        snapshots_.pop_back();
    }
    recount();
}

void History::thin() {
    spacing_ *= 2;
    // Tick 0 is a multiple of every spacing, but is only one tick from the start.
    std::erase_if(snapshots_, [&](const sim::State& snapshot) {
        return snapshot.tick == 0 || (snapshot.tick > 0 && snapshot.tick % spacing_ != 0);
    });
    recount();
}

void History::recount() {
    bytes_ = 0;
    for (const sim::State& snapshot : snapshots_) {
        bytes_ += bytesOf(snapshot);
    }
}

} // namespace waymark::lab
