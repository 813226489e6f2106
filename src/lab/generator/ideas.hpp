// What a generated level is about: who comes, what answers them, and the ground that suits them.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace waymark::lab {

/// Kinds go by their names in the ruleset frontier.
struct LevelIdea {
    using Names = std::vector<std::string_view>;

    std::string_view line; ///< For the description.
    Names titles;          ///< First words for a name.
    Names monsters;        ///< Of each role, the first is the commonest.
    Names towers;          ///< Always on offer.
    Names heroes;
    std::string_view spell;
    int brush = 0; ///< Stretches of the road.
    int hills = 2;
    int ruins = 3;
};

std::span<const LevelIdea> levelIdeas();

/// First words for a name that suit any idea.
inline constexpr std::array<std::array<std::string_view, 6>, 5> titlesByRegion{{
    {"Heron", "Clover", "Shepherd's", "Willow", "Lark", "Barley"},
    {"Amber", "Rowan", "Harvest", "Fox", "Russet", "Acorn"},
    {"Rime", "Winter", "Hoarfrost", "Pine", "Sleet", "White"},
    {"Salt", "Jackal", "Mirage", "Dune", "Vulture", "Parched"},
    {"Cinder", "Slag", "Ember", "Brimstone", "Soot", "Clinker"},
}};

/// Those of every idea and region.
std::vector<std::string_view> firstWordsOfNames();

} // namespace waymark::lab
