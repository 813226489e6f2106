// A ruleset with a level's changes laid over it.
#pragma once

#include "io/decoder.hpp"
#include "io/level/level_file.hpp"

#include <map>

namespace waymark::io {

inline constexpr std::size_t kindLimit = 100'000;

/// What a monster turns into by splitting, to any depth.
struct Brood {
    std::int64_t size = 1;                      ///< Itself included. It stops growing past the limit on monsters.
    std::optional<sim::MonsterKindId> walker{}; ///< One of them that cannot fly, if any.
};

/// What a pack gives its levels besides kinds and coefficients.
struct Inheritance {
    sim::Level level{};                ///< Its plain fields and its `pack`, for a level to start from.
    std::vector<std::string> spells{}; ///< Those on offer.
    bool postsHero = false;            ///< The pack gives the hero's tile, so that every level has him.
    bool listsTowers = false;          ///< The pack has an `allow`.
};

struct Rulebook {
    std::string ruleset;
    sim::Rules rules;
    std::optional<sim::HeroPost> hero;
    Names names;
    std::vector<Brood> broods;           ///< For each kind of monster.
    std::vector<sim::TowerKindId> allow; ///< The towers on offer, unless the level lists its own.
    /// The pictures that a ruleset's kinds wear, by what they are: "tower", "hero" and so on.
    std::map<std::string_view, std::vector<std::string>> sprites;
    Inheritance inherited{};
};

/// Takes the members of a ruleset's own file.
Ruleset readRuleset(Reader& reader, Members& members, std::string_view name);

/// Takes a level's `monsters`, `towers`, `targeting`, `hit`, `economy`, `hero` and `spells`, and lays them over the
/// ruleset that its `ruleset` names, or over its pack's rules.
Rulebook readRules(Reader& reader, Members& members, const Catalogue& catalogue, const Rulebook* pack = nullptr);
/// Likewise a pack's, with its `allow`. `instead` is the ruleset of a level that names its own.
Rulebook readPackRules(Reader& reader, Members& members, const Catalogue& catalogue, const Ruleset* instead);

/// An object that readRecordedRules turns back into a level's rules, whatever has become of their ruleset.
std::string rulesText(const sim::Level& level);
Rulebook readRecordedRules(Reader& reader, const Value& object);

/// A list of towers that can be built.
std::vector<sim::TowerKindId> readAllow(Decoder& decoder, const Value& list, const sim::Rules& rules);

/// As parseLevel, but `resolved` stands for the rules that the text gives.
LevelFile parseLevel(std::string text, std::string name, const Rulebook& resolved);

} // namespace waymark::io
