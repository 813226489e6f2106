#include "ui/editor/spare_copy.hpp"

#include <fmt/format.h>

#include <random>
#include <utility>

namespace waymark::ui {
namespace {

constexpr std::string_view spareTextName = "/level.json";
constexpr const char* sparePathName = "/path";
constexpr const char* spareOnDiskName = "/on-disk";
constexpr const char* sparePackName = "/pack";

platform::Failure writeOrRemove(const std::string& path, const std::optional<std::string>& content) {
    if (content) {
        return platform::writeFile(path, *content);
    }
    platform::removeAll(path);
    return std::nullopt;
}

} // namespace

SpareCopy::SpareCopy(const std::string& userFolder) {
    std::random_device chance;
    folder_ = fmt::format("{}/recovery/{:08x}{:08x}", userFolder, chance(), chance());
}

std::vector<SpareCopy> SpareCopy::leftBehind(const std::string& userFolder) {
    std::vector<SpareCopy> found;
    const auto texts = platform::jsonFilesBelow(userFolder + "/recovery");
    for (const std::string& path : platform::newestFirst(texts.value.value_or(std::vector<std::string>{}))) {
        const std::string folder = path.substr(0, path.rfind('/'));
        if (path != folder + std::string(spareTextName) || folder == userFolder + "/recovery") {
            continue;
        }
        SpareCopy copy;
        copy.folder_ = folder;
        copy.lock_ = std::make_unique<platform::FileLock>(folder, platform::FileLock::IfTaken::GiveUp);
        platform::Loaded<std::string> text = platform::readFile(path, platform::gameByteLimit);
        if (!copy.lock_->taken() && text) {
            copy.work_ = {std::move(*text), platform::readFile(folder + sparePathName).value,
                          platform::readFile(folder + spareOnDiskName).value,
                          platform::readFile(folder + sparePackName).value};
            found.push_back(std::move(copy));
        }
    }
    return found;
}

platform::Failure SpareCopy::keep(UnsavedWork work) {
    if (work == work_) {
        return std::nullopt;
    }
    if (!lock_) {
        if (platform::Failure failure = platform::makeFolder(folder_)) {
            return failure;
        }
        lock_ = std::make_unique<platform::FileLock>(folder_, platform::FileLock::IfTaken::Wait);
    }
    // The text goes last, since it is what marks the folder as a copy.
    platform::Failure failure;
    if (!work_ || work_->path != work.path || work_->onDisk != work.onDisk) {
        failure = writeOrRemove(folder_ + sparePathName, work.path);
        failure = failure ? failure : writeOrRemove(folder_ + spareOnDiskName, work.onDisk);
    }
    failure = failure ? failure : writeOrRemove(folder_ + sparePackName, work.pack);
    failure = failure ? failure : platform::writeFile(folder_ + std::string(spareTextName), work.text);
    if (!failure) {
        work_ = std::move(work);
    }
    return failure;
}

void SpareCopy::discard() {
    if (lock_) {
        platform::removeAll(folder_);
    }
    lock_.reset();
    work_.reset();
}

} // namespace waymark::ui
