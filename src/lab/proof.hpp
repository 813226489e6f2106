// Whether a level is known to be winnable.
#pragma once

#include "io/level/level_file.hpp"
#include "lab/effort.hpp"

namespace waymark::lab {

/// Whether a plan beside it wins, on normal or harder. A plan that takes more than `limit` to play proves nothing.
bool isProved(const io::LevelFile& file, Effort limit);

} // namespace waymark::lab
