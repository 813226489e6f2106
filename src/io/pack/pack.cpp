#include "io/pack/pack.hpp"

#include "io/language/phrasebook.hpp"
#include "io/level/level_fields.hpp"
#include "io/media/named_files.hpp"
#include "io/stored_file.hpp"
#include "platform/archive.hpp"
#include "sim/model/mix.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace waymark::io {
namespace {

/// The keys that tell of the pack alone. Any other is for its levels.
constexpr auto ownKeys = wordList("$schema", "format", "kind", "name", "description", "levels", "regions", "map",
                                  "stops", "open", "upgrades", "translations", "fonts");

std::string levelKeyOf(std::string_view listed) {
    listed = trimmed(listed);
    listed.remove_prefix(listed.starts_with("./") ? 2 : 0);
    return std::string(listed.ends_with(".json") ? listed.substr(0, listed.rfind('.')) : listed);
}

std::string packIdOf(std::string_view name, std::string_view author) {
    constexpr std::size_t longestStart = 40;
    std::uint64_t hash = 0;
    for (const char byte : folded(name) + '\n' + folded(author)) {
        hash = sim::mix(hash, static_cast<unsigned char>(byte));
    }
    std::string start;
    for (const char letter : folded(name).substr(0, longestStart) + ' ') {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            start += letter;
        } else if (!start.empty() && !start.ends_with('-')) {
            start += '-';
        }
    }
    return fmt::format("{}{:08x}", start, hash >> 32U);
}

/// Reads the keys that tell of the pack alone.
class ManifestReader {
public:
    /// With `thorough`, each level's file must be there.
    ManifestReader(Decoder& decoder, Pack& pack, bool thorough)
        : decoder_(decoder), reader_(decoder.reader()), pack_(pack), thorough_(thorough) {}

    void read(Members& members) {
        const Value* regions = members.take("regions");
        const Value* levels = regions != nullptr ? members.take("levels") : members.need("levels");
        if (levels != nullptr) {
            pack_.levels = readLevels(*levels, true);
        }
        if (regions != nullptr && reader_.expect(*regions, JsonType::Array)) {
            for (const Value& region : *regions) {
                readRegion(region, levels == nullptr);
            }
        }
        if (const Value* list = levels != nullptr ? levels : regions; list != nullptr && list->size() == 0) {
            reader_.mismatch(*list, tr("a list of one or more"));
        }
        if (const Value* map = members.take("map")) {
            decoder_.read(*map, pack_.map, pngFile);
        }
        if (const Value* translations = members.take("translations")) {
            decoder_.read(*translations, pack_.translations, catalogueFile);
        }
        if (const Value* fonts = members.take("fonts")) {
            decoder_.read(*fonts, pack_.fonts, fontFile);
        }
        if (const Value* open = members.take("open")) {
            decoder_.read(*open, pack_.open, allowed::none);
        }
        if (const Value* perks = members.take("upgrades");
            perks != nullptr && reader_.expect(*perks, JsonType::Array)) {
            for (const Value& perk : *perks) {
                readPerk(perk);
            }
        }
        if (const Value* stops = members.take("stops")) {
            const std::size_t before = reader_.errorCount();
            decoder_.read(*stops, pack_.stops, allowed::share);
            if (reader_.errorCount() == before && pack_.stops.size() != pack_.levels.size()) {
                reader_.mismatch(*stops, tr("a list of {}, with a place for each level", pack_.levels.size()));
            }
        }
    }

private:
    /// `brings` is false for a list that only picks among the pack's levels.
    std::vector<std::string> readLevels(const Value& list, bool brings) {
        std::vector<std::string> keys;
        if (!reader_.expect(list, JsonType::Array)) {
            return keys;
        }
        if (list.size() + (brings ? pack_.levels.size() : 0) > packLevelLimit) {
            reader_.refuse(list.start(), tr("there are more levels than the limit of {}", packLevelLimit));
        }
        for (const Value& item : list) {
            if (!reader_.expect(item, JsonType::String)) {
                continue;
            }
            const std::string key = levelKeyOf(item.text());
            const bool known = std::ranges::count(pack_.levels, key) > 0;
            if (std::ranges::count(keys, key) > 0 || (brings ? known : pack_.regionOf(key) != nullptr)) {
                reader_.error(item, tr("{} is listed twice; remove one", cited(key)));
            } else if (brings) {
                checkLevel(item, key);
            } else if (!known) {
                reader_.error(item, tr(R"({} is not in the pack's "levels"; add it there)", cited(key)));
            }
            keys.push_back(key);
        }
        return keys;
    }

    void checkLevel(const Value& item, const std::string& key) {
        const std::string file = key + ".json";
        if (!inwardName(key)) {
            reader_.error(item, tr("{} leads outside the pack; put the level beside pack.json", cited(key)));
        } else if (key.empty() || key.starts_with('.') || key.find_first_of("/\\") != std::string::npos ||
                   printable(key) != key || file == manifestName || key.ends_with(".plan") || key.ends_with(".paths")) {
            reader_.error(item,
                          tr(R"({} cannot be a level; put NAME.json beside pack.json, and list "NAME")", cited(key)));
        } else if (thorough_) {
            const Loaded<std::string> path = fileInside(pack_.folder, file);
            if (const Failure failure = path ? checkStaysInPack(*path) : path.diagnostics.front()) {
                reader_.error(item, failure->message);
            }
        }
    }

    void readPerk(const Value& value) {
        sim::Perk perk;
        if (pack_.perks.size() == perkLimit) {
            reader_.refuse(value.start(), tr("there are more upgrades than the limit of {}", perkLimit));
        }
        if (!decoder_.readNew(value, perk)) {
            return;
        }
        if (std::ranges::count(pack_.perks, perk.name, &sim::Perk::name) > 0) {
            reader_.error(*value.find("name"),
                          tr("there is an upgrade named {} already; rename one", cited(perk.name)));
        }
        perk.title = trimmed(perk.title).empty() ? value.find("name")->text() : perk.title;
        pack_.perks.push_back(std::move(perk));
    }

    void readRegion(const Value& value, bool brings) {
        Members members(reader_, value);
        PackRegion region;
        if (const Value* name = members.need("name")) {
            decoder_.read(*name, region.name, sim::Range{0, 100});
        }
        if (const Value* look = members.take("region")) {
            decoder_.read(*look, region.region, allowed::none);
        }
        if (const Value* levels = members.need("levels")) {
            region.levels = readLevels(*levels, brings);
            if (levels->is(JsonType::Array) && levels->size() == 0) {
                reader_.mismatch(*levels, tr("a list of one or more"));
            }
        }
        members.finish();
        if (brings) {
            pack_.levels.insert(pack_.levels.end(), region.levels.begin(), region.levels.end());
        }
        pack_.regions.push_back(std::move(region));
    }

    Decoder& decoder_;
    Reader& reader_;
    Pack& pack_;
    bool thorough_;
};

struct PackReading {
    Pack pack;
    Rulebook book{};
    bool gives = false; ///< It has a key for its levels.
    Problems errors{};
};

PackReading readPack(std::string text, const std::string& folder, const Catalogue& catalogue, const Value* level) {
    PackReading reading{.pack = {.folder = folder, .text = std::move(text)}};
    Pack& pack = reading.pack;
    sim::Level& plain = reading.book.inherited.level;
    const Value* ruleset = level != nullptr ? level->find("ruleset") : nullptr;
    const auto read = [&](Reader& reader, Members& members) {
        reading.book =
            readPackRules(reader, members, catalogue, ruleset != nullptr ? catalogue.find(ruleset->text()) : nullptr);
        Decoder decoder(reader, reading.book.names);
        decoder.readFields(members, plain);
        ManifestReader(decoder, pack, level == nullptr).read(members);
        pack.files = checkNamedFiles(reader, folder);
        for (const Value& member : members.object()) {
            reading.gives |= std::ranges::none_of(ownKeys, [&](std::string_view key) { return member.hasKey(key); });
        }
    };
    reading.errors = readDocument(pack.text, pathIn(folder, manifestName), {FileKind::Pack}, read);
    pack.name = printable(trimmed(std::exchange(plain.name, "")));
    if (pack.name.empty()) {
        pack.name = printable(stemOf(folderOf(truePath(pathIn(folder, manifestName)))));
    }
    pack.description = std::exchange(plain.description, "");
    pack.author = plain.author;
    pack.music = plain.music;
    pack.id = packIdOf(pack.name, pack.author);
    return reading;
}

Loaded<Pack> withPhrasebooks(Loaded<Pack> pack) {
    Diagnostics errors;
    for (const std::string& name : pack ? pack->translations : std::vector<std::string>{}) {
        Loaded<Phrasebook> book = loadPhrasebook(pathIn(pack->folder, inwardName(name).value_or("")));
        if (book) {
            pack->phrasebooks.push_back(std::make_shared<const Phrasebook>(std::move(*book)));
        }
        errors.insert(errors.end(), book.diagnostics.begin(), book.diagnostics.end());
    }
    return errors.empty() ? std::move(pack) : Loaded<Pack>{{}, std::move(errors)};
}

bool listsLevel(const Value& holder, const std::string& key) {
    const Value* levels = holder.find("levels");
    bool found = false;
    for (const Value& item : levels != nullptr ? *levels : holder) {
        found = found || (levels != nullptr && levelKeyOf(item.text()) == key);
    }
    return found;
}

std::optional<std::string> packBeside(const std::string& levelPath) {
    const std::string path = pathIn(folderOf(levelPath), manifestName);
    if (!levelPath.ends_with(".json") || fileNameOf(levelPath) == manifestName || !isManifest(path)) {
        return std::nullopt;
    }
    const std::string key = stemOf(levelPath);
    const std::string text = fileInside(folderOf(path), manifestName) ? readFile(path).value.value_or("") : "";
    const Document document(text);
    bool listed = document.error() || listsLevel(document.root(), key);
    if (const Value* regions = listed ? nullptr : document.root().find("regions")) {
        for (const Value& region : *regions) {
            listed = listed || listsLevel(region, key);
        }
    }
    return listed ? std::optional(path) : std::nullopt;
}

} // namespace

const PackRegion* Pack::regionOf(std::string_view level) const {
    const auto found = std::ranges::find_if(
        regions, [&](const PackRegion& region) { return std::ranges::count(region.levels, level) > 0; });
    return found != regions.end() ? &*found : nullptr;
}

bool isManifest(const std::string& path) {
    if (fileNameOf(path) != manifestName || !fileExists(path)) {
        return false;
    }
    const std::string text =
        fileInside(folderOf(path), manifestName) ? readStart(path, megabyte).value.value_or("") : "";
    const FileKind kind = kindOfText(text);
    return kind == FileKind::Pack || kind == FileKind::Other;
}

bool isPack(const std::string& path) {
    return isArchive(path) || isManifest(path) || isManifest(pathIn(path, manifestName));
}

Loaded<Pack> loadPack(const std::string& path) {
    const std::string folder = fileNameOf(path) == manifestName ? folderOf(path) : path;
    if (isArchive(folder)) {
        if (const auto contents = contentsOfArchive(folder); !contents) {
            return {{}, contents.diagnostics};
        }
    } else if (!fileExists(pathIn(folder, manifestName))) {
        return {
            {},
            {fileError(path, fileExists(path) ? tr("this is no pack: that is a folder with a pack.json, or a .waypack")
                                              : tr("there is no such file or folder"))}};
    }
    const Loaded<std::string> manifest = fileInside(folder, manifestName);
    Loaded<std::string> text = manifest ? readFile(*manifest) : manifest;
    return text ? withPhrasebooks(parsePack(std::move(*text), folder)) : Loaded<Pack>{{}, text.diagnostics};
}

Loaded<Pack> parsePack(std::string text, const std::string& folder) {
    PackReading reading = readPack(std::move(text), folder, builtInCatalogue(), nullptr);
    return loadedUnless(reading.errors, std::move(reading.pack));
}

std::optional<std::string> packOf(const std::string& levelPath) {
    const std::optional<std::string> beside = packBeside(levelPath);
    return beside ? beside : packBeside(truePath(levelPath));
}

Loaded<PackLayer> packLayerFor(const std::string& levelPath, const Value& level, std::string_view packText,
                               const std::string& packPath, const Catalogue& catalogue) {
    PackReading reading = readPack(std::string(packText), folderOf(packPath), catalogue, &level);
    sim::Level& plain = reading.book.inherited.level;
    const PackRegion* region = reading.pack.regionOf(stemOf(levelPath));
    if (region != nullptr && region->region && level.find("region") == nullptr) {
        reading.gives = reading.gives || plain.region != *region->region;
        plain.region = *region->region;
    }
    plain.pack = reading.gives ? reading.pack.id : "";
    return loadedUnless(reading.errors, PackLayer{std::move(reading.book), std::move(reading.pack.files)});
}

Failure checkStaysInPack(const std::string& levelPath) {
    const std::string folder = folderOf(levelPath);
    if (!isManifest(pathIn(folder, manifestName))) {
        return std::nullopt;
    }
    for (const std::string& path : {levelPath, siblingOf(levelPath, "plan"), siblingOf(levelPath, "paths")}) {
        if (leavesFolder(path, folder) || isStream(path)) {
            return fileError(path, tr("{} is a link that leads outside the pack, or no plain file; put the "
                                      "file itself in its place",
                                      cited(fileNameOf(path))));
        }
    }
    return std::nullopt;
}

} // namespace waymark::io
