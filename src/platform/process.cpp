#include "platform/process.hpp"

#include "json/text.hpp"

#include <cstdio>
#include <fmt/format.h>

namespace waymark::platform {

void showProgress(std::string_view text) {
    if (errorsGoToTerminal()) {
        std::fputs(fmt::format("\r{}\x1b[K", json::printable(text)).c_str(), stderr);
    }
}

} // namespace waymark::platform
