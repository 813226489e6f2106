// A level's `waves`.
#pragma once

#include "io/level/path_reader.hpp"
#include "io/rules/rulebook.hpp"

namespace waymark::io {

/// Refuses too many waves or monsters. It builds nothing, so it can come before any work on the map.
void refuseCrowds(Reader& reader, const Value& list, const Rulebook& book);

std::vector<sim::Wave> readWaves(Decoder& decoder, const Value& list, const Rulebook& book, const PathSet& paths);

} // namespace waymark::io
