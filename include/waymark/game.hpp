// A game with no window: give orders, run ticks and read the result.
#pragma once

#include "waymark/geometry.hpp"
#include "waymark/level.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waymark {

/// What is chosen before a game starts.
struct GameOptions {
    std::uint64_t seed = 1;            ///< With the level and the commands, it decides the whole game.
    std::string difficulty = "normal"; ///< Or "easy" or "hard".
    bool endless = false;              ///< Whether waves go on after the last.
};

/// The answer to a command: true if it was carried out. A refused command changes nothing.
struct Verdict {
    std::string refusal{}; ///< Why not, in words that may change between releases; empty if it was carried out.
    explicit operator bool() const { return refusal.empty(); }
    std::string inWords() const;
};

/// A living monster, as it was when asked for.
struct MonsterInfo {
    std::uint32_t id = 0; ///< From 1, in spawn order.
    std::string kind{};   ///< Its name in files, such as "grunt".
    std::string path{};   ///< One of Level::paths().
    Vec2 position{};
    double heading = 0; ///< In degrees: 0 is right, 90 is down.
    double health = 0;
    std::string inWords() const;
};

/// A tower, as it was when asked for.
struct TowerInfo {
    std::string kind{}; ///< Its name in files, which changes with each upgrade.
    Tile at{};
    double health = 0;        ///< Disabled at 0.
    std::uint32_t target = 0; ///< A monster's id, or 0.
    std::string inWords() const;
};

/// A copy is a game of its own from that moment on. Names are those of files, in any letter case.
class Game {
public:
    /// A line of `waymark-cli run --events`. docs/cli.md lists them.
    struct Event {
        std::int64_t tick = 0;
        std::string name{};        ///< Such as "kill".
        std::uint32_t tower = 0;   ///< Its id, or 0.
        std::uint32_t monster = 0; ///< Likewise.
        std::string json{};        ///< The whole line.
        std::string inWords() const;
    };

    /// How a living monster is faring.
    struct Condition {
        std::size_t waypoint = 0; ///< The index of the token that it makes for.
        double speed = 0; ///< Tiles a second, less slows and holds. For one that steers, the most that it may have.
        /// The strongest of each that it suffers, by name, such as "slow" or "poison".
        std::map<std::string, double> ailments{};
        std::string inWords() const;
    };

    /// What the solver found.
    struct Solution {
        bool won = false;
        std::int64_t lives = 0;
        std::string plan{}; ///< The text of a plan file.
        std::string inWords() const;
    };

    /// Goes on from the text of a save, or stands before tick 0 with a replay's orders to come. Throws
    /// std::invalid_argument for any other text.
    [[nodiscard]] static Game load(std::string_view text);
    /// Stands before tick 0, with a plan's setup, and its orders to come. Throws likewise.
    [[nodiscard]] static Game planned(const Level& level, std::string_view plan);
    /// As `waymark-cli solve`; a budget of 0 is its default. Throws as the constructor does, and for an endless game.
    [[nodiscard]] static Solution solve(const Level& level, const GameOptions& options = {}, std::int64_t budget = 0);

    /// Stands before tick 0. Throws std::invalid_argument for a level with errors or an unknown difficulty.
    explicit Game(const Level& level, const GameOptions& options = {});
    /// Multiplies the monsters' health, on top of the difficulty. Throws likewise unless that is from 0.01 to 100.
    Game(const Level& level, const GameOptions& options, double health);
    Game(const Game& other);
    Game& operator=(const Game& other);
    ~Game();

    // Each command is carried out at once, as part of the tick to come. A tower is known by its tile, `at`.

    /// Builds one of the towers that the level offers.
    Verdict build(std::string_view tower, Tile at);
    /// `to` is the kind that it becomes, and is needed only at a fork.
    Verdict upgrade(Tile at, std::string_view to = {});
    /// Refunds a share of what was paid for it.
    Verdict sell(Tile at);
    /// Sets a tower's targeting mode.
    Verdict target(Tile at, std::string_view mode);
    /// Sets the targeting mode of every tower of a kind's family.
    Verdict targetAll(std::string_view tower, std::string_view mode);
    /// Gives a tower threat weights of its own; those omitted are 0.
    Verdict weigh(Tile at, const std::map<std::string, double>& weights);
    /// Sets a tower's fire mode: "aimed" or "rapid".
    Verdict fire(Tile at, std::string_view mode);
    /// Pays for a damaged tower's full health.
    Verdict repair(Tile at);
    /// Likewise for every damaged tower.
    Verdict repairAll();
    /// Starts the next wave early.
    Verdict call();
    /// Marks a monster by its id; 0 takes the mark away.
    Verdict mark(std::uint32_t monster);
    /// Sends the hero, if the level has one.
    Verdict send(Tile at);
    /// Moves the rally point of a tower that keeps soldiers.
    Verdict rally(Tile at, Tile to);
    /// Casts one of the spells that the level offers.
    Verdict cast(std::string_view spell, Vec2 at);

    /// Runs so many ticks, or until the game is over. A second is 60 ticks.
    void step(std::int64_t ticks = 1);

    /// The last tick run; -1 in a new game.
    std::int64_t tick() const;
    /// Both are false until the game is over.
    bool won() const;
    bool lost() const;
    /// Never below 0.
    std::int64_t lives() const;
    std::int64_t gold() const;
    std::int64_t kills() const;
    /// How many monsters have got out.
    std::int64_t leaks() const;
    /// Oldest first.
    std::vector<MonsterInfo> monsters() const;
    /// Nothing if no living monster has that id.
    std::optional<Condition> conditionOf(std::uint32_t monster) const;
    /// Oldest first.
    std::vector<TowerInfo> towers() const;
    /// Covers the whole state, as `waymark-cli run` prints it. Comparable within one version of the simulation.
    std::string hash() const;
    std::string inWords() const;

    /// Calls `listener` for each event from now on, once its tick or its command is done. A copy keeps the listener.
    void onEvent(std::function<void(const Event&)> listener);
    /// The text of a save of this moment, and of a replay up to it.
    std::string save() const;
    std::string replay() const;

private:
    struct Impl;
    explicit Game(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> impl_;
};

} // namespace waymark
