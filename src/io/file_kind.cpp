#include "io/file_kind.hpp"

#include "io/foundation.hpp"
#include "io/stored_file.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

bool mayBeLevel(const std::string& path) {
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
    auto files = filesIn(paths);
    if (!files) {
        return files;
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

FileKind kindOf(const Value& root) {
    const auto has = [&](std::string_view key) { return root.find(key) != nullptr; };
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
    if (!text) {
        return false;
    }
    const Document document(*text);
    const Value* format = document.root().find("format");
    return format != nullptr && format->number() > currentFormat;
}

} // namespace waymark::io
