#include "client/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <stdexcept>

#ifdef WAYMARK_X11
#include <xcb/xcb.h>
#endif

namespace waymark::client {

bool hasDisplay() {
#ifdef WAYMARK_X11
    // Never closed, because an X server resets when its last client leaves, and would then turn SFML away.
    static xcb_connection_t* const connection = xcb_connect(nullptr, nullptr);
    return xcb_connection_has_error(connection) == 0;
#else
    return true;
#endif
}

std::string findDataFolder(const char* programName) {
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

SilencedStderr::SilencedStderr() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

SilencedStderr::~SilencedStderr() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

} // namespace waymark::client
