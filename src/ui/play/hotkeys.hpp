// The keys of a level's towers and spells.
#pragma once

#include "sim/model/level.hpp"

#include <map>
#include <string>

namespace waymark::ui {

/// A built-in kind has the same key in every level of its ruleset, whatever else is on offer. The level's own kinds
/// take those that are left.
struct Hotkeys {
    explicit Hotkeys(const sim::Level& level);

    std::map<std::size_t, std::string> cards; ///< By place in `allow`.
    std::map<std::size_t, std::string> spells;
};

} // namespace waymark::ui
