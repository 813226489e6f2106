#include "sim/model/roster.hpp"

namespace waymark::sim {
namespace {

/// Those in `start`, then all that they lead to, once each. next(kind, add) adds the kinds that follow one.
template <typename Id>
std::vector<Id> reachedFrom(const std::vector<Id>& start, std::size_t kindCount, auto&& next) {
    std::vector<Id> kinds;
    std::vector<bool> seen(kindCount);
    const auto add = [&](Id kind) {
        if (!seen[indexOf(kind)]) {
            seen[indexOf(kind)] = true;
            kinds.push_back(kind);
        }
    };
    std::ranges::for_each(start, add);
    for (std::size_t head = 0; head < kinds.size();) {
        next(kinds[head++], add);
    }
    return kinds;
}

std::vector<TowerKindId> withUpgrades(const Level& level, const std::vector<TowerKindId>& start) {
    return reachedFrom(start, level.rules.towers.size(), [&](TowerKindId kind, const auto& add) {
        for (const TowerKindId upgrade : level.rules[kind].upgrades) {
            if (level.rules[kind].tier < level.maxTier && level.rules[upgrade].cost) {
                add(upgrade);
            }
        }
    });
}

} // namespace

std::vector<MonsterKindId> monstersOf(const Level& level) {
    std::vector<MonsterKindId> start;
    for (const Wave& wave : level.waves) {
        for (const Group& group : wave.groups) {
            start.push_back(group.monster);
        }
    }
    return reachedFrom(start, level.rules.monsters.size(), [&](MonsterKindId kind, const auto& add) {
        forEachEffect(level.rules[kind].effects, [&](const Breeds auto& ability) { add(ability.offspring().kind); });
    });
}

std::vector<TowerKindId> obtainableKinds(const Level& level) {
    return withUpgrades(level, level.allow);
}

std::vector<TowerKindId> towersOf(const Level& level) {
    std::vector<TowerKindId> start = level.allow;
    for (const Placed& placed : level.placed) {
        start.push_back(placed.tower);
    }
    return withUpgrades(level, start);
}

} // namespace waymark::sim
