// The pictures, sounds, fonts and translations that a level or a pack names.
#pragma once

#include "io/foundation.hpp"
#include "io/tables.hpp"
#include "sim/model/level.hpp"
#include "json/reader.hpp"

#include <set>

namespace waymark::io {

/// In all the pictures that one file names.
inline constexpr std::int64_t pixelLimit = 100'000'000;

inline constexpr FileName catalogueFile{{}, ".po"};
inline constexpr FileName fontFile{{}, ".ttf"}; ///< Or `.otf`.

/// Looks for each file that the reader has met, and at its first bytes. Gives their names from the folder.
std::set<std::string> checkNamedFiles(Reader& reader, const std::string& folder);

/// Reads all of a picture or a sound, as the above does not.
[[nodiscard]] Failure checkWholeFile(const std::string& path);

/// Tells a level and its kinds where the files that they name are.
void setFolder(sim::Level& level, const std::string& folder);

} // namespace waymark::io
