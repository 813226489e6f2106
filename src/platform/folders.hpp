// Where the game's own files are, and the player's.
#pragma once

#include <string>

namespace waymark::platform {

/// The folder that holds assets, fonts and levels: share/waymark, beside the program in a build tree and beside its
/// folder in an installed one. Throws std::runtime_error if there is none.
std::string programDataFolder(const char* programName);

/// Where saves and the player's own levels go: `$XDG_DATA_HOME/waymark` on Linux. It may not exist yet.
std::string userDataFolder();
std::string homeFolder();

/// Where files that are sent to the player land: `Downloads` in their home folder if there is one, or else that itself.
std::string downloadFolder();

} // namespace waymark::platform
