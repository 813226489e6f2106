#include "platform/folders.hpp"

#include <cstdlib>
#include <filesystem>
#include <fmt/format.h>
#include <stdexcept>
#include <string_view>

namespace waymark::platform {

std::string programDataFolder(const char* programName) {
    namespace fs = std::filesystem;
    const fs::path self = "/proc/self/exe";
    const fs::path home = fs::weakly_canonical(fs::exists(self) ? self : fs::absolute(programName)).parent_path();
    const fs::path installed = home.parent_path() / "share/waymark";
    for (const fs::path& folder : {home / "share/waymark", installed}) {
        if (fs::is_directory(folder / "assets")) {
            return folder.string();
        }
    }
    throw std::runtime_error("the game's files are missing: they belong in " + installed.string());
}

std::string userDataFolder() {
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && data[0] == '/') {
        return fmt::format("{}/waymark", data);
    }

#ifdef __APPLE__
    constexpr std::string_view below = "Library/Application Support";
#else
    constexpr std::string_view below = ".local/share";
#endif
    return fmt::format("{}/{}/waymark", homeFolder(), below);
}

std::string homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && home[0] != '\0' ? home : ".";
}

std::string downloadFolder() {
    const char* home = std::getenv("HOME");
    const std::string folder = home != nullptr && *home != '\0' ? home : ".";
    return std::filesystem::is_directory(folder + "/Downloads") ? folder + "/Downloads" : folder;
}

} // namespace waymark::platform
