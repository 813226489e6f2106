// A save's `snapshot`: the logical state of a game.
#pragma once

#include "io/foundation.hpp"
#include "sim/model/state.hpp"
#include "json/reader.hpp"

namespace waymark::io {

std::string snapshotText(sim::State state);

/// A state that is safe to play on from, or nothing and errors.
std::optional<sim::State> readSnapshot(Reader& reader, const Value& value, std::shared_ptr<const sim::Level> level);

} // namespace waymark::io
