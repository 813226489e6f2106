// Which lane each monster of a group takes, and when.
#pragma once

#include "io/tables.hpp"

namespace waymark::io {

enum class Formation : std::uint8_t { Stagger, File, Ranks, Wedge, Loose };

template <>
inline constexpr auto spellings<Formation> = wordList("stagger", "file", "ranks", "wedge", "loose");

/// The lanes that a group may use on one road, which follow each other among the level's paths.
struct LaneRange {
    sim::PathId first{};
    int count = 1;
};

/// Sets the `paths` and `beats` of a group that takes these roads in turn. Each `salt` gives another loose pack.
void formUp(sim::Group& group, Formation formation, std::span<const LaneRange> roads, std::uint64_t salt);

} // namespace waymark::io
