// Paths that no monster takes, and keys of waves and groups that change nothing.
#include "io/level/formations.hpp"
#include "io/level/lanes.hpp"
#include "io/level/map_reader.hpp"
#include "io/lint/lint.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

/// By the middle lane of each road, since a group need not fill them all.
std::vector<bool> pathsInUse(const Lint& lint) {
    std::vector<bool> used(lint.level.paths.size());
    for (const sim::Wave& wave : lint.level.waves) {
        for (const sim::Group& group : wave.groups) {
            // Monsters take the paths in turn, so a small group leaves the last ones empty.
            const std::size_t taken = std::min(group.paths.size(), static_cast<std::size_t>(group.count));
            for (const sim::PathId path : std::span(group.paths).first(taken)) {
                used[sim::indexOf(middleLaneOf(lint.level.paths, path))] = true;
            }
        }
    }
    // A spawn of an open field has a route and a flight, and either will do.
    for (std::size_t spawn = 0; spawn < lint.level.flights.size(); ++spawn) {
        const std::size_t flight = sim::indexOf(lint.level.flights[spawn]);
        used[spawn] = used[spawn] || used[flight];
        used[flight] = true;
    }
    return used;
}

void unusedPaths(Lint& lint) {
    const std::vector<bool> used = pathsInUse(lint);
    const Value& root = lint.root;
    for (std::size_t index = 0; index < used.size() && !lint.full(); ++index) {
        const auto id = sim::idAt<sim::PathId>(index);
        if (used[index] || middleLaneOf(lint.level.paths, id) != id) {
            continue;
        }
        const sim::Path& path = lint.level.paths[index];
        const bool drawn = !path.air() && root.find("paths") == nullptr;
        const std::size_t offset = drawn ? spanOfTile(lint.document, *root.find("map"), tileOf(path.tokens()[0])).begin
                                         : lint.offsetOf({path.air() ? "air_paths" : "paths", path.road()});
        lint.warn(findingWith(offset, tr("no wave uses path {}", cited(path.road())),
                              {tr(R"(name it in a group's "path", or remove it)"),
                               tr("choose it for a group in the Waves tab, or remove it")}));
    }
}

bool isSet(const Value& object, std::string_view key) {
    const Value* flag = object.find(key);
    return flag != nullptr && flag->boolean();
}

void idleFormation(Lint& lint, const sim::Group& group, const Value& value) {
    const Value* formation = value.find("formation");
    // A loose pack straggles even on a narrow road.
    if (formation != nullptr && !sameName(formation->text(), spellingOf(Formation::Loose)) &&
        std::ranges::all_of(group.paths, [&](sim::PathId path) { return lint.level[path].lane().of == 1; })) {
        lint.warnIdle(&value, {"formation"},
                      phrase(R"(its road has one lane; draw it wider, or give the path a "width")"));
    }
}

/// `next` is the group after it in its wave, or null.
void idleGroupKeys(Lint& lint, const sim::Group& group, const Value& value, const Value* next,
                   const std::vector<bool>& used) {
    if (group.count == 1 && (next == nullptr || !isSet(*next, "after"))) {
        lint.warnIdle(&value, {"interval"}, phrase(R"(the group is one monster; raise its "count", or use "delay")"));
    }
    idleFormation(lint, group, value);
    const auto pays = [&](const sim::MonsterKind& kind) {
        return kind.bounty > 0 || forEachEffect(kind.effects, [](const sim::Breeds auto&) {});
    };
    if (!pays(lint.level.rules[group.monster])) {
        lint.warnIdle(&value, {"bounty_scale"}, phrase(R"(the monster's "bounty" is 0; give it one)"));
    }
    // A road has its turn once in each interval.
    const auto taken = static_cast<std::size_t>(group.beatOf(group.count - 1)) + 1;
    const Value* names = value.find("path");
    // One that no group takes has a warning of its own.
    if (names == nullptr || names->size() <= taken) {
        return;
    }
    const auto skipped = findPath(lint.level.paths, names->item(taken)->text());
    if (skipped && used[sim::indexOf(middleLaneOf(lint.level.paths, *skipped))]) {
        lint.warn(names->item(taken)->start(),
                  tr(R"(monsters take these paths in turn, and with only {} none takes {}; raise the "count")",
                     group.count, cited(names->item(taken)->text())));
    }
}

void idleWaveKeys(Lint& lint) {
    const std::vector<bool> used = pathsInUse(lint);
    const Value& list = *lint.root.find("waves");
    if (isSet(*list.begin(), "when_clear")) {
        lint.warnIdle(list.item(0), {"when_clear"}, phrase("no monster comes before the first wave; remove it"));
    }
    auto wave = lint.level.waves.begin();
    for (const Value& value : list) {
        std::vector<const Value*> groups;
        if (const Value* listed = value.find("groups")) {
            for (const Value& group : *listed) {
                groups.push_back(&group);
            }
        } else {
            groups.push_back(&value);
        }
        if (isSet(*groups[0], "after")) {
            lint.warnIdle(
                groups[0], {"after"},
                phrase(R"(no group of its wave comes before; to wait for the wave before, use "when_clear")"));
        }
        groups.push_back(nullptr);
        for (std::size_t index = 0; index < wave->groups.size(); ++index) {
            idleGroupKeys(lint, wave->groups[index], *groups[index], groups[index + 1], used);
        }
        ++wave;
    }
}

} // namespace

void lintWaves(Lint& lint) {
    unusedPaths(lint);
    idleWaveKeys(lint);
}

} // namespace waymark::io
