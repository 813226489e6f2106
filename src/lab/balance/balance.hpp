// How hard a level is, from playing it in several ways. docs/solver.md explains each figure.
#pragma once

#include "lab/balance/worth.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waymark::lab {

struct BalanceOptions {
    SolveOptions solve{};
    int seeds = 50;
    std::optional<std::vector<sim::Order>> storedPlan{};
    bool alone = true; ///< Whether each tower is tried alone.
    std::optional<WorthOptions> worth{};
    std::function<void(const std::string& stage)> onStage{};
};

enum class Style : std::uint8_t { Nothing, Naive, Alone, Stored, Solver };

struct PlayerReport {
    Style style{};
    std::string name;
    Trials trials;
    sim::TowerKindId tower{}; ///< For Alone.
};

struct WaveReport : WaveRecord {
    double damageOnHand = 0;                 ///< An estimate of what the towers standing could deal to it.
    std::optional<sim::TowerKindId> bestBuy; ///< The family that a hint picks as it starts.
};

/// All but `players` comes from the solver's game.
struct BalanceReport {
    std::shared_ptr<const sim::Level> level;
    Solution solution;
    std::vector<PlayerReport> players;
    std::vector<WaveReport> waves; ///< Those that the game reached.
    std::vector<double> tileWorth; ///< For each tile, from 0 to 1 for the best.
    std::optional<WorthReport> worth;
    std::vector<std::string> findings;
};

BalanceReport balance(const std::shared_ptr<const sim::Level>& whole, const BalanceOptions& options);

/// What an author should know, in plain words.
std::vector<std::string> findingsOf(const BalanceReport& report);

std::string jsonOf(const BalanceReport& report);
/// One HTML file that needs no other.
std::string pageOf(const BalanceReport& report);

} // namespace waymark::lab
