// All that decides a generated level, and the short code that shares it.
#pragma once

#include "sim/model/level.hpp"

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace waymark::lab {

/// From 1 to 31. docs/generator.md says what must raise it.
inline constexpr int generatorVersion = 1;

enum class MapSize : std::uint8_t { Small, Medium, Large };
enum class Length : std::uint8_t { Short, Medium, Long };
/// The difficulty that a level is made with, as against the one that it is played on.
enum class Grade : std::uint8_t { Gentle, Fair, Tough, Brutal };

inline constexpr std::array<std::string_view, 3> mapSizeNames{"small", "medium", "large"};
inline constexpr std::array<std::string_view, 3> lengthNames{"short", "medium", "long"};
inline constexpr std::array<std::string_view, 4> gradeNames{"gentle", "fair", "tough", "brutal"};

constexpr int waveCountOf(Length length) {
    return 5 + 3 * static_cast<int>(length);
}

/// The headroom that a level is tuned to.
constexpr double headroomFor(Grade grade) {
    return std::array{1.9, 1.55, 1.35, 1.18}.at(static_cast<std::size_t>(grade));
}

struct Recipe {
    std::uint64_t seed = 1;
    MapSize size = MapSize::Medium;
    sim::Region region = sim::Region::Meadow;
    sim::Routing routing = sim::Routing::Roads;
    Length length = Length::Medium;
    Grade grade = Grade::Fair;
    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Seeds below this have the shortest codes.
inline constexpr std::uint64_t shortSeeds = std::uint64_t{1} << 25U;

/// With the size, region and routing that the seed draws.
Recipe recipeOf(std::uint64_t seed);
/// Its seed is the date's digits, as in 20270131.
Recipe dailyRecipe(std::chrono::year_month_day date);

/// Such as `1A2BC-3DE4F`.
std::string codeOf(const Recipe& recipe, int version = generatorVersion);

struct ReadCode {
    std::optional<Recipe> recipe{};
    std::string problem{};   ///< Why there is no recipe: a clause, in lower case.
    std::string code{};      ///< As codeOf spells it, whatever its version. Empty if it is mistyped.
    bool unfinished = false; ///< It may yet become a code, with more typed.
};

/// Forgives letter case, spaces, dashes, O for 0, and I or L for 1.
ReadCode readCode(std::string_view typed);

} // namespace waymark::lab
