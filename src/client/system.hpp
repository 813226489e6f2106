// What the client asks of the display.
#pragma once

namespace waymark::client {

/// Ask before making any SFML object: with no display, even an empty texture aborts the program.
bool hasDisplay();

} // namespace waymark::client
