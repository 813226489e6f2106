// How hard a game is set, in the terms that the player chose it by.
#pragma once

#include "sim/model/state.hpp"

#include <optional>
#include <string>

namespace waymark::ui {

/// The share of their health that the monsters have: the difficulty's, times any custom factor.
double healthShare(const sim::Setup& setup);
/// The hardest named difficulty that it is as hard as, whose stars it earns. Nothing below easy.
std::optional<sim::Difficulty> difficultyReached(const sim::Setup& setup);
/// "Hard", or "Health 140%, endless".
std::string difficultyText(const sim::Setup& setup);
/// "One life. No archer or cannon."
std::string termsOf(const sim::Challenge& challenge, const sim::Rules& rules);
/// "20 lives for 1850 gold".
std::string parText(sim::Par par);
/// "Wave 3, at 1:20 · Hard".
std::string standingText(const sim::State& state);

} // namespace waymark::ui
