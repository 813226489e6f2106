#include "platform/folders.hpp"

#include "platform/disk.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>
#include <random>
#include <stdexcept>

namespace waymark::platform {

std::string programDataFolder(const char* programName) {
    const std::string home = folderOf(disk::textOf(disk::runningProgram(programName)));
    const std::string beside = pathIn(home, "share/waymark");
    const std::string installed = pathIn(folderOf(home), "share/waymark");
    for (const std::string& folder : {beside, installed}) {
        if (isFolder(folder + "/assets")) {
            return folder;
        }
    }
    throw std::runtime_error(
        fmt::format("the game's files are missing: they belong in {}. If it came in a zip, unpack all of that first",
                    fileNameOf(home) == "bin" ? installed : beside));
}

ScratchFolder::ScratchFolder() {
    std::random_device chance;
    path_ = pathIn(disk::textOf(disk::resolved(std::filesystem::temp_directory_path())),
                   fmt::format("waymark-{:08x}{:08x}", chance(), chance()));
    if (!std::filesystem::create_directory(disk::pathOf(path_))) {
        throw std::runtime_error("cannot make " + path_);
    }
}

ScratchFolder::~ScratchFolder() {
    removeAll(path_);
}

} // namespace waymark::platform
