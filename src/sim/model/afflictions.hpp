// The ailments that are laid on the monsters of a game.
#pragma once

#include "sim/abilities/ability.hpp"

#include <tuple>
#include <utility>
#include <vector>

namespace waymark::sim {

struct Affliction {
    MonsterId monster{};
    Ailment ailment{};
    double amount = 0;
    Tick until = 0;                ///< The last tick on which it acts.
    TowerId tower = TowerId::None; ///< Who is credited with poison or fire.
};

/// What afflictions are sorted by. No two are the same in all of it.
inline std::tuple<MonsterId, Ailment, double> orderOf(const Affliction& affliction) {
    return {affliction.monster, affliction.ailment, affliction.amount};
}

/// A chain for each monster, in order of ailment and amount, so that a crowd's cost no more each than a few do.
class Afflictions {
public:
    Afflictions() = default;
    explicit Afflictions(std::vector<Affliction> all);

    bool empty() const { return size_ == 0; }
    std::size_t bytes() const;
    /// Sorted by monster, ailment and amount.
    std::vector<Affliction> all() const;

    /// Of the same ailment and amount, the first that lasts longest stays. Says whether there was none such.
    bool lay(const Affliction& added);

    /// Calls visit(affliction) for the strongest of each ailment on a monster, which is the one that acts.
    void forEachActing(MonsterId monster, auto&& visit) const {
        for (Link link = chains_[chainOf(monster)]; link != none; link = nodes_[link].next) {
            const auto& [laid, next] = nodes_[link];
            if (laid.monster == monster &&
                (next == none || nodes_[next].laid.monster != monster || nodes_[next].laid.ailment != laid.ailment)) {
                visit(laid);
            }
        }
    }

    /// The least `until` of a monster's, or never.
    Tick firstToEnd(MonsterId monster) const;

    /// Asks isOver(affliction) about each of a monster's, and takes off those that are.
    void lift(MonsterId monster, auto&& isOver) {
        for (Link* link = &chains_[chainOf(monster)]; *link != none;) {
            Node& node = nodes_[*link];
            if (node.laid.monster == monster && isOver(std::as_const(node.laid))) {
                spare_ = std::exchange(*link, std::exchange(node.next, spare_));
                --size_;
            } else {
                link = &node.next;
            }
        }
    }

private:
    using Link = std::uint32_t;
    static constexpr Link none = ~Link{};

    struct Node {
        Affliction laid;
        Link next = none;
    };

    /// Ids are given out in a row, so two living monsters seldom share a chain.
    std::size_t chainOf(MonsterId monster) const { return indexOf(monster) & (chains_.size() - 1); }

    std::vector<Link> chains_{none}; ///< A power of two of them.
    std::vector<Node> nodes_;
    Link spare_ = none; ///< A chain of the nodes that are not in use.
    std::size_t size_ = 0;
};

} // namespace waymark::sim
