// What field tables are written with, besides sim::Range: the spelling of enums, and other kinds of bounds.
#pragma once

#include "io/foundation.hpp"
#include "sim/model/state_fields.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace waymark::io {

/// For text that must be one of some words.
struct OneOf {
    std::span<const std::string_view> words;
};
/// For a number written as "#rrggbb".
struct Colour {};
/// For a list of effects: the types that make sense there.
struct EffectsOf {
    std::span<const std::string_view> types;
};

template <class... Words>
constexpr auto wordList(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

/// How files spell each value of an enum, in order.
template <class Enum>
inline constexpr auto spellings = nullptr;
template <>
inline constexpr auto spellings<sim::Terrain> =
    wordList("ground", "pad", "meadow", "road", "crossing", "brush", "spawn", "exit", "rock", "water", "tree");
template <>
inline constexpr auto spellings<sim::Region> = wordList("meadow", "autumn", "snow");
template <>
inline constexpr auto spellings<sim::Movement> = wordList("walk", "steer");
template <>
inline constexpr auto spellings<sim::Hurts> = wordList("both", "ground", "air", "nothing");
template <>
inline constexpr auto spellings<sim::Trait> = wordList("ground", "air", "armed", "armoured");
template <>
inline constexpr auto spellings<sim::Difficulty> = wordList("easy", "normal", "hard");
template <>
inline constexpr auto spellings<sim::Outcome> = wordList("running", "won", "lost");
template <>
inline constexpr auto spellings<sim::FireMode> = wordList("aimed", "rapid");
template <>
inline constexpr auto spellings<sim::Ailment> = wordList("slow", "poison", "expose");
template <>
inline constexpr auto spellings<sim::Source> = wordList("tower", "hero", "spell");

template <class Enum>
concept Spelt = requires { spellings<Enum>.size(); };

template <Spelt Enum>
constexpr std::string_view spellingOf(Enum value) {
    return spellings<Enum>[static_cast<std::size_t>(value)];
}

/// The value that a word spells, in any letter case.
template <Spelt Enum>
std::optional<Enum> speltBy(std::string_view word) {
    const auto& words = spellings<Enum>;
    const auto found = std::ranges::find_if(words, [&](std::string_view known) { return sameName(known, word); });
    return found != words.end() ? std::optional(static_cast<Enum>(found - words.begin())) : std::nullopt;
}

/// In the order of sim::Effect.
inline constexpr auto effectTypes = wordList("splash", "chain", "slow", "poison", "expose", "pierce", "bonus", "steady",
                                             "mend", "haste", "shield", "heal", "split");
static_assert(effectTypes.size() == std::variant_size_v<sim::Effect>);

/// Ids that files give by name.
template <class Id>
concept NamedId = std::same_as<Id, sim::MonsterKindId> || std::same_as<Id, sim::TowerKindId> ||
                  std::same_as<Id, sim::ModeId> || std::same_as<Id, sim::SpellId> || std::same_as<Id, sim::PathId>;
template <class Id>
concept NumberedId = std::same_as<Id, sim::MonsterId> || std::same_as<Id, sim::TowerId>;

/// The keys that a new record must give: its table's `required`, if it has one.
template <class Record>
constexpr std::span<const std::string_view> requiredKeys() {
    if constexpr (requires { sim::Fields<Record>::required; }) {
        return sim::Fields<Record>::required;
    } else {
        return {};
    }
}

/// A record before any of its fields is read: its table's `blank()`, if it has one.
template <class Record>
Record blankRecord() {
    if constexpr (requires { sim::Fields<Record>::blank(); }) {
        return sim::Fields<Record>::blank();
    } else {
        return Record{};
    }
}

/// A variant that holds the alternative with this index, as it is by default.
template <class Variant, std::size_t Index = 0>
Variant alternativeAt(std::size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (index != Index) {
            return alternativeAt<Variant, Index + 1>(index);
        }
    }
    return Variant(std::in_place_index<Index>);
}

} // namespace waymark::io
