#include "platform/folders.hpp"

#include <cstdlib>
#include <filesystem>
#include <fmt/format.h>
#include <string_view>

namespace waymark::platform {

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
    const std::string folder = homeFolder();
    return std::filesystem::is_directory(folder + "/Downloads") ? folder + "/Downloads" : folder;
}

} // namespace waymark::platform
