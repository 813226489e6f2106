#pragma once

#include "io/game_file.hpp"

namespace waymark::io {

/// Refuses if writing a file of this kind there would destroy one of another kind, or one from a newer release.
[[nodiscard]] Failure mayOverwrite(const std::string& path, FileKind kind);

} // namespace waymark::io
