#include "sim/terms/endless.hpp"

#include "sim/model/mix.hpp"
#include "sim/model/roster.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

constexpr int endlessWaves = 60;
constexpr double healthGrowth = 1.09;
constexpr int mostKindsInAWave = 8;
constexpr int wavesBetweenBosses = 5;
constexpr double secondsToArrive = 20;
constexpr std::size_t largestPool = 200;

bool walksBehind(const MonsterKind& kind) {
    return kind.weapon || kind.channels;
}

/// A bounty is its designer's word for how much of a threat a monster is.
double worthOf(const MonsterKind& kind) {
    return static_cast<double>(std::max<Gold>(kind.bounty, 1));
}

/// One group for each kind that can come, with its paths.
struct Pool {
    std::vector<Group> troops;
    std::vector<Group> bosses;

    void add(const Level& level, MonsterKindId kind) {
        std::vector<Group>& groups = level.rules[kind].boss ? bosses : troops;
        if (groups.size() < largestPool && std::ranges::count(groups, kind, &Group::monster) == 0) {
            if (std::vector<PathId> paths = pathsFor(level, kind); !paths.empty()) {
                groups.push_back({.monster = kind, .paths = std::move(paths), .bountyScale = 0.6});
            }
        }
    }
};

/// So many at random, the first of which is one that can screen the rest, if any can.
std::vector<Group> draw(const Rules& rules, std::vector<Group> groups, int count, int wave) {
    for (std::size_t left = groups.size(); left > 1; --left) {
        std::swap(groups[left - 1], groups[mix(mix(0, wave), left) % left]);
    }
    const auto screen = std::ranges::find_if(
        groups, [&](const Group& group) { return !walksBehind(rules[group.monster]) && !rules[group.monster].flying; });
    if (screen != groups.end()) {
        std::iter_swap(groups.begin(), screen);
    }
    groups.resize(std::min<std::size_t>(groups.size(), count));
    return groups;
}

} // namespace

void addEndlessWaves(Level& level, std::span<const std::string> unlocked) {
    const Rules& rules = level.rules;
    Pool pool;
    for (const Wave& wave : level.waves) {
        for (const Group& group : wave.groups) {
            pool.add(level, group.monster);
        }
    }
    for (const std::string& name : unlocked) {
        if (const auto kind = findNamed<MonsterKindId>(rules.monsters, name)) {
            pool.add(level, *kind);
        }
    }
    if (pool.troops.empty()) {
        std::swap(pool.troops, pool.bosses);
    }
    double worth = 0;
    double toughness = 0;
    for (const Group& group : level.waves.back().groups) {
        worth += group.count * worthOf(rules[group.monster]);
        toughness += group.count * worthOf(rules[group.monster]) * group.healthScale;
    }
    double healthScale = toughness / worth;
    for (int number = 0; number < endlessWaves && !pool.troops.empty(); ++number) {
        healthScale *= healthGrowth;
        Wave wave{.whenClear = number == 0,
                  .groups = draw(rules, pool.troops, std::min(3 + number / 2, mostKindsInAWave), number)};
        const double share = worth * std::min(1 + 0.03 * number, 2.0) / static_cast<double>(wave.groups.size());
        for (Group& group : wave.groups) {
            const MonsterKind& kind = rules[group.monster];
            group.count = static_cast<int>(std::clamp(share / worthOf(kind), 1.0, 60.0));
            group.interval = std::min(secondsToArrive / group.count, 3.0);
            group.delay = walksBehind(kind) ? 4 : 0;
        }
        if ((number + 1) % wavesBetweenBosses == 0 && !pool.bosses.empty()) {
            wave.groups.push_back(pool.bosses[number / wavesBetweenBosses % pool.bosses.size()]);
        }
        for (Group& group : wave.groups) {
            group.healthScale = healthScale;
        }
        level.waves.push_back(std::move(wave));
        ++level.addedWaves;
    }
}

} // namespace waymark::sim
