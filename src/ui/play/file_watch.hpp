// Notices when a file's content changes, however it was saved.
#pragma once

#include "platform/files.hpp"

#include <string>
#include <utility>

namespace waymark::ui {

class FileWatch {
public:
    FileWatch(std::string path, std::string content)
        : path_(std::move(path)), known_(std::move(content)), seen_(known_) {}

    const std::string& path() const { return path_; }

    /// True once for each change. It waits for two looks that agree, so as not to catch an editor halfway through a
    /// save. A file that is gone counts as empty.
    bool changed(double seconds) {
        constexpr double period = 0.25;
        waited_ += seconds;
        if (waited_ < period) {
            return false;
        }
        waited_ = 0;
        std::string now = platform::readFile(path_).value.value_or("");
        const bool settled = now == std::exchange(seen_, now);
        return settled && now != std::exchange(known_, now);
    }

private:
    std::string path_;
    std::string known_;
    std::string seen_;
    double waited_ = 0;
};

} // namespace waymark::ui
