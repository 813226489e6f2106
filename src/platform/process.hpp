// The running program: its signals, its terminal and its memory.
#pragma once

#include <atomic>
#include <cstddef>
#include <string_view>

namespace waymark::platform {

/// Call it first. What is printed then reaches the terminal, as UTF-8, or a file, byte for byte. A limit on file size
/// fails the write, which is reported, and does not kill the process.
void prepareProcess();

/// From now on Ctrl-C, SIGTERM and a closing terminal set this flag, so that the program can stop in good order.
/// Another request, a second or more after the first, ends the program at once.
const std::atomic<bool>& catchStopRequests();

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
