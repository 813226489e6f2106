// Places, times and kinds, named as a player would name them.
#pragma once

#include "sim/model/state.hpp"

#include <span>
#include <string>
#include <string_view>

namespace waymark::lab {

/// "at the second bend", "on the north hill", "beside your Cannon". The towers of `state` count as landmarks, but for
/// one on the tile itself.
std::string placeName(const sim::State& state, Tile tile);

/// "2 tiles to the north-east".
std::string offsetName(Tile from, Tile to);

/// "at the start", "before wave 8" or "during wave 7", by the ticks on which the waves started.
std::string timeName(sim::Tick tick, std::span<const sim::Tick> waveStarts);

/// Minutes and seconds: "3:07".
std::string clockName(sim::Tick tick);

/// "first", "second", "21st".
std::string ordinalName(std::size_t number);
/// "an Archer".
std::string withArticle(std::string_view title);
/// "Wolves".
std::string pluralOf(std::string_view title);
/// Its title in the player's language, in the form that goes with a count.
std::string titleFor(std::int64_t count, const sim::MonsterKind& kind);

} // namespace waymark::lab
