// A level's `waves`.
#pragma once

#include "io/path_reader.hpp"
#include "io/rulebook.hpp"

namespace waymark::io {

std::vector<sim::Wave> readWaves(Decoder& decoder, const Value& list, const Rulebook& book, const PathSet& paths);

} // namespace waymark::io
