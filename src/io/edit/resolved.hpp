// What a level's keys come to, once its ruleset, its pack and each kind's base are counted.
#pragma once

#include "io/edit/shape.hpp"
#include "sim/model/level.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace waymark::io {

/// An object with a level's plain keys and rules, as a level would write them. Of its kinds it holds at most one.
std::string resolvedText(const sim::Level& level, std::string_view section = {}, std::string_view kind = {});

/// The JSON that a new value starts as. `firstName` gives a name from a section, such as "monsters".
std::string seedOf(const Shape& shape, const std::function<std::string(std::string_view section)>& firstName);

} // namespace waymark::io
