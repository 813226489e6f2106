// Changes to the list of levels in the text of a `pack.json`. A level is named by its file's name, less `.json`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace waymark::io {

/// In order of play, whether or not the text has errors.
std::vector<std::string> levelsListedIn(std::string_view pack);
/// It goes last, in the last region, and gets a stop on the map if the others have one.
std::string withLevelListed(std::string_view pack, std::string_view level);
/// Its stop goes too, and a region that it leaves empty.
std::string withoutLevel(std::string_view pack, std::string_view level);
/// Swaps a level with the next. Each takes the other's stop and region.
std::string withLevelsSwapped(std::string_view pack, std::size_t index);

/// The text of a pack of one level.
std::string packTextFor(std::string_view name, std::string_view author, std::string_view level);

} // namespace waymark::io
