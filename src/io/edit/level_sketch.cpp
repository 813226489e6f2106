#include "io/edit/level_sketch.hpp"

#include "io/level/level_fields.hpp"
#include "io/level/map_reader.hpp"
#include "io/level/path_reader.hpp"
#include "io/rules/rulebook.hpp"
#include "io/stored_file.hpp"

namespace waymark::io {
namespace {

/// For a level that has no map yet.
constexpr Tile blankSize{16, 9};
/// Keeps a mistyped coordinate within what can be drawn.
constexpr double farthest = 2.0 * sideLimit;

std::string textOf(const Value& object, std::string_view key) {
    const Value* member = object.find(key);
    return std::string(member != nullptr ? member->text() : "");
}

/// The plain fields of a record, read as the loader reads them, but for the one that names something.
template <class Record>
Record plainFieldsOf(const Document& document, const Value& object, Record record, std::string_view skipped = {}) {
    static const Names none;
    Reader reader = Reader::lenient(document);
    try {
        Members members(reader, object);
        Decoder(reader, none).readFields(members, record, skipped);
    } catch (const Reader::Stop&) {
        return record; // The loader reports it.
    }
    return record;
}

Vec2 pointOf(const Value& point) {
    const auto along = [&](std::size_t axis) {
        const Value* coordinate = coordinateOf(point, axis);
        return coordinate != nullptr ? std::clamp(coordinate->number(), -farthest, farthest) : 0;
    };
    return {along(0), along(1)};
}

sim::Map mapOf(const Document& document) {
    const Symbols symbols = symbolsOf(document.root());
    std::vector<std::vector<sim::Terrain>> rows;
    std::size_t width = 0;
    if (const Value* list = memberOf(document.root(), "map", JsonType::Array)) {
        for (auto row = list->begin(); row != list->end() && rows.size() < sideLimit; ++row) {
            rows.emplace_back();
            for (const Cell& cell : cellsOf(document, *row)) {
                const auto known = symbols.find(cell.symbol);
                rows.back().push_back(known != symbols.end() ? known->second : sim::Terrain::Ground);
            }
            width = std::clamp(rows.back().size(), width, sideLimit);
        }
    }
    rows.resize(rows.empty() ? blankSize.y : rows.size());
    sim::Map map{width == 0 ? blankSize.x : static_cast<int>(width), static_cast<int>(rows.size()), {}};
    for (std::vector<sim::Terrain>& row : rows) {
        row.resize(map.width, sim::Terrain::Ground);
        map.tiles.insert(map.tiles.end(), row.begin(), row.end());
    }
    return map;
}

void addPaths(const Value& root, bool air, std::vector<PathSketch>& paths) {
    const Value* list = memberOf(root, air ? "air_paths" : "paths", JsonType::Object);
    if (list == nullptr) {
        return;
    }
    for (const Value& entry : *list) {
        const auto number = [&](std::string_view key, double usual) {
            const Value* value = memberOf(entry, key, JsonType::Number);
            return value != nullptr ? value->number() : usual;
        };
        paths.push_back({std::string(trimmed(entry.key())), air, {}, number("width", 1), number("bend", 0)});
        const Value& tokens = tokensOf(entry);
        for (auto token = tokens.begin(); tokens.is(JsonType::Array) && token != tokens.end(); ++token) {
            paths.back().tokens.push_back(pointOf(*token));
        }
    }
}

GroupSketch groupOf(const Document& document, const Value& value) {
    const GroupEntry entry = plainFieldsOf(document, value, GroupEntry{}, "monster");
    GroupSketch group{.monster = textOf(value, "monster"),
                      .count = static_cast<double>(entry.count),
                      .interval = entry.interval,
                      .delay = entry.delay,
                      .after = entry.after,
                      .healthScale = entry.healthScale,
                      .formation = entry.formation};
    if (const Value* names = memberOf(value, "path", JsonType::Array)) {
        for (const Value& name : *names) {
            group.paths.emplace_back(trimmed(name.text()));
        }
    } else if (const Value* name = value.find("path")) {
        group.paths.emplace_back(trimmed(name->text()));
    }
    return group;
}

WaveSketch waveOf(const Document& document, const Value& value, bool first) {
    const sim::Wave entry = plainFieldsOf(document, value, first ? sim::Wave{.delay = 0} : sim::Wave{});
    WaveSketch wave{entry.delay, entry.whenClear, entry.message, {}};
    if (const Value* groups = memberOf(value, "groups", JsonType::Array)) {
        for (const Value& group : *groups) {
            wave.groups.push_back(groupOf(document, group));
        }
    } else if (value.find("groups") == nullptr) {
        wave.groups.push_back(groupOf(document, value));
        wave.groups.back().delay = 0; // It is the wave's.
    }
    return wave;
}

std::optional<std::size_t> itemAround(const Value* list, std::size_t offset) {
    if (list == nullptr) {
        return std::nullopt;
    }
    std::size_t index = 0;
    for (const Value& item : *list) {
        if (offset >= item.span().begin && offset < item.span().end) {
            return index;
        }
        ++index;
    }
    return std::nullopt;
}

std::optional<Tile> tileSpeltAt(const Document& document, std::size_t offset) {
    const Value* rows = memberOf(document.root(), "map", JsonType::Array);
    const std::optional<std::size_t> row = itemAround(rows, offset);
    if (!row) {
        return std::nullopt;
    }
    const std::vector<Cell> cells = cellsOf(document, *rows->item(*row));
    const auto cell = std::ranges::find_if(cells, [&](const Cell& one) { return offset < one.span.end; });
    return Tile{static_cast<int>(cell - cells.begin()), static_cast<int>(*row)};
}

} // namespace

const Value* memberOf(const Value& object, std::string_view key, JsonType type) {
    const Value* member = object.find(key);
    return member != nullptr && member->is(type) ? member : nullptr;
}

const Value& tokensOf(const Value& path) {
    const Value* tokens = path.is(JsonType::Object) ? path.find("tokens") : nullptr;
    return tokens != nullptr ? *tokens : path;
}

const Value* coordinateOf(const Value& point, std::size_t axis) {
    const Value* value = point.is(JsonType::Array) ? point.item(axis) : point.find(axis == 0 ? "x" : "y");
    return value != nullptr && value->is(JsonType::Number) ? value : nullptr;
}

Symbols symbolsOf(const Value& root) {
    Symbols symbols;
    if (const Value* legend = memberOf(root, "legend", JsonType::Object)) {
        for (const Value& entry : *legend) {
            symbols.emplace(entry.key(), speltBy<sim::Terrain>(entry.text()).value_or(sim::Terrain::Ground));
        }
    }
    for (std::size_t index = 0; index < terrainSymbols.size(); ++index) {
        symbols.emplace(terrainSymbols.substr(index, 1), static_cast<sim::Terrain>(index));
    }
    return symbols;
}

std::vector<Cell> cellsOf(const Document& document, const Value& row) {
    std::vector<Cell> cells;
    const bool escaped = document.sourceOf(row).find('\\') != std::string_view::npos;
    std::uint32_t at = row.span().begin + 1;
    for (std::string_view rest = row.text(); !rest.empty() && cells.size() <= sideLimit;) {
        const auto size = static_cast<std::uint32_t>(characterSize(rest));
        cells.push_back({std::string(rest.substr(0, size)),
                         escaped ? document.spanOfCharacter(row, cells.size()) : Span{at, at + size}});
        rest.remove_prefix(size);
        at += size;
    }
    for (auto item = row.begin(); row.is(JsonType::Array) && item != row.end(); ++item) {
        const Value& value = *item;
        cells.push_back(
            {value.is(JsonType::Number) ? numberText(value.number() + 0.0) : std::string(value.text()), value.span()});
    }
    return cells;
}

bool isEditable(std::string_view text) {
    const Document document(text);
    if (document.error() || !document.root().is(JsonType::Object)) {
        return false;
    }
    const FileKind kind = kindOf(document.root());
    return (kind == FileKind::Level || kind == FileKind::Other) && statedFormat(document.root()) <= newestFormat;
}

std::string migratedLevel(std::string text) {
    return migrated(std::move(text), FileKind::Level, factsOf(FileKind::Level).migrations);
}

std::string textToSave(const LevelFile& file) {
    return withHeader(file.text, FileKind::Level, file.format);
}

LevelSketch sketchOf(std::string_view text) {
    const Document document(text);
    const Value& root = document.root();
    const sim::Level level = plainFieldsOf(document, root, sim::Level{});
    LevelSketch sketch{.name = level.name,
                       .description = level.description,
                       .author = level.author,
                       .ruleset = root.find("ruleset") != nullptr ? std::string(trimmed(root.find("ruleset")->text()))
                                                                  : level.ruleset,
                       .region = level.region,
                       .gold = static_cast<double>(level.gold),
                       .lives = static_cast<double>(level.lives),
                       .map = mapOf(document),
                       .listsPaths = root.find("paths") != nullptr};
    sketch.routing = level.routing;
    if (const Value* checkpoints = memberOf(root, "checkpoints", JsonType::Array)) {
        for (const Value& checkpoint : *checkpoints) {
            sketch.checkpoints.push_back(tileOf(pointOf(checkpoint)));
        }
    }
    addPaths(root, false, sketch.paths);
    addPaths(root, true, sketch.paths);
    if (const Value* waves = memberOf(root, "waves", JsonType::Array)) {
        for (const Value& wave : *waves) {
            sketch.waves.push_back(waveOf(document, wave, sketch.waves.empty()));
        }
    }
    if (const Value* placed = memberOf(root, "placed", JsonType::Array)) {
        for (const Value& tower : *placed) {
            if (const Value* at = tower.find("at")) {
                sketch.placed.emplace_back(textOf(tower, "tower"), tileOf(pointOf(*at)));
            }
        }
    }
    if (const Value* hero = root.find("hero"); hero != nullptr && hero->find("at") != nullptr) {
        sketch.hero = tileOf(pointOf(*hero->find("at")));
    }
    return sketch;
}

sim::Rules rulesOf(std::string_view text, const Rulebook* pack) {
    const Document document(text);
    Reader reader(document);
    try {
        Members members(reader, document.root());
        return readRules(reader, members, builtInCatalogue(), pack).rules;
    } catch (const Reader::Stop&) {
        return builtInRules().rules;
    }
}

std::vector<PathSketch> drawnRoutes(const sim::Map& map) {
    std::vector<PathSketch> paths;
    for (const sim::Path& path : pathsDrawnOn(map)) {
        paths.push_back({path.name(), false, {path.tokens().begin(), path.tokens().end()}});
    }
    return paths;
}

Problems placedProblemsOf(const LevelFile& file) {
    Problems problems = problemsOf(file);
    if (problems.empty()) {
        return problems;
    }
    const Document document(file.text);
    for (Problem& problem : problems) {
        problem.tile = problem.tile ? problem.tile : tileSpeltAt(document, problem.offset);
        problem.wave = itemAround(memberOf(document.root(), "waves", JsonType::Array), problem.offset);
    }
    return problems;
}

} // namespace waymark::io
