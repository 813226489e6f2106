#include "io/overwrite.hpp"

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

} // namespace

Failure mayOverwrite(const std::string& path, FileKind kind) {
    if (!holdsData(path)) {
        return std::nullopt;
    }
    if (kindOfFile(path) != kind || (kind == FileKind::Other && mayBeBrokenJson(path))) {
        return fileError(path, "not overwritten, since it holds another kind of file; choose another name");
    }
    if (kind != FileKind::Other && isFromNewerRelease(path)) {
        return fileError(path, "not overwritten, since a newer release wrote it; choose another name");
    }
    return std::nullopt;
}

} // namespace waymark::io
