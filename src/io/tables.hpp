// What field tables are written with, besides sim::Range: the spelling of enums, and other kinds of bounds.
#pragma once

#include "io/foundation.hpp"
#include "sim/model/state_fields.hpp"
#include "json/tables.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace waymark::io {

/// The simulation's field tables, for src/json to walk.
struct GameTables {
    template <class Record>
    using Fields = sim::Fields<Record>;
    using Range = sim::Range;
    using About = sim::About;

    template <class Record>
    static constexpr int formatOf() {
        return sim::formatOf<Record>();
    }
    static bool isUnused(const auto& record, auto member, About about) { return sim::isUnused(record, member, about); }
};

/// For a list of effects: the types that make sense there.
struct EffectsOf {
    std::span<const std::string_view> types;
};

/// For the name of a file in or below the folder of the one that names it.
struct FileName : sim::Range {
    std::string_view ending;
};
inline constexpr FileName pngFile{{}, ".png"};
inline constexpr FileName oggFile{{}, ".ogg"};

/// Whether a text that may be a built-in name or a file's is meant as a file's.
constexpr bool namesFile(std::string_view text) {
    return text.find_first_of("./\\") != std::string_view::npos;
}

/// How files spell each value of an enum, in order.
template <class Enum>
inline constexpr auto spellings = nullptr;
template <>
inline constexpr auto spellings<sim::Terrain> = wordList("ground", "pad", "meadow", "road", "crossing", "brush",
                                                         "spawn", "exit", "rock", "water", "tree", "hill", "ruin");
template <>
inline constexpr auto spellings<sim::Region> = wordList("meadow", "autumn", "snow", "desert", "ash");
template <>
inline constexpr auto spellings<sim::Landmark> =
    wordList("any", "mill", "bridge", "keep", "mine", "well", "stones", "camp", "forge", "tollhouse", "waymark");
template <>
inline constexpr auto spellings<sim::Routing> = wordList("roads", "open");
template <>
inline constexpr auto spellings<sim::Heading> = wordList("right", "down", "left", "up");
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
inline constexpr auto spellings<sim::Ailment> =
    wordList("slow", "poison", "expose", "burn", "reveal", "hasten", "shelter", "embolden");
template <>
inline constexpr auto spellings<sim::Hindrance> = wordList("slow", "poison", "burn", "hold", "pin");
template <>
inline constexpr auto spellings<sim::Source> = wordList("tower", "hero", "spell");

/// The FormatEnds of an enum's spellings. New values go last, and so are of format 2 with no change here.
template <class Enum>
inline constexpr std::array<std::size_t, 0> formatEnds{};
template <>
inline constexpr std::array<std::size_t, 1> formatEnds<sim::Terrain>{11};
template <>
inline constexpr std::array<std::size_t, 1> formatEnds<sim::Region>{3};
template <>
inline constexpr std::array<std::size_t, 1> formatEnds<sim::Movement>{2};
template <>
inline constexpr std::array<std::size_t, 1> formatEnds<sim::Hurts>{4};
template <>
inline constexpr std::array<std::size_t, 1> formatEnds<sim::Trait>{4};
template <>
inline constexpr std::array<std::size_t, 1> formatEnds<sim::Difficulty>{3};
template <>
inline constexpr std::array<std::size_t, 1> formatEnds<sim::FireMode>{2};
template <>
inline constexpr std::array<std::size_t, 1> formatEnds<sim::Ailment>{3};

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
inline constexpr auto effectTypes = sim::AllAbilities::types;

/// Ids that files give by name.
template <class Id>
concept NamedId =
    std::same_as<Id, sim::MonsterKindId> || std::same_as<Id, sim::TowerKindId> || std::same_as<Id, sim::UnitKindId> ||
    std::same_as<Id, sim::ModeId> || std::same_as<Id, sim::SpellId> || std::same_as<Id, sim::PathId>;
template <class Id>
concept NumberedId = std::same_as<Id, sim::MonsterId> || std::same_as<Id, sim::TowerId>;

template <class Record>
constexpr std::span<const std::string_view> requiredKeys() {
    return requiredBy<sim::Fields<Record>>();
}

template <class Record>
Record blankRecord() {
    return blankBy<Record, sim::Fields<Record>>();
}

} // namespace waymark::io
