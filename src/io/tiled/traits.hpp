// What an author means by a name, a class or a property. Tiled itself gives none of them a meaning.
#pragma once

#include "io/tiled/source.hpp"

#include <cstdint>
#include <map>

namespace waymark::io::tiled {

enum class Meaning : std::uint8_t {
    None,
    Ground,
    Decoration, ///< Also units, lights and the like: surely no route.
    Road,
    Bridge,
    Walkable,
    Plot,  ///< Where any is marked, nothing else takes a tower.
    Tower, ///< A plot that says nothing of other tiles.
    NoBuilding,
    Solid, ///< It blocks, but does not say what it looks like.
    Rock,
    Water,
    Tree,
    Spawn,
    Exit,
};

struct Traits {
    Meaning meaning = Meaning::None;
    std::optional<bool> buildable{};
    std::optional<bool> walkable{};

    /// With its gaps filled from another's.
    Traits over(const Traits& other) const;
};

/// By folded name. Each has one value, unless it is a list.
using Properties = std::map<std::string, std::vector<std::string>>;

/// Adds to those that are there, or replaces them. `list` is a `properties` in any form that Tiled has had.
void gatherProperties(const Node& list, Properties& properties);
/// Tiled 1.9 alone calls it `class`, and others `type`.
std::optional<std::string_view> classOf(const Node& node);

bool containsAny(std::string_view name, std::initializer_list<std::string_view> parts);
/// Whole words, singular or plural: `tallTrees_2` has `tree`, and `street` has not.
bool hasWord(std::string_view label, std::initializer_list<std::string_view> wanted);

Meaning meaningOf(std::string_view label);
/// Rock, water or trees, where a tileset's or a picture's name says that and nothing else.
Meaning sceneryIn(std::string_view fileName);
/// Properties beat the class, and that the name.
Traits traitsOf(std::string_view name, std::string_view type, const Properties& properties);

/// Whether it says that a thing is scenery or a place to build, and so no part of a route.
constexpr bool isOffRoute(Meaning meaning) {
    return meaning == Meaning::Decoration || (meaning >= Meaning::Plot && meaning <= Meaning::Tree);
}

} // namespace waymark::io::tiled
