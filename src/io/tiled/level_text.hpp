// A layout as the text of a new level, or written into that of an old one.
#pragma once

#include "io/level/level_file.hpp"
#include "io/tiled/layout.hpp"

namespace waymark::io::tiled {

/// With three starter waves.
std::string newLevelText(const std::string& title, const Layout& layout);

/// Keeps all that does not come from the map. The old text must be a JSON object, but need not load.
std::string updatedLevelText(const LevelFile& old, Layout& layout);

std::string withBackground(const std::string& text, const std::string& fileName);

} // namespace waymark::io::tiled
