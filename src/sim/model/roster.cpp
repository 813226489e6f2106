#include "sim/model/roster.hpp"

#include <algorithm>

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

std::vector<MonsterKindId> withYoung(const Level& level, const std::vector<MonsterKindId>& start) {
    return reachedFrom(start, level.rules.monsters.size(), [&](MonsterKindId kind, const auto& add) {
        forEachEffect(level.rules[kind].effects, [&](const Breeds auto& ability) { add(ability.offspring().kind); });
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
    return withYoung(level, start);
}

std::vector<PathId> pathsFor(const Level& level, MonsterKindId kind) {
    const bool staysAloft =
        std::ranges::all_of(withYoung(level, {kind}), [&](MonsterKindId each) { return level.rules[each].flying; });
    const bool air = staysAloft && std::ranges::any_of(level.paths, &Path::air);
    std::vector<PathId> paths;
    for (std::size_t index = 0; index < level.paths.size(); ++index) {
        if (level.paths[index].air() == air) {
            paths.push_back(idAt<PathId>(index));
        }
    }
    return paths;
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
