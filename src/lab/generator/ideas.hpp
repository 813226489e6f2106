// What a generated level is about: who comes, what answers them, and the ground that suits them.
#pragma once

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

} // namespace waymark::lab
