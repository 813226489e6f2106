// An author's files: levels with their pictures, sounds and packs. Each call that gives a text gives the new path.
#pragma once

#include "io/level/level_file.hpp"
#include "platform/files.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace waymark::io {

/// "Golem's Gate" gives `golems-gate.json`, or if that is taken, `golems-gate-2.json`.
std::string freePathIn(const std::string& folder, std::string_view name, std::string_view ending = ".json");

/// The name by which a level in a folder can use a picture or a sound. One from elsewhere is copied in.
platform::Loaded<std::string> importMedia(const std::string& source, const std::string& folder);

/// Writes a level's text to a new file, with the pictures and sounds that it names beside it.
[[nodiscard]] platform::Failure writeLevelCopy(const LevelFile& level, const std::string& path);
/// Likewise, under a free name. With the text of its pack, the whole pack goes into a new folder there.
platform::Loaded<std::string> copyLevelInto(const std::string& folder, std::string_view title, const LevelFile& level,
                                            const std::optional<std::string>& pack);
/// Makes a pack in a new folder inside `folder`, with a copy of a level, its plan and its baseline.
platform::Loaded<std::string> writePackRound(const LevelFile& level, const std::string& folder, std::string_view name,
                                             std::string_view title);

/// Changes its `name`, and its file's to match. In a pack the file keeps its own, since progress is kept by that.
platform::Loaded<std::string> renameLevel(const std::string& path, const std::string& name);
/// The copy joins the level's pack, if it has one.
platform::Loaded<std::string> duplicateLevel(const std::string& path);
/// With its plan, its baseline and its place in its pack. A pack's last level takes `pack.json` along.
[[nodiscard]] platform::Failure deleteLevel(const std::string& path);
/// Writes a new `.waypack` in a folder: of the level's pack, or else of the level alone.
platform::Loaded<std::string> exportLevel(const std::string& path, const std::string& folder);

} // namespace waymark::io
