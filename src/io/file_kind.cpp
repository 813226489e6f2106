#include "io/file_kind.hpp"

#include "io/foundation.hpp"
#include "io/pack/pack.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>

namespace waymark::io {
namespace {

/// In the order of FileKind. No format has yet changed the meaning of a key, so no kind has a migration.
constexpr auto fileFacts = std::to_array<FileFacts>({
    {"level", phrase("level")},
    {"plan", phrase("plan")},
    {"replay", phrase("replay")},
    {"save", phrase("save")},
    {"baseline", phrase("pathing baseline")},
    {"ruleset", phrase("ruleset")},
    {"campaign", phrase("campaign")},
    {"pack", phrase("pack")},
    {"progress", phrase("progress file")},
    {"settings", phrase("settings file")},
    {"other", phrase("file")},
});
static_assert(fileFacts.size() == static_cast<std::size_t>(FileKind::Other) + 1);

bool mayBeLevel(const std::string& path) {
    if (isManifest(path)) {
        return !loadPack(path);
    }
    // A pipe can be read only once, so it is left for the loader. So is a missing file, whatever its name.
    if (!holdsData(path)) {
        return !fileExists(path) || (!path.ends_with(".plan.json") && !path.ends_with(".paths.json"));
    }
    const auto start = readStart(path, megabyte);
    const FileKind kind = start ? kindOfText(*start) : FileKind::Other;
    const auto hasSuffix = [&](std::string_view suffix) { return path.ends_with(suffix); };
    return kind == FileKind::Level ||
           (kind == FileKind::Other &&
            std::ranges::none_of(std::array{".plan.json", ".paths.json", "schema.json"}, hasSuffix));
}

} // namespace

Loaded<std::vector<std::string>> levelsIn(const std::vector<std::string>& paths) {
    std::vector<std::string> places = paths;
    for (std::string& place : places) {
        place = isManifest(place) ? pathIn(folderOf(place), folderOf(place).empty() ? "." : "") : place;
    }
    auto files = filesIn(places);
    if (!files) {
        return files;
    }
    for (const std::string& file : std::vector(*files)) {
        if (const std::string pack = pathIn(folderOf(file), ""); isManifest(file)) {
            std::erase_if(*files, [&](const std::string& other) {
                return other != file && other.starts_with(pack) && !pack.empty() && leavesFolder(other, pack);
            });
        }
    }
    std::vector<std::string> levels;
    std::ranges::copy_if(*files, std::back_inserter(levels), mayBeLevel);
    if (levels.empty()) {
        return {
            {},
            {fileError(joined(paths, ", "), "no levels found; plans, baselines, replays and saves are passed over")}};
    }
    return {std::move(levels), {}};
}

const FileFacts& factsOf(FileKind kind) {
    return fileFacts.at(static_cast<std::size_t>(kind));
}

int statedFormat(const Value& root) {
    const Value* format = root.find("format");
    return format != nullptr ? static_cast<int>(std::clamp(format->number(), 1.0, 1e9)) : 1;
}

FileKind kindOf(const Value& root) {
    if (const Value* said = root.find("kind")) {
        const auto found =
            std::ranges::find_if(fileFacts, [&](const FileFacts& facts) { return sameName(facts.word, said->text()); });
        if (found != fileFacts.end()) {
            return static_cast<FileKind>(found - fileFacts.begin());
        }
    }
    const auto has = [&](std::string_view key) { return root.find(key) != nullptr; };
    // A progress file has "levels" too, but they are objects.
    const Value* firstLevel = has("levels") ? root.find("levels")->item(0) : nullptr;
    if (!has("waves") && ((firstLevel != nullptr && firstLevel->is(JsonType::String)) ||
                          (has("map") && (has("levels") || has("regions"))))) {
        return FileKind::Pack;
    }
    if (has("map") || has("waves")) {
        return FileKind::Level;
    }
    if (has("simulation")) {
        return has("snapshot") ? FileKind::Save : FileKind::Replay;
    }
    if (has("trips")) {
        return FileKind::Baseline;
    }
    return has("commands") || has("expect") ? FileKind::Plan : FileKind::Other;
}

FileKind kindOfText(std::string_view text) {
    return kindOf(Document(text).root());
}

FileKind kindOfFile(const std::string& path) {
    if (path.ends_with(".paths.json")) {
        return FileKind::Baseline;
    }
    const auto text = readFile(path, gameByteLimit);
    const FileKind kind = text ? kindOfText(*text) : FileKind::Other;
    return kind == FileKind::Other && path.ends_with(".plan.json") ? FileKind::Plan : kind;
}

bool isReplayOrSave(const std::string& path) {
    const FileKind kind = kindOfFile(path);
    return kind == FileKind::Replay || kind == FileKind::Save;
}

bool isFromNewerRelease(const std::string& path) {
    const auto text = readFile(path, gameByteLimit);
    return text && statedFormat(Document(*text).root()) > newestFormat;
}

} // namespace waymark::io
