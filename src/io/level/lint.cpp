// Warnings of what is legal in a level but probably unmeant. Each pass is one small function.
#include "io/foundation.hpp"
#include "io/level/level_file.hpp"
#include "io/level/map_reader.hpp"
#include "io/level/path_reader.hpp"
#include "sim/model/roster.hpp"
#include "sim/routes/steering.hpp"

#include <fmt/format.h>

namespace waymark::io {
namespace {

/// In the order of the rules.
std::vector<const sim::MonsterKind*> kindsMetIn(const sim::Level& level) {
    std::vector<sim::MonsterKindId> ids = sim::monstersOf(level);
    std::ranges::sort(ids);
    std::vector<const sim::MonsterKind*> kinds(ids.size());
    std::ranges::transform(ids, kinds.begin(), [&](sim::MonsterKindId id) { return &level.rules[id]; });
    return kinds;
}

struct Lint {
    const sim::Level& level;
    const Document& document;
    std::vector<const sim::MonsterKind*> monsters = kindsMetIn(level);
    std::vector<Finding> findings{};

    bool full() const { return findings.size() >= errorLimit; }

    /// As far down a chain of keys as the file goes.
    std::size_t offsetOf(std::initializer_list<std::string_view> keys) const {
        const Value* value = &document.root();
        for (const std::string_view key : keys) {
            const Value* member = value->find(key);
            if (member == nullptr) {
                break;
            }
            value = member;
        }
        return value->start();
    }

    /// A monster's own entry, or else the first group that names it.
    std::size_t offsetOf(const sim::MonsterKind& kind) const {
        const Value* section = document.root().find("monsters");
        if (const Value* entry = section != nullptr ? section->find(kind.name) : nullptr) {
            return entry->start();
        }
        const Value* waves = document.root().find("waves");
        // Every value inside a list follows it directly, however deep.
        for (const Value* value = waves; value != &*waves->end(); ++value) {
            if (sameName(value->key(), "monster") && sameName(value->text(), kind.name)) {
                return value->span().begin;
            }
        }
        return waves->start();
    }

    void warn(std::size_t offset, std::string message) { findings.push_back({offset, std::move(message)}); }
};

void unusedPath(Lint& lint) {
    std::vector<bool> used(lint.level.paths.size());
    for (const sim::Wave& wave : lint.level.waves) {
        for (const sim::Group& group : wave.groups) {
            // Monsters take the paths in turn, so a small group leaves the last ones empty.
            const std::size_t taken = std::min(group.paths.size(), static_cast<std::size_t>(group.count));
            for (const sim::PathId path : std::span(group.paths).first(taken)) {
                used[sim::indexOf(path)] = true;
            }
        }
    }
    const Value& root = lint.document.root();
    for (std::size_t index = 0; index < used.size() && !lint.full(); ++index) {
        if (used[index]) {
            continue;
        }
        const sim::Path& path = lint.level.paths[index];
        const bool drawn = !path.air() && root.find("paths") == nullptr;
        const std::size_t offset = drawn ? spanOfTile(lint.document, *root.find("map"), tileOf(path.tokens()[0])).begin
                                         : lint.offsetOf({path.air() ? "air_paths" : "paths", path.name()});
        lint.findings.push_back(findingWith(
            offset, "no wave uses path " + cited(path.name()),
            {R"(name it in a group's "path", or remove it)", "choose it for a group in the Waves tab, or remove it"}));
    }
}

void unanswerableFliers(Lint& lint) {
    const sim::Level& level = lint.level;
    const auto hitsAir = [](const sim::Attack& attack) { return canHurt(attack.hurts, true); };
    bool answered = (level.hero && hitsAir(*level.hero)) || std::ranges::any_of(level.rules.spells, hitsAir);
    for (const sim::TowerKindId kind : sim::towersOf(level)) {
        answered = answered || hitsAir(level.rules[kind]);
    }
    const auto flier = std::ranges::find_if(lint.monsters, &sim::MonsterKind::flying);
    if (!answered && flier != lint.monsters.end()) {
        lint.warn(lint.offsetOf(**flier),
                  fmt::format(R"({} flies, and nothing here can hit a flier; "allow" a tower that can)",
                              cited((*flier)->name)));
    }
}

void nothingAffordable(Lint& lint) {
    const sim::Level& level = lint.level;
    const auto cheapest = std::ranges::min_element(level.allow, {}, [&](auto id) { return *level.rules[id].cost; });
    if (cheapest == level.allow.end()) {
        if (level.placed.empty() && !level.hero && level.rules.spells.empty()) {
            lint.warn(lint.offsetOf({"allow"}),
                      R"(no tower is on offer, and nothing else defends; list one in "allow")");
        }
    } else if (const sim::TowerKind& kind = level.rules[*cheapest]; *kind.cost > level.gold) {
        lint.warn(lint.offsetOf({"gold"}),
                  fmt::format(R"(no tower is affordable with {} gold; the cheapest, {}, costs {})", level.gold,
                              cited(kind.name), *kind.cost));
    }
}

void nowhereToBuild(Lint& lint) {
    if (!lint.level.allow.empty() && std::ranges::none_of(lint.level.map.tiles, sim::isBuildable)) {
        lint.findings.push_back(findingWith(
            lint.offsetOf({"map"}), "there is no tile to build on",
            {"draw some ground (.) or pads (o) beside the road", "draw some ground or pads beside the road"}));
    }
}

/// Whether a tile is in a 2 x 2 block of road that a path passes over: the side of a wide road, drawn on purpose.
bool isVerge(const sim::Map& map, const std::vector<bool>& under, Tile tile) {
    return std::ranges::any_of(std::array<Tile, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, [&](Tile corner) {
        const std::array<Tile, 3> others{
            {{tile.x + corner.x, tile.y}, {tile.x, tile.y + corner.y}, {tile.x + corner.x, tile.y + corner.y}}};
        return std::ranges::all_of(others, [&](Tile other) { return isRoad(map.at(other)); }) &&
               std::ranges::any_of(others, [&](Tile other) { return under[map.indexOf(other)]; });
    });
}

void ignoredRoad(Lint& lint) {
    const Value& root = lint.document.root();
    const sim::Map& map = lint.level.map;
    if (root.find("paths") == nullptr) {
        return;
    }
    const std::vector<bool> under = tilesUnder(lint.level.paths, map);
    std::vector<Tile> ignored;
    for (std::size_t index = 0; index < under.size(); ++index) {
        const Tile tile = map.tileAt(index);
        if (isRoad(map.at(tile)) && !under[index] && !isVerge(map, under, tile)) {
            ignored.push_back(tile);
        }
    }
    if (!ignored.empty()) {
        lint.warn(spanOfTile(lint.document, *root.find("map"), ignored[0]).begin,
                  fmt::format(
                      R"(the listed paths ignore the road drawn at {} ({} in all); remove it, or lead a path along it)",
                      placeText(ignored[0]), ignored.size()));
    }
}

void hunterWithoutHero(Lint& lint) {
    for (const sim::MonsterKind* kind : lint.monsters) {
        if (kind->hunts > 0 && !lint.level.hero && !lint.full()) {
            lint.warn(lint.offsetOf(*kind),
                      fmt::format(R"({} hunts the hero, but there is none; add a "hero", or give it "hunts": 0)",
                                  cited(kind->name)));
        }
    }
}

void unreachableSpeed(Lint& lint) {
    for (const sim::MonsterKind* kind : lint.monsters) {
        const double most = sim::terminalSpeed(kind->acceleration, kind->friction);
        if (kind->movement == sim::Movement::Steer && most < kind->speed - sim::slack && !lint.full()) {
            lint.warn(
                lint.offsetOf(*kind),
                fmt::format(R"({} cannot reach its speed of {}, only {:.3g}; raise its "acceleration" or "friction")",
                            cited(kind->name), kind->speed, most));
        }
    }
}

} // namespace

Problems problemsOf(const LevelFile& file) {
    if (!file) {
        return file.errors;
    }
    const Document document(file.text);
    Lint lint{*file.level, document};
    for (const auto pass : {unanswerableFliers, nothingAffordable, nowhereToBuild, ignoredRoad, unusedPath,
                            hunterWithoutHero, unreachableSpeed}) {
        pass(lint);
    }
    return locate(std::move(lint.findings), Severity::Warning, file.text, file.name);
}

} // namespace waymark::io
