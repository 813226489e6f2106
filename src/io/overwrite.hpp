// Which files an output may replace.
#pragma once

#include "io/file_kind.hpp"

namespace waymark::io {

/// Refuses if a file of this kind cannot be written there, or would destroy one of another kind or from a newer
/// release. A replay and a save replace each other, but only one that loads. Ask before the work, so that none is lost.
[[nodiscard]] Failure mayOverwrite(const std::string& path, FileKind kind);

} // namespace waymark::io
