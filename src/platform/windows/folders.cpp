#include "platform/folders.hpp"

#include "platform/disk.hpp"
#include "platform/files.hpp"

#include <cstdlib>
#include <shlobj.h>

namespace waymark::platform {
namespace {

std::string knownFolder(const KNOWNFOLDERID& which) {
    wchar_t* found = nullptr;
    std::string folder =
        ::SHGetKnownFolderPath(which, KF_FLAG_CREATE, nullptr, &found) == S_OK ? disk::textOf(found) : ".";
    ::CoTaskMemFree(found);
    return folder;
}

} // namespace

std::string userDataFolder() {
    // The variable comes first, so that a player can keep their files with the game on a stick.
    const wchar_t* chosen = ::_wgetenv(L"APPDATA");
    return pathIn(chosen != nullptr ? disk::textOf(chosen) : knownFolder(FOLDERID_RoamingAppData), "Waymark");
}

std::string homeFolder() {
    return knownFolder(FOLDERID_Profile);
}

std::string downloadFolder() {
    return knownFolder(FOLDERID_Downloads);
}

} // namespace waymark::platform
