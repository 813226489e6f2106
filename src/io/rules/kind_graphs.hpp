// What follows from the kinds that towers upgrade to and monsters split into, summon or become.
#pragma once

#include "io/rules/rulebook.hpp"

namespace waymark::io {

/// For each kind, its entry in the file being read, or null.
using Sources = std::vector<const Value*>;

/// Sets each tower's tier and family, and reports upgrades that form a cycle or have no price.
void deriveTiers(Reader& reader, std::vector<sim::TowerKind>& towers, const Sources& sources);

/// Reports splits that form a cycle.
std::vector<Brood> deriveBroods(Reader& reader, const std::vector<sim::MonsterKind>& monsters, const Sources& sources);

} // namespace waymark::io
