// `families`: a change to a tower and to all that it can be upgraded into.
#pragma once

#include "io/decoder.hpp"
#include "io/rules/kind_graphs.hpp"

namespace waymark::io {

/// Keys of a tower that make sense only for one kind.
inline constexpr auto keysOfOneTower = wordList("title", "description", "sprite", "upgrades");
/// Those that a family's `multiply` may multiply.
inline constexpr auto scaledKeys = wordList("damage", "range", "reload", "cost", "health", "accuracy", "turn");
inline constexpr sim::Range familyScale{0, 1000};

/// `root`, and then all that its upgrades lead to.
std::vector<sim::TowerKindId> familyOf(const std::vector<sim::TowerKind>& towers, sim::TowerKindId root);

/// `sources` are the same file's entries for single towers, whose keys win.
void changeFamilies(Decoder& decoder, const Value& families, std::vector<sim::TowerKind>& towers,
                    const Sources& sources);

} // namespace waymark::io
