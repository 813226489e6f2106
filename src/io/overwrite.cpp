#include "io/overwrite.hpp"

namespace waymark::io {

Failure mayOverwrite(const std::string& path, FileKind kind) {
    if (!holdsData(path)) {
        return std::nullopt;
    }
    if (kindOfFile(path) != kind) {
        return fileError(path, "not overwritten, since it holds another kind of file; choose another name");
    }
    if (kind != FileKind::Other && isFromNewerRelease(path)) {
        return fileError(path, "not overwritten, since a newer release wrote it; choose another name");
    }
    return std::nullopt;
}

} // namespace waymark::io
