// Turns a map made in Tiled, as TMX or JSON, into the text of a level. docs/tiled.md says what is taken as the path.
#pragma once

#include "io/foundation.hpp"
#include "waymark/geometry.hpp"

#include <cstdint>
#include <functional>

namespace waymark::io::tiled {

struct ImportOptions {
    std::optional<std::string> layer{};     ///< Only layers or groups of this name are looked at.
    std::vector<std::uint32_t> roadTiles{}; ///< The ids of the tiles that are road; asks for a painted road.
    std::optional<Tile> spawn{};            ///< The end at which a painted road starts; asks for one too.
    bool reverse = false;
    bool open = false; ///< Asks for an open field.
    bool artwork = true;
};

struct Import {
    std::string level;              ///< It loads without errors, once its picture lies beside it.
    std::vector<std::string> notes; ///< What was taken as what, and what was left out.
};

/// Gives a template or a tileset that a map names.
using FileReader = std::function<Loaded<std::string>(const std::string& path, std::size_t byteLimit)>;

/// With no artwork, and without touching the disk.
Loaded<Import> importMap(std::string_view text, const std::string& name, const ImportOptions& options,
                         const FileReader& readBeside);

/// Writes a level, which must not exist, and its picture.
Loaded<Import> importFile(const std::string& mapPath, const std::string& levelPath, const ImportOptions& options);
/// Rewrites what a level has from its map, and keeps a copy of it as it was. Changes nothing if it would not load.
Loaded<Import> updateFile(const std::string& mapPath, const std::string& levelPath, const ImportOptions& options);

} // namespace waymark::io::tiled
