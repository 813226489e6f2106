// Time, money and ids, as types that cannot be mixed up.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace waymark::sim {

using Tick = std::int64_t;
using Gold = std::int64_t;

inline constexpr int ticksPerSecond = 60;

/// Long enough ago that nothing from then still acts.
inline constexpr Tick longAgo = -1'000'000;
inline constexpr Tick never = std::numeric_limits<Tick>::max();

inline Tick toTicks(double seconds) {
    return static_cast<Tick>(std::floor(ticksPerSecond * seconds + 0.5 + 1e-9));
}
constexpr double toSeconds(Tick ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}

// Indices into a level's lists.
enum class MonsterKindId : std::uint32_t {};
enum class TowerKindId : std::uint32_t {};
enum class UnitKindId : std::uint32_t {};
enum class ModeId : std::uint32_t {};
enum class SpellId : std::uint32_t {};
enum class PathId : std::uint32_t {};

// Numbers given out in play, from 1, and never reused.
enum class MonsterId : std::uint32_t { None };
enum class TowerId : std::uint32_t { None };

/// A place in the arrays of Monsters. Good until the next `step`; keep a MonsterId for longer.
using Slot = std::uint32_t;
inline constexpr Slot noSlot = std::numeric_limits<Slot>::max();

/// As toTicks, for a wait that must not be empty.
inline Tick atLeastATick(double seconds) {
    return std::max<Tick>(toTicks(seconds), 1);
}

template <class Id>
constexpr std::size_t indexOf(Id id) {
    return static_cast<std::size_t>(id);
}

template <class Id>
constexpr Id idAt(std::size_t index) {
    return static_cast<Id>(index);
}

/// Lets std::visit take one lambda for each alternative.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace waymark::sim
