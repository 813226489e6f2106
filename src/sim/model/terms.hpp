// What can make a game differ from its level as written. sim/terms/terms.hpp applies them.
#pragma once

#include "sim/model/rules.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waymark::sim {

/// A level with something taken away. A number that is 0 takes nothing.
struct Challenge {
    std::string name;
    std::string title{};
    std::vector<TowerKindId> ban{};
    bool spells = true;
    int lives = 0;
    Gold purse = 0; ///< All the gold that there will be.
    int plots = 0;  ///< The most towers that may stand, walls aside.
};

/// What stars buy: a change to every tier of one tower.
struct Perk {
    std::string name;
    std::string title{};
    std::string description{};
    int stars = 1;
    std::string tower{}; ///< By name, since it serves every level of a campaign.
    Effects effects{};   ///< A tier that has an effect of the same type keeps its own.
    std::optional<Hurts> hurts{};
    int multishot = 0; ///< Added.
    // Factors.
    double damage = 1;
    double reload = 1;
    double range = 1;
    double turn = 1;
};

/// A spell that the player brings from another level.
struct BroughtSpell : Spell {};

} // namespace waymark::sim
