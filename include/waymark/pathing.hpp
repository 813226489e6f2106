// The checks of `waymark-cli test`, for a test suite of your own. docs/testing.md says what each one demands.
#pragma once

#include "waymark/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

namespace waymark {

class Level;

/// A path, and how a monster moves along it. The numbers have the ranges that they have in a level.
struct Course {
    std::vector<Vec2> tokens{}; ///< From the spawn to the exit.
    double speed = 1;           ///< Tiles a second, and a second is 60 ticks.
    bool steers = false;        ///< With inertia, and not keeping to the path as a walker does.
    double acceleration = 1;    ///< For one that steers: tiles a second gained each second.
    double friction = 0.95;     ///< For one that steers: the share of velocity kept each tick.
};

/// A monster after a tick.
struct Sample {
    Vec2 position{};
    double heading = 0;       ///< In degrees: 0 is right, 90 is down.
    std::size_t waypoint = 0; ///< The index of the token that it makes for; at the exit, the last.
    bool out = false;         ///< Whether it left on this tick.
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

/// Holds your mover to the invariants on one course. A course that no level could hold is one failure.
[[nodiscard]] PathingFailures checkPathing(const Course& course, const Mover& mover);

} // namespace waymark
