#include "io/edit/level_folder.hpp"

#include "io/edit/level_edit.hpp"
#include "io/edit/pack_edit.hpp"
#include "io/foundation.hpp"
#include "io/media/image.hpp"
#include "io/media/named_files.hpp"
#include "io/pack/bundle.hpp"
#include "io/pack/pack.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>

namespace waymark::io {
namespace {

/// The files that lie beside a level, and belong to it.
constexpr std::array<std::string_view, 2> companionRoles{"plan", "paths"};

Loaded<std::string> pathUnless(const Failure& failure, std::string path) {
    return failure ? Loaded<std::string>{{}, {*failure}} : Loaded<std::string>{std::move(path), {}};
}

std::string plainStemOf(std::string_view name) {
    constexpr std::size_t longestStem = 60;
    std::string stem;
    for (const char letter : folded(name)) {
        const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (stem.size() >= longestStem && startsCharacter(letter)) {
            break;
        }
        if (plain || static_cast<unsigned char>(letter) >= 0x80U) {
            stem += letter;
        } else if (letter != '\'' && !stem.empty() && !stem.ends_with('-')) {
            stem += '-';
        }
    }
    stem.erase(stem.find_last_not_of('-') + 1);
    // The first two would not be taken for levels. Levels travel, so the last is kept clear of on every system.
    const bool reserved = stem == "pack" || stem.ends_with("schema") || isDeviceName(stem);
    return stem.empty() ? "level" : reserved ? stem + "-1" : stem;
}

/// Passes over a file that is missing, which the level reports for itself, and one that is there already.
Failure copyInto(const std::string& to, const std::string& folder, const std::string& name) {
    const Loaded<std::string> source = fileInside(folder, name);
    if (!source) {
        return std::nullopt;
    }
    const Loaded<std::string> content = readFile(*source, mediaByteLimit);
    if (!content) {
        return content.diagnostics.front();
    }
    return readFile(to, mediaByteLimit).value == content.value ? std::nullopt : writeNewFile(to, *content);
}

Failure copyCompanions(const std::string& from, const std::string& to) {
    for (const std::string_view role : companionRoles) {
        if (Failure failure = copyInto(siblingOf(to, role), folderOf(from), fileNameOf(siblingOf(from, role)))) {
            return failure;
        }
    }
    return std::nullopt;
}

Loaded<std::string> editableLevelAt(const std::string& path) {
    Loaded<std::string> text = readFile(path);
    if (text && !isEditable(*text)) {
        return {{}, {fileError(path, tr("its text cannot be read as a level; mend that first"))}};
    }
    return text;
}

/// The text of the pack at a path, unless it cannot be changed.
Loaded<std::string> editablePackAt(const std::string& path) {
    Loaded<std::string> text = readFile(path);
    if (text && (Document(*text).error() || !Document(*text).root().is(JsonType::Object))) {
        return {{}, {fileError(path, tr("its text cannot be read as a pack; mend that first"))}};
    }
    return text;
}

Loaded<Bundle> bundleOfOne(const LevelFile& level) {
    const std::string key = plainStemOf(stemOf(level.name));
    Bundle bundle;
    bundle.files = {{std::string(manifestName), packTextFor(level.level->name, level.level->author, key)},
                    {key + ".json", level.text}};
    if (Loaded<std::string> plan = readFile(siblingOf(level.name, "plan"))) {
        bundle.files.emplace(key + ".plan.json", std::move(*plan));
    }
    for (const std::string& name : level.files) {
        const std::string path = pathIn(folderOf(level.name), name);
        Loaded<std::string> content = readFile(path, mediaByteLimit);
        if (const Failure failure = content ? checkWholeFile(path) : content.diagnostics.front()) {
            return {{}, {*failure}};
        }
        bundle.files.emplace(name, std::move(*content));
    }
    return {std::move(bundle), {}};
}

} // namespace

std::string freePathIn(const std::string& folder, std::string_view name, std::string_view ending) {
    const std::string start = pathIn(folder, plainStemOf(name));
    std::string path = start + std::string(ending);
    for (int number = 2; fileExists(path); ++number) {
        path = start + "-" + std::to_string(number) + std::string(ending);
    }
    return path;
}

Loaded<std::string> importMedia(const std::string& source, const std::string& folder) {
    const Loaded<std::string> content = readFile(source, mediaByteLimit);
    if (const Failure failure = content ? checkWholeFile(source) : content.diagnostics.front()) {
        return {{}, {*failure}};
    }
    const std::string home = pathIn(truePath(folder.empty() ? "." : folder), "");
    if (const std::string path = truePath(source); path.starts_with(home)) {
        return {path.substr(home.size()), {}};
    }
    const bool picture = hasEnding(source, ".png");
    const std::string start = (picture ? "art/" : "sound/") + plainStemOf(stemOf(source));
    for (int number = 1;; ++number) {
        const std::string name = start + (number > 1 ? "-" + std::to_string(number) : "") + (picture ? ".png" : ".ogg");
        const std::string path = pathIn(folder, name);
        if (!fileExists(path)) {
            return pathUnless(writeNewFile(path, *content), name);
        }
        if (readFile(path, mediaByteLimit).value == content.value) {
            return {name, {}};
        }
    }
}

Failure writeLevelCopy(const LevelFile& level, const std::string& path) {
    for (const std::string& name : level.files) {
        if (Failure failure = copyInto(pathIn(folderOf(path), name), folderOf(level.name), name)) {
            return failure;
        }
    }
    return writeNewFile(path, level.text);
}

Loaded<std::string> copyLevelInto(const std::string& folder, std::string_view title, const LevelFile& level,
                                  const std::optional<std::string>& pack) {
    const std::string from = folderOf(level.name);
    if (!pack) {
        // Where another picture has the name of one of its own, it needs a folder to itself.
        const bool clashes = std::ranges::any_of(level.files, [&](const std::string& name) {
            return fileExists(pathIn(folder, name)) && readFile(pathIn(folder, name), mediaByteLimit).value !=
                                                           readFile(pathIn(from, name), mediaByteLimit).value;
        });
        const std::string path = freePathIn(clashes ? freePathIn(folder, title, "") : folder, title);
        return pathUnless(writeLevelCopy(level, path), path);
    }
    const Loaded<Pack> outline = parsePack(*pack, from);
    const std::string to = freePathIn(folder, outline ? outline->name : title, "");
    const std::string path = pathIn(to, fileNameOf(level.name));
    Failure failure = writeNewFile(pathIn(to, manifestName), *pack);
    failure = failure ? failure : writeLevelCopy(level, path);
    for (const std::string& key : levelsListedIn(*pack)) {
        const std::string name = key + ".json";
        const Loaded<std::string> source = fileInside(from, name);
        const Loaded<std::string> text = source ? readFile(*source) : source;
        if (!failure && text && name != fileNameOf(path)) {
            failure = writeLevelCopy(parseLevelIn(*pack, *text, pathIn(from, name)), pathIn(to, name));
        }
        failure = failure ? failure : copyCompanions(pathIn(from, name), pathIn(to, name));
    }
    return pathUnless(failure, path);
}

Loaded<std::string> writePackRound(const LevelFile& level, const std::string& folder, std::string_view name,
                                   std::string_view title) {
    const std::string to = freePathIn(folder, name, "");
    const std::string path = freePathIn(to, title);
    Failure failure = writeLevelCopy(level, path);
    failure = failure ? failure : copyCompanions(level.name, path);
    const LevelSketch sketch = sketchOf(level.text);
    // The level's kinds may move to the pack, and need the ruleset that they are based on.
    const std::string pack = withSetting(packTextFor(name, sketch.author, stemOf(path)), "ruleset",
                                         sketch.ruleset == classicName ? "" : sketch.ruleset);
    failure = failure ? failure : writeNewFile(pathIn(to, manifestName), pack);
    return pathUnless(failure, path);
}

Loaded<std::string> renameLevel(const std::string& path, const std::string& name) {
    Loaded<std::string> text = editableLevelAt(path);
    if (!text) {
        return text;
    }
    Failure failure = writeFile(path, withSetting(*text, "name", name));
    if (failure || packOf(path) || stemOf(path) == plainStemOf(name)) {
        return pathUnless(failure, path);
    }
    const std::string to = freePathIn(folderOf(path), name);
    failure = moveFile(path, to);
    for (const std::string_view role : companionRoles) {
        if (!failure && fileExists(siblingOf(path, role)) && !fileExists(siblingOf(to, role))) {
            failure = moveFile(siblingOf(path, role), siblingOf(to, role));
        }
    }
    return pathUnless(failure, to);
}

Loaded<std::string> duplicateLevel(const std::string& path) {
    const std::optional<std::string> packPath = packOf(path);
    const Loaded<std::string> text = editableLevelAt(path);
    const Loaded<std::string> pack = packPath ? editablePackAt(*packPath) : text;
    if (!text || !pack) {
        return text ? pack : text;
    }
    const std::string old = sketchOf(*text).name;
    const std::string name = (trimmed(old).empty() ? stemOf(path) : old) + " copy";
    const std::string to = freePathIn(folderOf(packPath.value_or(path)), name);
    Failure failure = writeNewFile(to, withSetting(*text, "name", name));
    if (!failure && packPath) {
        failure = writeFile(*packPath, withLevelListed(*pack, stemOf(to)));
    }
    return pathUnless(failure, to);
}

Failure deleteLevel(const std::string& path) {
    if (const std::optional<std::string> packPath = packOf(path); packPath && folderOf(*packPath) == folderOf(path)) {
        const Loaded<std::string> pack = editablePackAt(*packPath);
        if (!pack) {
            return pack.diagnostics.front();
        }
        if (levelsListedIn(*pack).size() == 1) {
            removeAll(*packPath);
        } else if (Failure failure = writeFile(*packPath, withoutLevel(*pack, stemOf(path)))) {
            return failure;
        }
    }
    removeAll(path);
    if (fileExists(path)) {
        return fileError(path, tr("the file cannot be removed"));
    }
    for (const std::string_view role : companionRoles) {
        if (!isFolder(siblingOf(path, role))) {
            removeAll(siblingOf(path, role));
        }
    }
    return std::nullopt;
}

Loaded<std::string> exportLevel(const std::string& path, const std::string& folder) {
    Loaded<Bundle> bundle;
    std::string name;
    if (const std::optional<std::string> packPath = packOf(path)) {
        const Loaded<Pack> pack = loadPack(*packPath);
        bundle = pack ? bundleOf(*pack) : Loaded<Bundle>{{}, pack.diagnostics};
        name = pack ? pack->name : "";
    } else {
        const LevelFile level = loadLevel(path);
        bundle = level ? bundleOfOne(level) : Loaded<Bundle>{{}, level.diagnostics};
        name = level ? level.level->name : "";
    }
    const std::string to = freePathIn(folder, name, ".waypack");
    return bundle ? pathUnless(writeBundle(*bundle, to), to) : Loaded<std::string>{{}, bundle.diagnostics};
}

} // namespace waymark::io
