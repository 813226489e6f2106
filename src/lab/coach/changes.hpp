// The changes that the coach may make to a player's orders. Each is about one tower, one setting or one order.
#pragma once

#include "lab/coach/played.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace waymark::lab {

/// One of the player's towers, and the orders about it by their place in the list.
struct OwnTower {
    Tile at;
    std::vector<sim::TowerKindId> kinds;  ///< As built, and after each upgrade.
    std::vector<std::size_t> purchases{}; ///< One for each kind, but for the first of a placed tower.
    std::vector<std::size_t> settings{};  ///< All the rest, with any sale.
    bool placed = false;                  ///< By the level.
    bool gone = false;                    ///< Sold, or built over.
};

std::vector<OwnTower> holdingsOf(const Played& game);

/// One tower is added, left out, or made otherwise or elsewhere.
struct Refit {
    std::optional<std::size_t> holding; ///< Empty for a new tower.
    std::vector<sim::TowerKindId> kinds;
    Tile at;
    sim::Tick when = 0;  ///< From when it buys more than the player did, as soon as the gold is there.
    bool sooner = false; ///< What the player bought later than that is bought then too.
};

/// A family has this fire mode or this targeting mode throughout.
struct Retraining {
    sim::TowerKindId family{};
    std::variant<sim::FireMode, sim::ModeId> mode;
};

/// No wave is called early, from a tick on.
struct Patience {
    sim::Tick from = 0;
};

/// An order by itself is a repair, a spell or a post for the hero.
using Change = std::variant<Refit, Retraining, Patience, sim::Order>;

/// Puts a change in place of any that is about the same thing, or else adds it.
std::vector<Change> including(std::vector<Change> changes, const Change& change);

/// The player's orders with the changes made, in tick order, and patient.
std::vector<sim::Order> changedOrders(const Played& game, std::span<const OwnTower> holdings,
                                      std::span<const Change> changes);

/// Marks the orders about towers to wait for their gold, which other luck brings at other times.
std::vector<sim::Order> patiently(std::vector<sim::Order> orders);

/// Tells apart any two orders that changes can make of the same game.
std::uint64_t fingerprintOf(const sim::Order& order);

/// The last moment that two lists of orders share.
Rewind partingOf(std::span<const sim::Order> some, std::span<const sim::Order> others);

} // namespace waymark::lab
