// The level that a setup makes of the one that was written.
#pragma once

#include "sim/model/state.hpp"

#include <memory>

namespace waymark::sim {

/// What a sandbox's purse is filled to after each order.
inline constexpr Gold sandboxGold = 1'000'000'000;

/// Null if the level has none of that name.
const Challenge* challengeOf(const Level& level, std::string_view name);

/// With the setup's challenge, perks, endless waves and sandbox worked in, and every id as it was. It is the very same
/// level if there are none of those, or if they are in it already.
std::shared_ptr<const Level> levelFor(std::shared_ptr<const Level> level, const Setup& setup);
/// Likewise, for one who only borrows the level. The result must not outlive it.
inline std::shared_ptr<const Level> levelFor(const Level& level, const Setup& setup) {
    return levelFor(std::shared_ptr<const Level>(std::shared_ptr<const Level>(), &level), setup);
}

} // namespace waymark::sim
