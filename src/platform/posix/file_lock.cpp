#include "platform/file_lock.hpp"

#include "platform/clock.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace waymark::platform {

FileLock::FileLock(const std::string& path, IfTaken ifTaken) : held_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    const Stopwatch waited;
    while (::flock(static_cast<int>(held_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (ifTaken == IfTaken::GiveUp || waited.seconds() > 2) {
            taken_ = true;
            return;
        }
        ::usleep(500);
    }
}

FileLock::~FileLock() {
    if (held_ >= 0) {
        ::close(static_cast<int>(held_));
    }
}

} // namespace waymark::platform
