#include "io/level/level_file.hpp"

#include "io/embedded.hpp"
#include "io/level/level_fields.hpp"
#include "io/level/map_reader.hpp"
#include "io/level/open_field.hpp"
#include "io/level/wave_reader.hpp"
#include "io/media/named_files.hpp"
#include "io/pack/pack.hpp"
#include "io/stored_file.hpp"
#include "json/translate.hpp"

#include <functional>

namespace waymark::io {
namespace {

std::vector<sim::Placed> readPlaced(Decoder& decoder, const Value* list, const sim::Map* map) {
    Reader& reader = decoder.reader();
    std::vector<sim::Placed> placed;
    if (list == nullptr || !reader.expect(*list, JsonType::Array)) {
        return placed;
    }
    std::vector<bool> taken(map != nullptr ? map->tiles.size() : 0);
    for (const Value& value : *list) {
        if (!decoder.readNew(value, placed.emplace_back()) || map == nullptr) {
            continue;
        }
        const Value& at = *value.find("at");
        const Tile tile = placed.back().at;
        if (!checkOnMap(reader, at, tile, *map)) {
            continue;
        }
        if (!isBuildable(map->at(tile))) {
            reader.error(at,
                         tr("a tower cannot stand on the {} at {}; move it to ground or a pad", nounOf(map->at(tile)),
                            placeText(tile)),
                         tile);
        } else if (taken[map->indexOf(tile)]) {
            reader.error(at, tr("a tower stands at {} already; move this one", placeText(tile)), tile);
        }
        taken[map->indexOf(tile)] = true;
    }
    return placed;
}

void checkHero(Reader& reader, const Value& root, const sim::HeroPost& hero, const sim::Map& map, bool posted) {
    const Value* given = root.find("hero");
    const bool inherited = posted && given != nullptr && given->find("at") == nullptr;
    const Value* at = given != nullptr && !inherited ? given->find("at") : &root;
    const auto inError = [&](const Finding& error) {
        return error.offset >= at->start() && error.offset < at->span().end;
    };
    if (at == nullptr || std::ranges::any_of(reader.findings(), inError)) {
        return;
    }
    if (checkOnMap(reader, *at, hero.at, map) && isObstacle(map.at(hero.at))) {
        reader.error(*at,
                     tr("the hero cannot stand on the {} at {}; {}", nounOf(map.at(hero.at)), placeText(hero.at),
                        at == &root ? tr(R"(pack.json puts him there, so give this level a "hero" with its own "at")")
                                    : tr("move him to open ground or road")),
                     hero.at);
    }
}

std::vector<sim::Challenge> readChallenges(Decoder& decoder, const Value* list) {
    constexpr std::size_t mostChallenges = 4;
    Reader& reader = decoder.reader();
    std::vector<sim::Challenge> challenges;
    if (list == nullptr || !reader.expect(*list, JsonType::Array)) {
        return challenges;
    }
    if (list->size() > mostChallenges) {
        reader.mismatch(*list, tr("a list of at most {}", mostChallenges));
        return challenges;
    }
    for (const Value& value : *list) {
        sim::Challenge challenge;
        if (!decoder.readNew(value, challenge)) {
            continue;
        }
        if (std::ranges::count(challenges, challenge.name, &sim::Challenge::name) > 0) {
            reader.error(*value.find("name"),
                         tr("there is a challenge named {} already; rename one", cited(challenge.name)));
        }
        challenge.title = trimmed(challenge.title).empty() ? value.find("name")->text() : challenge.title;
        challenges.push_back(std::move(challenge));
    }
    return challenges;
}

/// Gives the rules that a level is played by, and takes the members that they stand for.
using RuleSource = std::function<Rulebook(Reader&, Members&)>;

void readLevel(Reader& reader, Members& members, Rulebook book, sim::Level& level) {
    Decoder decoder(reader, book.names);
    level = book.inherited.level;
    decoder.readFields(members, level);

    const Value* waves = members.need("waves");
    if (waves != nullptr) {
        refuseCrowds(reader, *waves, book);
    }
    const Value* placed = members.take("placed");
    if (placed != nullptr && placed->size() > sim::towerLimit) {
        reader.refuse(placed->start(),
                      tr("there are {} towers, past the limit of {}", placed->size(), sim::towerLimit));
    }

    const Value* rows = members.need("map");
    const Value* legend = members.take("legend");
    std::optional<sim::Map> map = rows != nullptr ? readMap(decoder, *rows, legend) : std::nullopt;
    PathSet paths;
    // Listed paths lay road, where no tower can stand, and on an open field the towers make the paths.
    if (level.routing == sim::Routing::Roads) {
        refuseCheckpoints(reader, members);
        paths = readPaths(decoder, members, rows, map ? &*map : nullptr);
    }
    level.placed = readPlaced(decoder, placed, map ? &*map : nullptr);
    if (level.routing == sim::Routing::Open) {
        paths = readOpenField(decoder, members, rows, map ? &*map : nullptr, level);
    }
    for (const sim::Path& path : paths.paths) {
        book.names.paths.add(path.name());
    }
    const Value* allow = members.take("allow");
    level.allow = allow != nullptr ? readAllow(decoder, *allow, book.rules) : book.allow;
    if (allow == nullptr && level.routing == sim::Routing::Roads) {
        std::erase_if(level.allow, [&](sim::TowerKindId kind) { return book.rules[kind].wall; });
    }
    level.challenges = readChallenges(decoder, members.take("challenges", 2));
    if (waves != nullptr) {
        level.waves = readWaves(decoder, *waves, book, paths);
    }
    if (map) {
        if (book.hero) {
            checkHero(reader, members.object(), *book.hero, *map, book.inherited.postsHero);
        }
        level.map = std::move(*map);
    }
    level.paths = std::move(paths.paths);
    level.ruleset = book.ruleset;
    level.rules = std::move(book.rules);
    level.hero = std::move(book.hero);
}

/// For errors that have no place in the level's own text.
LevelFile refusedWhole(LevelFile file, const Diagnostics& errors) {
    file.level.reset();
    file.diagnostics = errors;
    file.errors.clear();
    for (const Diagnostic& error : errors) {
        file.errors.push_back({error, error.file == printable(file.name)
                                          ? error.message
                                          : tr("in {}: {}", fileNameOf(error.file), error.message)});
    }
    return file;
}

/// Where the files that a level names are. A recording's level has none.
struct Surroundings {
    std::string folder;
    std::set<std::string> packFiles{};
};

LevelFile parse(std::string text, std::string name, const RuleSource& rules, const Surroundings* around) {
    LevelFile file{.name = std::move(name), .text = std::move(text)};
    if (file.text.size() > levelByteLimit) {
        const Diagnostic error = tooLarge(file.name, levelByteLimit);
        return refusedWhole(std::move(file), {error});
    }
    auto level = std::make_shared<sim::Level>();
    file.errors = readDocument(file.text, file.name, {FileKind::Level}, [&](Reader& reader, Members& members) {
        readLevel(reader, members, rules(reader, members), *level);
        file.format = reader.format();
        if (around != nullptr) {
            file.files = checkNamedFiles(reader, around->folder);
            file.files.insert(around->packFiles.begin(), around->packFiles.end());
            if (!file.files.empty()) {
                setFolder(*level, around->folder);
            }
        }
    });
    file.diagnostics = diagnosticsOf(file.errors);
    if (trimmed(level->name).empty()) {
        level->name = printable(stemOf(file.name));
    }
    if (file.diagnostics.empty()) {
        file.level = std::move(level);
    }
    return file;
}

LevelFile parseInPack(std::string text, std::string name, std::string_view packText, const std::string& packPath,
                      const Catalogue& catalogue) {
    const std::string listed = folderOf(name) == folderOf(packPath) ? name : truePath(name);
    Surroundings around{folderOf(packPath)};
    Diagnostics packErrors;
    const auto rules = [&](Reader& reader, Members& members) {
        Loaded<PackLayer> pack = packLayerFor(listed, members.object(), packText, packPath, catalogue);
        if (!pack) {
            packErrors = std::move(pack.diagnostics);
            throw Reader::Stop{};
        }
        around.packFiles = std::move(pack->files);
        return readRules(reader, members, catalogue, pack->book.inherited.level.pack.empty() ? nullptr : &pack->book);
    };
    LevelFile file = parse(std::move(text), std::move(name), rules, &around);
    return packErrors.empty() ? file : refusedWhole(std::move(file), packErrors);
}

} // namespace

LevelFile loadLevel(const std::string& path, const Catalogue& catalogue) {
    if (isPack(path)) {
        const Loaded<Pack> pack = loadPack(path);
        return refusedWhole({.name = path},
                            pack ? Diagnostics{fileError(path, tr("this is a pack; name one of its levels, such as {}",
                                                                  pack->pathOf(pack->levels[0])))}
                                 : pack.diagnostics);
    }
    if (const Failure failure = checkStaysInPack(path)) {
        return refusedWhole({.name = path}, {*failure});
    }
    auto text = readFile(path);
    return text ? parseLevel(std::move(*text), path, catalogue) : refusedWhole({.name = path}, text.diagnostics);
}

LevelFile parseLevel(std::string text, std::string name, const Catalogue& catalogue) {
    if (const std::optional<std::string> pack = packOf(name)) {
        const Loaded<std::string> inside = fileInside(folderOf(*pack), manifestName);
        const Loaded<std::string> packText = inside ? readFile(*inside) : inside;
        return packText ? parseInPack(std::move(text), std::move(name), *packText, *pack, catalogue)
                        : refusedWhole({.name = std::move(name), .text = std::move(text)}, packText.diagnostics);
    }
    const Surroundings around{folderOf(name)};
    return parse(
        std::move(text), std::move(name),
        [&](Reader& reader, Members& members) { return readRules(reader, members, catalogue); }, &around);
}

LevelFile parseLevelIn(std::string_view packText, std::string text, std::string name) {
    const std::string packPath = pathIn(folderOf(name), manifestName);
    return parseInPack(std::move(text), std::move(name), packText, packPath, builtInCatalogue());
}

LevelFile parseLevel(std::string text, std::string name, const Rulebook& resolved) {
    return parse(
        std::move(text), std::move(name),
        [&](Reader& /*reader*/, Members& members) {
            // The text's own changes are passed over, since the ruleset that they were made to may be another by now.
            for (const Value& member : members.object()) {
                members.take(member.key());
            }
            return resolved;
        },
        nullptr);
}

std::string starterLevel() {
    return std::string(starterText);
}

} // namespace waymark::io
