// A level's texts in the player's language. The generator writes English sentences together, and these take them apart.
#pragma once

#include "sim/model/level.hpp"

#include <string>

namespace waymark::lab {

std::string nameOf(const sim::Level& level);
std::string descriptionOf(const sim::Level& level);
std::string messageOf(const sim::Wave& wave, const sim::Rules& rules);

/// The message that the generator gives a boss's wave, in English.
std::string arrivalOf(const sim::MonsterKind& boss);

} // namespace waymark::lab
