// Windows cannot lock a folder. The lock is an object named after it, which lasts as long as its one handle.
#include "platform/file_lock.hpp"

#include "platform/clock.hpp"
#include "platform/disk.hpp"

#include <algorithm>
#include <windows.h>

namespace waymark::platform {

FileLock::FileLock(const std::string& path, IfTaken ifTaken) : held_(0) {
    constexpr std::size_t longestName = 200;
    const std::string place = disk::textOf(disk::resolved(disk::pathOf(path)));
    const disk::Path name =
        disk::pathOf("Global\\waymark:" + place.substr(place.size() - std::min(place.size(), longestName)));
    for (const Stopwatch waited;; ::Sleep(1)) {
        HANDLE object = ::CreateEventW(nullptr, FALSE, FALSE, name.c_str());
        if (object == nullptr || ::GetLastError() != ERROR_ALREADY_EXISTS) {
            held_ = reinterpret_cast<std::intptr_t>(object);
            return;
        }
        ::CloseHandle(object);
        if (ifTaken == IfTaken::GiveUp || waited.seconds() > 2) {
            taken_ = true;
            return;
        }
    }
}

FileLock::~FileLock() {
    if (held_ != 0) {
        ::CloseHandle(reinterpret_cast<HANDLE>(held_));
    }
}

} // namespace waymark::platform
