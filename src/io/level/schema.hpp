#pragma once

#include <string>

namespace waymark::io {

/// The JSON Schema (draft 7) of a level, for completion in an editor. It is made from the field tables.
std::string levelSchema();

} // namespace waymark::io
