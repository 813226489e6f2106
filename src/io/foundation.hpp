// Nearly every line of src/io reads JSON or a file, so it uses those two layers' names unqualified.
#pragma once

#include "platform/files.hpp"
#include "json/text.hpp"

namespace waymark::io {

using namespace json;
using namespace platform;

} // namespace waymark::io
