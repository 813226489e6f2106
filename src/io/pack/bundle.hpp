// A pack as one file, and a new one to start from.
#pragma once

#include "io/pack/pack.hpp"

namespace waymark::io {

/// All that a pack needs, read and found whole.
struct Bundle {
    std::vector<LevelFile> levels;            ///< In order of play.
    std::map<std::string, std::string> files; ///< Contents, by name from the pack's folder.
    std::vector<std::string> leftOut;         ///< The names of the other files in that folder.
};

/// Takes `pack.json`, the levels with their plans and baselines, the pictures and sounds that they name, and any
/// README, LICENCE or CREDITS. Gives every error in them.
Loaded<Bundle> bundleOf(const Pack& pack);

/// What is wrong with each pack in or below these paths, beside what loading its levels tells.
Diagnostics packErrorsIn(const std::vector<std::string>& paths);

/// Replaces nothing but another pack.
[[nodiscard]] Failure writeBundle(const Bundle& bundle, const std::string& path);
/// Both of the above. Gives the errors, if nothing was written.
[[nodiscard]] Diagnostics writePack(const Pack& pack, const std::string& path);

/// Writes a commented pack that plays, named after the folder. It replaces no file.
[[nodiscard]] Failure writeStarterPack(const std::string& folder);

} // namespace waymark::io
