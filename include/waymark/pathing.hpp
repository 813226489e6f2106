// The checks of `waymark-cli test`, for a test suite of your own. docs/testing.md says what each one demands.
#pragma once

#include "waymark/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace waymark {

class Level;

/// A path, and how a monster moves along it. The numbers have the ranges that they have in a level.
struct Course {
    /// Takes the share `amount` of its speed on the `ticks` ticks that follow the tick `after`.
    struct Slow {
        std::int64_t after = 0;
        std::int64_t ticks = 0;
        double amount = 0;
    };
    /// A hero who stands still. One that steers makes for him while within `radius`, for 30 seconds in all.
    struct Quarry {
        Vec2 at{};
        double radius = 0;
    };
    /// After the tick `after`, the mover is handed these in `tokens`. They are the same up to the one that it makes
    /// for.
    struct Reroute {
        std::int64_t after = 0;
        std::vector<Vec2> tokens{};
    };

    std::vector<Vec2> tokens{}; ///< From the spawn to the exit.
    double speed = 1;           ///< Tiles a second, and a second is 60 ticks unless the options say otherwise.
    bool steers = false;        ///< With inertia, and not keeping to the path as a walker does.
    double acceleration = 1;    ///< For one that steers: tiles a second gained each second.
    double friction = 0.95;     ///< For one that steers: the share of velocity kept each tick.
    std::string name{};
    std::vector<Slow> slows{};
    double start = 0; ///< How far along the path it is on tick 0, as the young of a split are.
    std::optional<Quarry> quarry{};
    std::optional<Reroute> reroute{};

    /// Its speed on the way to a tick, under the strongest slow. A tenth is always left.
    double speedOn(std::int64_t tick) const;
    std::string inWords() const;
};

/// A monster after a tick.
struct Sample {
    Vec2 position{};
    double heading = 0;       ///< In degrees: 0 is right, 90 is down.
    std::size_t waypoint = 0; ///< The index of the token that it makes for; at the exit, the last.
    bool out = false;         ///< Whether it left on this tick.
    std::string inWords() const;
};

/// How a mover's samples are read, and what it is put through. Courses are always in tiles and seconds.
struct PathingOptions {
    /// In tiles. Without one, it is 0.001, and as much more as `float` can have lost by then.
    std::optional<double> tolerance{};
    double ticksPerSecond = 60; ///< Steering is defined at 60 alone, and at other rates is left out.
    double tileSize = 1;        ///< In the mover's units.
    Vec2 origin{};              ///< Where it has the centre of the tile [0, 0].
    bool yUp = false;           ///< Its y grows upward, and so its headings turn the other way.
    bool radians = false;
    bool heading = true; ///< Whether it gives one.
    bool waypoint = true;

    // What the built-in suite holds beside plain walkers.
    bool steering = true;
    bool slows = false;
    bool splits = false;
    bool pursuit = false;
    bool reroutes = false;
    int randomCourses = 20;
    std::uint64_t seed = 1; ///< Of those.
};

/// Movement code of your own. For each course it is called with tick 0, at the spawn, and then with each next tick
/// until it is out. Whatever it throws passes on to the caller of checkPathing.
using Mover = std::function<Sample(const Course& course, std::int64_t tick)>;

/// Fields that do not apply to a fault are empty, and `tick` is then -1.
struct PathingFailure {
    std::string fault{}; ///< A fixed name, such as "overshoot". Later releases may add names.
    std::string level{}; ///< Its file.
    std::string path{};
    std::string monster{};
    std::int64_t tick = -1; ///< The first that is wrong.
    Vec2 expected{};        ///< Where the monster should have been after that tick,
    Vec2 actual{};          ///< and where it was.
    std::string message{};  ///< All the above in words, which may change between releases.
    std::string svg{};      ///< A picture of both routes, with that tick marked; for a level's first 50 failures.
};

/// Empty when all is well.
using PathingFailures = std::vector<PathingFailure>;

/// Writes the message, so that a test framework prints it.
std::ostream& operator<<(std::ostream& stream, const PathingFailure& failure);

/// All that `waymark-cli test` checks of a level's file, or of every level below a folder. Writes nothing.
[[nodiscard]] PathingFailures testLevels(const std::string& fileOrFolder);

/// The invariants alone, for every path and monster of a level. A level with errors is one failure.
[[nodiscard]] PathingFailures checkPathing(const Level& level);

/// Holds your mover to the invariants, on every course of a level.
[[nodiscard]] PathingFailures checkPathing(const Level& level, const Mover& mover);
[[nodiscard]] PathingFailures checkPathing(const Level& level, const Mover& mover, const PathingOptions& options);

/// Holds your mover to the invariants on one course. A course that no level could hold is one failure.
[[nodiscard]] PathingFailures checkPathing(const Course& course, const Mover& mover);
[[nodiscard]] PathingFailures checkPathing(const Course& course, const Mover& mover, const PathingOptions& options);

/// Holds your mover to the built-in suite. The first random course that it fails is made as small as will still fail.
[[nodiscard]] PathingFailures checkPathing(const Mover& mover, const PathingOptions& options = {});

} // namespace waymark
