// What must hold of a kind's fields together.
#pragma once

#include "io/rules/kind_graphs.hpp"

namespace waymark::io {

inline constexpr std::size_t skillLimit = 8;

void checkMonsters(Reader& reader, const sim::Rules& rules, const Sources& sources);
void checkTowers(Reader& reader, const sim::Rules& rules, const Sources& sources, const Sources& unitSources);
/// `source` may be null.
void checkSkills(Reader& reader, const sim::UnitKind& kind, const Value* source);

} // namespace waymark::io
