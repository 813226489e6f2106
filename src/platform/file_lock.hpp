// Taking turns with other processes. The system frees a lock however its holder ends, so none is ever stale.
#pragma once

#include <cstdint>
#include <string>

namespace waymark::platform {

class FileLock {
public:
    enum class IfTaken : std::uint8_t { Wait, GiveUp };

    /// Locks a file or a folder that exists. Waiting ends after two seconds, in case the holder is stopped.
    FileLock(const std::string& path, IfTaken ifTaken);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// Whether another holds it.
    bool taken() const { return taken_; }

private:
    std::intptr_t held_; ///< The system's descriptor or handle.
    bool taken_ = false;
};

} // namespace waymark::platform
