#include "lab/coach/changes.hpp"

#include "lab/solver/strategy.hpp"
#include "sim/model/mix.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace waymark::lab {
namespace {

bool isAboutTheSame(const Change& one, const Change& other) {
    return std::visit(sim::Overloaded{[](const Refit& a, const Refit& b) {
                                          return a.holding == b.holding && (a.holding || a.at == b.at);
                                      },
                                      [](const Retraining& a, const Retraining& b) {
                                          return a.family == b.family && a.mode.index() == b.mode.index();
                                      },
                                      [](const Patience&, const Patience&) { return true; },
                                      [](const sim::Order& a, const sim::Order& b) {
                                          return a.tick == b.tick && a.command.index() == b.command.index();
                                      },
                                      [](const auto&, const auto&) { return false; }},
                      one, other);
}

sim::Command purchaseOf(const Refit& refit, std::size_t step) {
    if (step == 0) {
        return sim::Build{refit.kinds.front(), refit.at};
    }
    return sim::Upgrade{refit.at, refit.kinds[step]};
}

/// The player's orders, each in its own slot until all the changes are made.
class Redraft {
public:
    Redraft(const Played& game, std::span<const OwnTower> holdings)
        : rules_(game.level().rules), holdings_(holdings), own_(game.orders.begin(), game.orders.end()) {}

    void operator()(const Refit& refit) {
        std::size_t step = 0;
        sim::Tick when = refit.when;
        if (refit.holding) {
            const OwnTower& holding = holdings_[*refit.holding];
            step = holding.placed ? 1 : 0;
            for (const std::size_t place : holding.purchases) {
                std::optional<sim::Order>& order = own_[place];
                if (step >= refit.kinds.size() || (refit.sooner && order->tick > refit.when)) {
                    order.reset();
                } else {
                    order->command = purchaseOf(refit, step++);
                    when = std::max(when, order->tick);
                }
            }
            moveSettings(holding, refit);
        }
        for (; step < refit.kinds.size(); ++step) {
            added_.push_back({when, purchaseOf(refit, step)});
        }
    }

    void operator()(const Retraining& retraining) { retrainings_.push_back(retraining); }

    void operator()(const Patience& patience) {
        for (std::optional<sim::Order>& order : own_) {
            if (order && order->tick >= patience.from && std::holds_alternative<sim::Call>(order->command)) {
                order.reset();
            }
        }
    }

    void operator()(const sim::Order& order) { added_.push_back(order); }

    std::vector<sim::Order> finish() const {
        std::vector<sim::Order> orders;
        for (const std::optional<sim::Order>& order : own_) {
            if (order) {
                orders.push_back(*order);
            }
        }
        orders.insert(orders.end(), added_.begin(), added_.end());
        std::ranges::stable_sort(orders, {}, &sim::Order::tick);
        for (const Retraining& retraining : retrainings_) {
            orders = retrained(orders, retraining);
        }
        return patiently(std::move(orders));
    }

private:
    void moveSettings(const OwnTower& holding, const Refit& refit) {
        for (const std::size_t place : holding.settings) {
            sim::Command& command = own_[place]->command;
            if (refit.kinds.empty()) {
                own_[place].reset();
            } else if (auto* repair = std::get_if<sim::Repair>(&command)) {
                repair->at = refit.at;
            } else {
                *towerTile(command) = refit.at;
            }
        }
    }

    /// Gives the order to each tower of the family as it is built, and drops the player's own to the contrary.
    std::vector<sim::Order> retrained(const std::vector<sim::Order>& orders, const Retraining& retraining) const {
        const auto* fire = std::get_if<sim::FireMode>(&retraining.mode);
        std::vector<sim::Order> result;
        std::vector<Tile> family;
        for (sim::Order order : orders) {
            const sim::Command& command = order.command;
            const Tile* at = towerTile(order.command);
            const auto* all = std::get_if<sim::TargetAll>(&command);
            const bool ofFamily = at != nullptr ? std::ranges::find(family, *at) != family.end()
                                                : all != nullptr && rules_[all->tower].family == retraining.family;
            const bool targets = all != nullptr || std::holds_alternative<sim::Target>(command) ||
                                 std::holds_alternative<sim::Weigh>(command);
            if (ofFamily && (fire != nullptr ? std::holds_alternative<sim::Fire>(command) : targets)) {
                continue;
            }
            result.push_back(order);
            const auto* build = std::get_if<sim::Build>(&command);
            if (build == nullptr) {
                continue;
            }
            std::erase(family, build->at);
            if (build->tower == retraining.family) {
                family.push_back(build->at);
                result.push_back({order.tick, settingOf(retraining, build->at)});
            }
        }
        return result;
    }

    static sim::Command settingOf(const Retraining& retraining, Tile at) {
        if (const auto* fire = std::get_if<sim::FireMode>(&retraining.mode)) {
            return sim::Fire{at, *fire};
        }
        return sim::Target{at, std::get<sim::ModeId>(retraining.mode)};
    }

    const sim::Rules& rules_;
    std::span<const OwnTower> holdings_;
    std::vector<std::optional<sim::Order>> own_;
    std::vector<sim::Order> added_;
    std::vector<Retraining> retrainings_;
};

} // namespace

std::vector<OwnTower> holdingsOf(const Played& game) {
    const sim::Level& level = game.level();
    std::vector<OwnTower> holdings;
    std::map<std::size_t, std::size_t> standing; // By tile.
    for (const sim::Placed& placed : level.placed) {
        standing[level.map.indexOf(placed.at)] = holdings.size();
        holdings.push_back({.at = placed.at, .kinds = {placed.tower}, .placed = true});
    }
    for (std::size_t place = 0; place < game.orders.size(); ++place) {
        sim::Command command = game.orders[place].command;
        auto* repair = std::get_if<sim::Repair>(&command);
        const Tile* at = repair != nullptr && repair->at ? &*repair->at : towerTile(command);
        if (at == nullptr) {
            continue;
        }
        const auto found = standing.find(level.map.indexOf(*at));
        if (const auto* build = std::get_if<sim::Build>(&command)) {
            if (found != standing.end()) {
                holdings[found->second].gone = true;
            }
            standing[level.map.indexOf(*at)] = holdings.size();
            holdings.push_back({*at, {build->tower}, {place}});
        } else if (found != standing.end()) {
            OwnTower& holding = holdings[found->second];
            if (const auto* upgrade = std::get_if<sim::Upgrade>(&command)) {
                holding.kinds.push_back(upgrade->to ? *upgrade->to
                                                    : level.rules[holding.kinds.back()].upgrades.front());
                holding.purchases.push_back(place);
            } else {
                holding.settings.push_back(place);
                holding.gone = holding.gone || std::holds_alternative<sim::Sell>(command);
            }
        }
    }
    return holdings;
}

std::vector<Change> including(std::vector<Change> changes, const Change& change) {
    const auto same = std::ranges::find_if(changes, [&](const Change& other) { return isAboutTheSame(change, other); });
    if (same == changes.end()) {
        changes.push_back(change);
    } else {
        *same = change;
    }
    return changes;
}

std::vector<sim::Order> changedOrders(const Played& game, std::span<const OwnTower> holdings,
                                      std::span<const Change> changes) {
    Redraft redraft(game, holdings);
    for (const Change& change : changes) {
        std::visit(redraft, change);
    }
    return redraft.finish();
}

std::vector<sim::Order> patiently(std::vector<sim::Order> orders) {
    for (sim::Order& order : orders) {
        order.waits = towerTile(order.command) != nullptr || std::holds_alternative<sim::Repair>(order.command);
    }
    return orders;
}

std::uint64_t fingerprintOf(const sim::Order& order) {
    std::uint64_t print = sim::mix(sim::mix(0, static_cast<std::uint64_t>(order.tick)), order.command.index());
    const auto add = [&](auto value) { print = sim::mix(print, static_cast<std::uint64_t>(value)); };
    const auto addTile = [&](Tile tile) {
        add(tile.x);
        add(tile.y);
    };
    sim::Command command = order.command;
    if (const Tile* at = towerTile(command)) {
        addTile(*at);
    }
    std::visit(sim::Overloaded{[&](const sim::Build& build) { add(build.tower); },
                               [&](const sim::Upgrade& upgrade) { add(upgrade.to.value_or(sim::TowerKindId{})); },
                               [&](const sim::Target& target) { add(target.mode); },
                               [&](const sim::Fire& fire) { add(fire.mode); },
                               [&](const sim::Repair& repair) { addTile(repair.at.value_or(Tile{-1, -1})); },
                               [&](const sim::Send& send) { addTile(send.at); },
                               [&](const sim::Cast& cast) {
                                   add(cast.spell);
                                   addTile(tileOf(cast.at));
                               },
                               [](const auto&) {}},
               order.command);
    return print;
}

Rewind partingOf(std::span<const sim::Order> some, std::span<const sim::Order> others) {
    const auto [one, other] = std::ranges::mismatch(some, others, {}, fingerprintOf, fingerprintOf);
    using sim::never;
    return {std::min(one != some.end() ? one->tick : never, other != others.end() ? other->tick : never) - 1,
            static_cast<std::size_t>(one - some.begin())};
}

} // namespace waymark::lab
