// A ruleset with a level's changes laid over it.
#pragma once

#include "io/decoder.hpp"
#include "io/level/level_file.hpp"

namespace waymark::io {

inline constexpr std::size_t kindLimit = 100'000;

/// What a monster turns into by splitting, to any depth.
struct Brood {
    std::int64_t size = 1;                      ///< Itself included. It stops growing past the limit on monsters.
    std::optional<sim::MonsterKindId> walker{}; ///< One of them that cannot fly, if any.
};

struct Rulebook {
    sim::Rules rules;
    std::optional<sim::HeroPost> hero;
    Names names;
    std::vector<Brood> broods; ///< For each kind of monster.
};

/// Takes `monsters`, `towers`, `targeting`, `hit`, `economy`, `hero` and `spells`, and lays them over `classic`.
Rulebook readRules(Reader& reader, Members& members);

/// An object that readRules turns back into a level's rules, whatever `classic` holds.
std::string rulesText(const sim::Level& level);

/// As parseLevel, but `resolved` stands for the rules that the text gives.
LevelFile parseLevel(std::string text, std::string name, const Rulebook& resolved);

} // namespace waymark::io
