// The checkpoints of a level whose `routing` is open, and the route that each spawn starts with.
#pragma once

#include "io/level/path_reader.hpp"

namespace waymark::io {

/// Takes `checkpoints`, `paths` and `air_paths`. The level's placed towers must have been read. `map` is null if `rows`
/// has errors.
PathSet readOpenField(Decoder& decoder, Members& members, const Value* rows, const sim::Map* map, sim::Level& level);

/// For a level with roads, where `checkpoints` would do nothing.
void refuseCheckpoints(Reader& reader, Members& members);

} // namespace waymark::io
