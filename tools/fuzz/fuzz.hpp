// What the fuzz targets share. Each is one source file that defines `tryInput`.
#pragma once

#include "sim/crowd/crowd.hpp"
#include "sim/match.hpp"
#include "waymark/diagnostics.hpp"

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace waymark::fuzz {

void tryInput(std::string_view text);

inline void require(bool holds, const std::string& complaint) {
    if (!holds) {
        std::fprintf(stderr, "%s\n", complaint.c_str());
        std::abort();
    }
}

/// A refusal must say why, in text that is safe for a terminal.
inline void checkRefusal(const Diagnostics& diagnostics) {
    require(!diagnostics.empty(), "refused without a reason");
    for (const char character : toText(diagnostics)) {
        require(character == '\n' || static_cast<unsigned char>(character) >= ' ', "a control character in a message");
    }
}

/// Stops early in a crowd, which is legal but would leave no time for other inputs.
inline void playSome(sim::Match& match, int ticks) {
    constexpr std::size_t crowd = 300;
    sim::Events events;
    for (int tick = 0; tick < ticks && sim::monsterCount(match.state()) < crowd; ++tick) {
        events.clear();
        match.advance(events);
    }
}

} // namespace waymark::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each program includes this once.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    waymark::fuzz::tryInput({data, size});
    return 0;
}
