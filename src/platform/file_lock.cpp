#include "platform/file_lock.hpp"

#include "platform/clock.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace waymark::platform {

FileLock::FileLock(const std::string& path, IfTaken ifTaken) : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    const Stopwatch waited;
    while (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (ifTaken == IfTaken::GiveUp || waited.seconds() > 2) {
            taken_ = true;
            return;
        }
        ::usleep(500);
    }
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

} // namespace waymark::platform
