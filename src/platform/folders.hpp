// Where the game's own files are, and the player's.
#pragma once

#include <string>

namespace waymark::platform {

/// The folder that holds assets, fonts and levels: share/waymark, beside the program in a build tree or a zip, and
/// beside its folder in an installed tree. Throws std::runtime_error if there is none.
std::string programDataFolder(const char* programName);

/// Where saves and the player's own levels go: `$XDG_DATA_HOME/waymark` on Linux, and `%APPDATA%\Waymark` on
/// Windows. It may not exist yet.
std::string userDataFolder();
std::string homeFolder();

/// Where files that are sent to the player land: `Downloads` in their home folder if there is one, or else that itself.
std::string downloadFolder();

/// A new, empty folder among the system's temporary ones, which goes with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::string& path() const { return path_; }

private:
    std::string path_;
};

} // namespace waymark::platform
