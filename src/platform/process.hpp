// The running program: its signals, its terminal and its memory.
#pragma once

#include <atomic>
#include <cstddef>
#include <string_view>

namespace waymark::platform {

/// From now on Ctrl-C, SIGTERM and SIGHUP set this flag, so that the program can stop in good order. Another, a second
/// or more after the first, ends the program at once.
const std::atomic<bool>& catchStopRequests();

/// A limit on file size then fails the write, which is reported, and does not kill the process.
void surviveFileSizeLimit();

/// Whether standard error is a terminal.
bool errorsGoToTerminal();
/// Rewrites one line of standard error in place, on a terminal only. An empty text clears it.
void showProgress(std::string_view text);

/// The most memory that the process has held.
std::size_t peakMemoryBytes();

/// Discards all that goes to standard error while it lives.
class SilencedStderr {
public:
    SilencedStderr();
    ~SilencedStderr();
    SilencedStderr(const SilencedStderr&) = delete;
    SilencedStderr& operator=(const SilencedStderr&) = delete;

private:
    int saved_;
};

} // namespace waymark::platform
