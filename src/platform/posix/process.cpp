#include "platform/process.hpp"

#include "platform/clock.hpp"

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace waymark::platform {
namespace {

std::atomic<bool> stopRequested = false;
std::atomic<double> firstRequestAt = 0;

/// A closing terminal, and `timeout`, send one request twice over: that is no sign of impatience.
extern "C" void noteStopRequest(int number) {
    if (!stopRequested) {
        firstRequestAt = steadySeconds();
        stopRequested = true;
    } else if (steadySeconds() - firstRequestAt >= 1) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

} // namespace

const std::atomic<bool>& catchStopRequests() {
    std::signal(SIGINT, noteStopRequest);
    std::signal(SIGTERM, noteStopRequest);
    if (std::signal(SIGHUP, noteStopRequest) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN); // As nohup asked.
    }
    return stopRequested;
}

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool errorsGoToTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

std::size_t peakMemoryBytes() {
#ifdef __APPLE__
    constexpr std::size_t unit = 1;
#else
    constexpr std::size_t unit = 1024;
#endif
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * unit;
}

SilencedStderr::SilencedStderr() : saved_(::dup(STDERR_FILENO)) {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    ::dup2(nowhere, STDERR_FILENO);
    ::close(nowhere);
}

SilencedStderr::~SilencedStderr() {
    ::dup2(saved_, STDERR_FILENO);
    ::close(saved_);
}

} // namespace waymark::platform
