// A trace of any engine's movement, as CSV. docs/engines.md gives the columns.
#pragma once

#include "lab/pathing/trip.hpp"
#include "platform/files.hpp"

#include <map>

namespace waymark::lab {

struct Trace {
    std::string file;
    bool timed = false; ///< Its rows' times are in seconds, and not in ticks.
    /// By folded name, which is empty if there is no such column. In the engine's own units, and in order of time.
    std::map<std::string, std::vector<Observation>> courses{};
};

/// `timeColumn` names one that holds seconds. Without it that is `time`, if there is no `tick`.
platform::Loaded<Trace> parseTrace(std::string_view text, const std::string& file,
                                   const std::optional<std::string>& timeColumn);

} // namespace waymark::lab
