#include "io/overwrite.hpp"

#include "io/game/game_file.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

/// A level whose syntax fails early is of no known kind, so only its name tells it from a log or a report.
bool mayBeBrokenJson(const std::string& path) {
    constexpr std::string_view logStart = R"({"tick")";
    if (!path.ends_with(".json")) {
        return false;
    }
    const std::string start = readStart(path, logStart.size()).value.value_or("");
    return !start.starts_with(logStart) && !start.starts_with('<');
}

Failure mayReplace(const std::string& path, FileKind kind) {
    if (kind == FileKind::Replay || kind == FileKind::Save) {
        const auto old = loadGame(path);
        return old ? Failure{}
                   : fileError(path, tr("not overwritten; move it away or choose another name. It is no replay or save "
                                        "that this release can read: {}",
                                        old.diagnostics.front().message));
    }
    if (kindOfFile(path) != kind || (kind == FileKind::Other && mayBeBrokenJson(path))) {
        return fileError(path, tr("not overwritten, since it holds another kind of file; choose another name"));
    }
    if (kind != FileKind::Other && isFromNewerRelease(path)) {
        return fileError(path, tr("not overwritten, since a newer release wrote it; choose another name"));
    }
    return std::nullopt;
}

} // namespace

Failure mayOverwrite(const std::string& path, FileKind kind) {
    const Failure refusal = holdsData(path) && !isStream(path) ? mayReplace(path, kind) : std::nullopt;
    return refusal ? refusal : mayWrite(path);
}

} // namespace waymark::io
