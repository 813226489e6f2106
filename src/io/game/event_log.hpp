// Events as JSON Lines, for `waymark-cli run --events`.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/level.hpp"

#include <string>

namespace waymark::io {

/// Appends a line for each event, but for those that only serve the picture.
void appendEventLines(std::string& log, const sim::Events& events, const sim::Level& level);

} // namespace waymark::io
