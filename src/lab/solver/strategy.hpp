// A way to play a level that needs no ticks, and so suits any seed and any health. The search changes these.
#pragma once

#include "lab/maze/blueprint.hpp"
#include "lab/solver/advisor.hpp"
#include "lab/solver/restriction.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace waymark::lab {

/// A level, and what may be done in it.
struct SearchProblem {
    SearchProblem(const std::shared_ptr<const sim::Level>& whole, Without forbidden)
        : level(levelLess(whole, forbidden)), without(std::move(forbidden)), maze(blueprintFor(sim::newGame(level))),
          coverage(*maze.charted) {}
    /// For a game under way, with nothing forbidden.
    explicit SearchProblem(const sim::State& state)
        : level(state.level), maze(blueprintFor(state)), coverage(*maze.charted) {}

    std::shared_ptr<const sim::Level> level;
    Without without;
    Blueprint maze;
    Coverage coverage;
};

/// The orders that a tower gets on becoming a kind. What is empty stays as it is.
struct Drill {
    std::optional<sim::Threat> weights{};
    std::optional<sim::FireMode> fire{};
};

/// When and where a spell is cast.
struct Casting {
    enum class Aim : std::uint8_t { Crowd, Gunners, TowersUnderFire, Never };
    Aim aim = Aim::Crowd;
    double after = 0.3; ///< The share of its path that a monster must have covered to be aimed at.
    int crowd = 3;      ///< How many it must catch. A monster counts as the lives that it would cost.
};

/// The orders that answer the battle.
struct Doctrine {
    std::vector<Drill> drills{};     ///< By kind of tower.
    std::vector<Casting> castings{}; ///< By spell.
    /// By wave: it is called once fewer monsters than this are left, so 0 is never.
    std::vector<std::size_t> callBelow{};
    /// By wave: how many seconds into it every tower is repaired, or 0 for never. A plan with fixed ticks could not
    /// follow a rule that waited for a wreck.
    std::vector<int> repairAfter{};
    std::optional<sim::MonsterKindId> quarry{}; ///< The kind that is marked.
    double mazeShare = 0.7; ///< The most of its gold so far that goes to the maze, on an open field.
};

struct Strategy {
    /// Each is taken as soon as its gold is there. Past the last, the advisor adds more.
    std::vector<sim::Command> steps{};
    TowerPreference preference{};
    Doctrine doctrine{};
};

/// Stands in a Build, and in the later steps about that tower, for a site that the advisor is to choose when the time
/// comes. Each `whim` sways it otherwise.
constexpr Tile openSite(int whim) {
    return {-1, whim};
}

/// The tile of the tower that a step is about, or null.
Tile* towerTile(sim::Command& step);

} // namespace waymark::lab
