#include "io/pack/bundle.hpp"

#include "io/embedded.hpp"
#include "io/media/image.hpp"
#include "io/media/named_files.hpp"
#include "platform/archive.hpp"
#include "json/json_edit.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

bool isNotice(const std::string& name) {
    const std::string stem = folded(stemOf(name));
    return name.find('/') == std::string::npos &&
           (stem == "readme" || stem == "licence" || stem == "license" || stem == "credits");
}

/// Reads the named files into the bundle, for as long as they keep within the limits.
Failure gather(const Pack& pack, const std::set<std::string>& names, Bundle& bundle) {
    if (names.size() > archiveEntryLimit) {
        return fileError(pack.folder,
                         tr("the pack has {} files, past the limit of {}", names.size(), archiveEntryLimit));
    }
    std::size_t total = 0;
    for (const std::string& name : names) {
        const Loaded<std::string> path = fileInside(pack.folder, name);
        Loaded<std::string> content = path ? readFile(*path, mediaByteLimit) : path;
        if (!content) {
            return content.diagnostics.front();
        }
        total += content->size();
        if (total > archiveByteLimit) {
            return fileError(pack.folder,
                             tr("the pack is larger than the limit of {} MB", archiveByteLimit / megabyte));
        }
        bundle.files.emplace(name, std::move(*content));
    }
    return std::nullopt;
}

/// Each level may have rules of its own, so only all of them together can tell that an upgrade is for no tower.
void checkPerks(const Pack& pack, const std::vector<LevelFile>& levels, Diagnostics& errors) {
    std::set<std::string_view> towers;
    for (const LevelFile& file : levels) {
        for (const sim::TowerKindId kind : file.level->allow) {
            towers.insert(file.level->rules[kind].name);
        }
    }
    const std::vector<std::string_view> known(towers.begin(), towers.end());
    for (const sim::Perk& perk : pack.perks) {
        if (!towers.contains(perk.tower)) {
            errors.push_back(fileError(pathIn(pack.folder, manifestName),
                                       tr("the upgrade {} is for {}, which no level offers; {}", cited(perk.name),
                                          cited(perk.tower), adviceOn(perk.tower, known))));
        }
    }
}

} // namespace

Loaded<Bundle> bundleOf(const Pack& pack) {
    Bundle bundle;
    Diagnostics errors;
    std::set<std::string> names = pack.files;
    for (const std::string& key : pack.levels) {
        const LevelFile& level = bundle.levels.emplace_back(loadLevel(pack.pathOf(key)));
        errors.insert(errors.end(), level.diagnostics.begin(), level.diagnostics.end());
        names.insert(level.files.begin(), level.files.end());
    }
    if (errors.empty()) {
        checkPerks(pack, bundle.levels, errors);
    }
    for (const std::string& name : names) {
        if (const Failure failure = errors.empty() ? checkWholeFile(pathIn(pack.folder, name)) : std::nullopt) {
            errors.push_back(*failure);
        }
    }
    const std::string folder = pathIn(pack.folder.empty() ? "." : pack.folder, "");
    const auto present = filesBelow(isArchive(pack.folder) ? pack.folder : folder);
    errors.insert(errors.end(), present.diagnostics.begin(), present.diagnostics.end());
    if (!errors.empty()) {
        return {{}, std::move(errors)};
    }
    names.emplace(manifestName);
    for (const std::string& path : *present) {
        const std::string name = path.substr(folder.size());
        const auto belongsTo = [&](const std::string& key) {
            return name == key + ".json" || (name.starts_with(key + ".") && name.ends_with(".plan.json")) ||
                   name == key + ".paths.json";
        };
        if ((isNotice(name) || std::ranges::any_of(pack.levels, belongsTo)) && holdsData(path)) {
            names.insert(name);
        } else if (!names.contains(name)) {
            bundle.leftOut.push_back(name);
        }
    }
    if (const Failure failure = gather(pack, names, bundle)) {
        return {{}, {*failure}};
    }
    return {std::move(bundle), {}};
}

Diagnostics packErrorsIn(const std::vector<std::string>& paths) {
    Diagnostics errors;
    for (const std::string& file : filesIn(paths).value.value_or(std::vector<std::string>{})) {
        if (!isManifest(file)) {
            continue;
        }
        const Loaded<Pack> pack = loadPack(file);
        const bool levelsLoad = pack && std::ranges::all_of(pack->levels, [&](const std::string& key) {
                                    return static_cast<bool>(loadLevel(pack->pathOf(key)));
                                });
        const Diagnostics own = levelsLoad ? bundleOf(*pack).diagnostics : pack.diagnostics;
        errors.insert(errors.end(), own.begin(), own.end());
    }
    return errors;
}

Failure writeBundle(const Bundle& bundle, const std::string& path) {
    if (!hasEnding(path, archiveEnding)) {
        return fileError(path, tr("a pack's file ends in .waypack; choose such a name"));
    }
    if (holdsData(path) && !contentsOfArchive(path)) {
        return fileError(path, tr("not overwritten, since it holds no pack; choose another name"));
    }
    const Loaded<std::string> bytes = archiveOf(bundle.files, path);
    return bytes ? writeFile(path, *bytes) : bytes.diagnostics.front();
}

Diagnostics writePack(const Pack& pack, const std::string& path) {
    const Loaded<Bundle> bundle = bundleOf(pack);
    const Failure failure = bundle ? writeBundle(*bundle, path) : std::nullopt;
    return failure ? Diagnostics{*failure} : bundle.diagnostics;
}

Failure writeStarterPack(const std::string& folder) {
    const auto pathOf = [&](const EmbeddedFile& file) { return pathIn(folder, std::string(file.name) + ".json"); };
    for (const EmbeddedFile& file : embeddedStarterPack()) {
        if (fileExists(pathOf(file))) {
            return fileError(pathOf(file),
                             tr("the file already exists, and nothing was written; choose another folder"));
        }
    }
    for (const EmbeddedFile& file : embeddedStarterPack()) {
        JsonEdit edit(file.text);
        if (fileNameOf(pathOf(file)) == manifestName) {
            edit.set(edit.root(), "name", jsonString(printable(fileNameOf(folderOf(truePath(pathOf(file)))))));
        }
        if (Failure failure = writeNewFile(pathOf(file), edit.result())) {
            return failure;
        }
    }
    return std::nullopt;
}

} // namespace waymark::io
