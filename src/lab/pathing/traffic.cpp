#include "lab/pathing/traffic.hpp"

#include "sim/model/roster.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::lab {
namespace {

using PathsByMonster = std::map<std::string, Traffic::Names>;

std::string listOf(const Traffic::Names& names) {
    std::vector<std::string> quoted(names.size());
    std::ranges::transform(names, quoted.begin(), [](const std::string& name) { return json::cited(name); });
    return json::joined(quoted, ", ");
}

void noteMoves(const PathsByMonster& approved, const PathsByMonster& present, std::string_view lead,
               std::vector<std::string>& changes) {
    for (const auto& [monster, paths] : present) {
        if (const auto was = approved.find(monster); was != approved.end() && was->second != paths) {
            changes.push_back(fmt::format("{}{} took path {} and takes {}", lead, json::cited(monster),
                                          listOf(was->second), listOf(paths)));
        }
    }
}

PathsByMonster overAllWaves(const Traffic& traffic) {
    PathsByMonster all;
    for (const PathsByMonster& wave : traffic.waves) {
        for (const auto& [monster, paths] : wave) {
            all[monster].insert(paths.begin(), paths.end());
        }
    }
    return all;
}

} // namespace

Traffic trafficOf(const sim::Level& level) {
    Traffic traffic;
    for (const sim::MonsterKindId kind : sim::monstersOf(level)) {
        if (level.rules[kind].flying) {
            traffic.fliers.insert(json::folded(level.rules[kind].name));
        }
    }
    for (const sim::Path& path : level.paths) {
        if (path.air()) {
            traffic.airPaths.insert(json::folded(path.road()));
        }
    }
    for (const sim::Wave& wave : level.waves) {
        PathsByMonster& taken = traffic.waves.emplace_back();
        for (const sim::Group& group : wave.groups) {
            Traffic::Names& paths = taken[json::folded(level.rules[group.monster].name)];
            for (const sim::PathId path : group.paths) {
                paths.insert(json::folded(level[path].road()));
            }
        }
    }
    return traffic;
}

std::vector<std::string> changesOf(const Traffic& approved, const Traffic& present) {
    std::vector<std::string> changes;
    for (std::size_t wave = 0; approved.waves.size() == present.waves.size() && wave < present.waves.size(); ++wave) {
        noteMoves(approved.waves[wave], present.waves[wave], fmt::format("in wave {}, ", wave + 1), changes);
    }
    if (changes.empty()) {
        noteMoves(overAllWaves(approved), overAllWaves(present), "", changes);
    }
    const auto noteNew = [&](const Traffic::Names& without, const Traffic::Names& with, std::string_view words) {
        for (const std::string& name : with) {
            if (!without.contains(name)) {
                changes.push_back(json::cited(name) + std::string(words));
            }
        }
    };
    noteNew(approved.fliers, present.fliers, " flies, and did not");
    noteNew(present.fliers, approved.fliers, " flew, and does not");
    noteNew(approved.airPaths, present.airPaths, " is an air path, and was not");
    noteNew(present.airPaths, approved.airPaths, " was an air path, and is not");
    return changes;
}

} // namespace waymark::lab
