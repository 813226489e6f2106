#pragma once

#include "io/rules/catalogue.hpp"

#include <string>

namespace waymark::io {

/// The JSON Schema (draft 7) of a level, for completion in an editor. It is made from the field tables,
/// and offers the names of these rulesets.
std::string levelSchema(std::span<const Ruleset> rulesets = builtInCatalogue().rulesets());

/// Likewise, of the keys of a `pack.json` that tell of the pack itself, less its `levels`.
std::string packOutlineSchema();

} // namespace waymark::io
