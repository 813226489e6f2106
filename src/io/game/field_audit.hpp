// What the simulation assumes of a saved game's rubble and strides.
#pragma once

#include "sim/model/state.hpp"

#include <string_view>

namespace waymark::io {

struct FieldDamage {
    std::string_view key;
    std::string_view rule;
};

/// The first fault, if any, of a state whose towers and other columns are sound.
std::optional<FieldDamage> auditField(const sim::State& state);

} // namespace waymark::io
