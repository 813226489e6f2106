// What the client asks of the operating system.
#pragma once

#include <string>

namespace waymark::client {

/// Ask before making any SFML object: with no display, even an empty texture aborts the program.
bool hasDisplay();

/// The folder that holds assets, fonts and levels: share/waymark, beside the program in a build tree and beside its
/// folder in an installed one. Throws std::runtime_error if there is none.
std::string findDataFolder(const char* programName);

/// Discards all that goes to standard error while it lives. The audio libraries write there unasked.
class SilencedStderr {
public:
    SilencedStderr();
    ~SilencedStderr();
    SilencedStderr(const SilencedStderr&) = delete;
    SilencedStderr& operator=(const SilencedStderr&) = delete;

private:
    int saved_;
};

} // namespace waymark::client
