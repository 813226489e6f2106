#include "sim/model/afflictions.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace waymark::sim {

Afflictions::Afflictions(std::vector<Affliction> all) : chains_(std::bit_ceil(2 * all.size() + 1), none) {
    // From the last, each goes on the front of its chain.
    std::ranges::stable_sort(all, std::greater{}, orderOf);
    nodes_.reserve(chains_.size());
    for (const Affliction& affliction : all) {
        lay(affliction);
    }
}

std::size_t Afflictions::bytes() const {
    return chains_.capacity() * sizeof(Link) + nodes_.capacity() * sizeof(Node);
}

std::vector<Affliction> Afflictions::all() const {
    std::vector<Affliction> all;
    all.reserve(size_);
    for (const Link first : chains_) {
        for (Link link = first; link != none; link = nodes_[link].next) {
            all.push_back(nodes_[link].laid);
        }
    }
    std::ranges::sort(all, {}, orderOf);
    return all;
}

Tick Afflictions::firstToEnd(MonsterId monster) const {
    Tick first = never;
    for (Link link = chains_[chainOf(monster)]; link != none; link = nodes_[link].next) {
        if (const Affliction& laid = nodes_[link].laid; laid.monster == monster) {
            first = std::min(first, laid.until);
        }
    }
    return first;
}

bool Afflictions::lay(const Affliction& added) {
    if (size_ == chains_.size()) {
        *this = Afflictions(all());
    }
    if (spare_ == none) {
        spare_ = static_cast<Link>(nodes_.size());
        nodes_.emplace_back();
    }
    Link* link = &chains_[chainOf(added.monster)];
    while (*link != none && orderOf(nodes_[*link].laid) < orderOf(added)) {
        link = &nodes_[*link].next;
    }
    if (*link != none && orderOf(nodes_[*link].laid) == orderOf(added)) {
        Affliction& kept = nodes_[*link].laid;
        kept = kept.until < added.until ? added : kept;
        return false;
    }
    const Link taken = std::exchange(spare_, nodes_[spare_].next);
    nodes_[taken] = {added, std::exchange(*link, taken)};
    ++size_;
    return true;
}

} // namespace waymark::sim
