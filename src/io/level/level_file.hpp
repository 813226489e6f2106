// The one way from a level's text to a Level. The game, the editor and the command line all come through here.
#pragma once

#include "io/foundation.hpp"
#include "io/rules/catalogue.hpp"
#include "sim/model/level.hpp"
#include "json/problem.hpp"

#include <memory>
#include <set>
#include <string>

namespace waymark::io {

struct LevelFile {
    std::string name; ///< The path, or what stands for it in diagnostics.
    std::string text;
    std::shared_ptr<const sim::Level> level; ///< Null if there are errors.
    Diagnostics diagnostics;                 ///< The errors, in file order.
    Problems errors{};                       ///< The same, with what the editor needs of each.
    int format = 1;                          ///< The lowest that holds the text, whatever its `format` leaves unsaid.
    std::set<std::string> files{};           ///< The pictures and sounds that it and its pack name, from its folder.

    explicit operator bool() const { return level != nullptr; }
};

LevelFile loadLevel(const std::string& path, const Catalogue& catalogue = builtInCatalogue());
/// A level with no `name` takes the stem of this one. Its pack, and the files that it names, are looked for beside it.
LevelFile parseLevel(std::string text, std::string name, const Catalogue& catalogue = builtInCatalogue());
/// Likewise, as a level of the pack that this text is the `pack.json` of, whatever the disk holds.
LevelFile parseLevelIn(std::string_view packText, std::string text, std::string name);

/// Its errors; or if it has none, warnings of what is legal but probably unmeant.
Problems problemsOf(const LevelFile& file);
inline Diagnostics diagnosticsOf(const LevelFile& file) {
    return diagnosticsOf(problemsOf(file));
}

/// The text of a commented level that plays, to start from.
std::string starterLevel();

} // namespace waymark::io
