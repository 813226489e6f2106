// Files under assets/ that the build compiles in.
#pragma once

#include <string_view>

namespace waymark::io {

extern const std::string_view classicText;
extern const std::string_view starterText;

} // namespace waymark::io
