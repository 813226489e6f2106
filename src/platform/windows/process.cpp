#include "platform/process.hpp"

#include "platform/clock.hpp"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <utility>
#include <windows.h>
// It needs windows.h first.
#include <psapi.h>

// Windows' shells leave `levels/*.json` to the program. This has MinGW's start-up code expand it.
extern "C" {
int _dowildcard = 1;
}

namespace waymark::platform {
namespace {

std::atomic<bool> stopRequested = false;
std::atomic<double> firstRequestAt = 0;

/// Runs on a thread of its own. FALSE lets Windows end the program.
BOOL WINAPI noteStopRequest(DWORD kind) {
    if (!stopRequested) {
        firstRequestAt = steadySeconds();
        stopRequested = true;
    }
    if (kind == CTRL_CLOSE_EVENT) {
        ::Sleep(INFINITE); // The program ends when this returns, or else after five seconds.
    }
    return steadySeconds() - firstRequestAt < 1 ? TRUE : FALSE;
}

/// A program with a window starts with no terminal, even when it is run from one.
void joinParentsConsole() {
    const bool hasOutput = ::GetFileType(::GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool hasErrors = ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (::AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        for (const auto& [stream, redirected] : {std::pair(stdout, hasOutput), std::pair(stderr, hasErrors)}) {
            if (!redirected) {
                std::freopen("CONOUT$", "w+", stream);
            }
        }
    }
}

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
}

} // namespace

void prepareProcess() {
    joinParentsConsole();
    for (std::FILE* stream : {stdout, stderr}) {
        ::_setmode(::_fileno(stream), _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0); // Windows would hold back what goes to a pipe.
    if (DWORD mode = 0; ::GetConsoleMode(handleOf(stderr), &mode) != FALSE) {
        ::SetConsoleMode(handleOf(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    // The code page belongs to the terminal, and outlasts the program.
    static const UINT codePage = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        ::SetConsoleOutputCP(codePage);
    });
}

const std::atomic<bool>& catchStopRequests() {
    ::SetConsoleCtrlHandler(noteStopRequest, TRUE);
    return stopRequested;
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(handleOf(stderr), &mode) != FALSE;
}

std::size_t peakMemoryBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    ::GetProcessMemoryInfo(::GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

SilencedStderr::SilencedStderr() : saved_(::_dup(::_fileno(stderr))) {
    if (saved_ >= 0) {
        const int nowhere = ::_open("NUL", _O_WRONLY);
        ::_dup2(nowhere, ::_fileno(stderr));
        ::_close(nowhere);
    }
}

SilencedStderr::~SilencedStderr() {
    if (saved_ >= 0) {
        ::_dup2(saved_, ::_fileno(stderr));
        ::_close(saved_);
    }
}

} // namespace waymark::platform
