// A level with every kind of the ruleset frontier, whatever their numbers, and a careless player's orders for it.
#pragma once

#include "io/support.hpp"
#include "sim/melee.hpp"
#include "json/text.hpp"

namespace waymark::io::test {

inline const std::string frontierHeader = R"("format": 2, "kind": "level", "ruleset": "frontier")";

inline const sim::Rules& frontierRules() {
    static const sim::Rules rules = levelOf(frontierHeader).rules;
    return rules;
}

/// The towers stand along both sides of a road with brush on it.
inline LevelFile wholeFrontier(std::string_view hero) {
    const sim::Rules& rules = frontierRules();
    std::vector<std::string> groups;
    groups.reserve(rules.monsters.size());
    for (const sim::MonsterKind& kind : rules.monsters) {
        groups.push_back(
            fmt::format(R"({{"monster": "{}", "delay": {}}})", kind.name, 0.2 * static_cast<double>(groups.size())));
    }
    std::vector<std::string> placed;
    placed.reserve(rules.towers.size());
    for (const sim::TowerKind& kind : rules.towers) {
        placed.push_back(fmt::format(R"({{"tower": "{}", "at": [{}, {}]}})", kind.name, 3 + placed.size() / 2,
                                     1 + placed.size() % 2 * 4));
    }
    const std::size_t width = placed.size() / 2 + 4;
    const std::string open(width, '.');
    const std::vector<std::string> rows{open, open, open, "S##%%#%%" + std::string(width - 9, '#') + "E", open, open};
    return parsed(fmt::format(R"({{{}, "map": ["{}"], "gold": 3000, "lives": 999, "placed": [{}],
        "hero": {{"base": "{}", "at": [5, 2]}}, "spells": ["meteor", "smoke"], "waves": [{{"delay": 0, "groups": [{}]}}]}})",
                              frontierHeader, json::joined(rows, R"(", ")"), json::joined(placed, ", "), hero,
                              json::joined(groups, ", ")));
}

inline sim::Match frontierMatch(const LevelFile& file, sim::Tick length) {
    sim::Dice dice(7);
    Plan plan{.setup = {.health = 6}};
    for (sim::Tick tick = 0; tick < length; tick += dice.below(20)) {
        const Tile at = file.level->placed[dice.below(file.level->placed.size())].at;
        plan.orders.push_back({tick, dice.below(2) == 0 ? sim::Rally{at, {at.x + dice.below(3) - 1, 2 + dice.below(3)}}
                                                        : sim::melee::drawCommand(*file.level, dice)});
    }
    return startPlan(file.level, plan);
}

} // namespace waymark::io::test
