// Numbers and kinds in the player's words. Cards, tooltips and the encyclopedia all read from here.
#pragma once

#include "sim/model/level.hpp"
#include "ui/kit/gui.hpp"
#include "ui/looks/conditions.hpp"

#include <string>
#include <vector>

namespace waymark::ui {

/// With at most so many decimals, and no trailing zeros.
std::string number(double value, int decimals = 2);
/// A count in at most five letters: 950, 12.5k, 3M.
std::string brief(std::int64_t count);
/// Shows 100% and 0% only for what is certain.
std::string percent(double share);
/// "1 tile", "2.5 tiles".
std::string tiles(double value);
/// "2.5 s".
std::string seconds(double value);
/// Minutes and seconds: 3:07.
std::string clockTime(sim::Tick ticks);
std::string capitalised(std::string_view words);
/// For what a file knows only by a name in lower case: a difficulty, a region, a targeting mode.
std::string titleOfName(std::string_view name);
/// "Archer or Cannon".
std::string eitherOf(std::span<const std::string> choices);

/// What a player buys it for: damage, reload, range, what it hits, and its effects.
std::vector<Fact> mainFactsOf(const sim::Fighter& kind, const sim::Rules& rules);
std::vector<Fact> mainFactsOf(const sim::TowerKind& kind, const sim::Rules& rules);
std::vector<Fact> factsOf(const sim::TowerKind& kind, const sim::Rules& rules);
std::vector<Fact> factsOf(const sim::UnitKind& kind, const sim::Rules& rules);
std::vector<Fact> factsOf(const sim::Skill& skill);
std::vector<Fact> factsOf(const sim::Spell& spell);
std::vector<Fact> factsOf(const sim::MonsterKind& kind, const sim::Rules& rules);
/// Only the facts that an upgrade changes, with both values.
std::vector<Fact> changesOf(const sim::TowerKind& from, const sim::TowerKind& to, const sim::Rules& rules);
/// With its amount filled in.
Fact factOf(const Condition& condition);

} // namespace waymark::ui
