// Plans: what a player did, and what should come of it.
#pragma once

#include "io/foundation.hpp"
#include "sim/match.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace waymark::io {

/// The last tick that a run plays unless told otherwise.
inline constexpr sim::Tick defaultTickLimit = 1'000'000;

// Of a setup's lists, and of the names in them.
inline constexpr std::size_t setupListLimit = 1000;
inline constexpr std::size_t setupNameLimit = 100;

/// The figures of a game. `resultOf` fills them all; a plan's `expect` holds only those that it names.
struct Result {
    std::optional<sim::Outcome> outcome;
    std::optional<sim::Tick> ticks;
    std::optional<int> lives;
    std::optional<sim::Gold> gold;
    std::optional<std::int64_t> kills;
    std::optional<std::int64_t> leaks;
    std::optional<std::int64_t> shots;
    std::optional<std::int64_t> hits;
    std::optional<std::int64_t> refused;
    std::optional<std::string> hash;
};

struct Plan {
    sim::Setup setup;
    Result expect;
    std::vector<sim::Order> orders; ///< In tick order.
};

/// Sets the setup's challenge, in any letter case. If the level lacks it, says so.
std::optional<std::string> chooseChallenge(sim::Setup& setup, const sim::Level& level, std::string_view name);

/// The names in a plan are resolved against the level that it is for.
Loaded<Plan> loadPlan(const std::string& path, const sim::Level& level);
Loaded<Plan> parsePlan(std::string_view text, std::string_view name, const sim::Level& level);

/// The level beside a plan that it is for. For `a.b.plan.json` that is `a.b.json`, or else `a.json`.
std::optional<std::string> levelOfPlan(const std::string& path);
/// The plans beside a level that are for it: `NAME.plan.json`, and then any others in order.
std::vector<std::string> plansOf(const std::string& levelPath);

/// A plan file's text, with one command a line.
std::string planText(const Plan& plan, const sim::Level& level);

/// A new game with the plan's orders pending.
sim::Match startPlan(std::shared_ptr<const sim::Level> level, const Plan& plan);

Result resultOf(const sim::Match& match);
/// One JSON object on one line, with no line end.
std::string resultText(const Result& result);
/// One line for each figure that differs: `lives: expected 20, got 17`.
std::vector<std::string> mismatches(const Result& expected, const Result& actual);

/// `tick 600: refused {"do": "sell", "at": [3, 1]}: no tower there`. The level is the game's own.
std::string refusalText(const sim::Refused& refused, const sim::Level& level);

} // namespace waymark::io
