// One monster's way along one path, and what can go wrong with it.
#pragma once

#include "sim/model/quantities.hpp"
#include "waymark/pathing.hpp"

#include <optional>
#include <string_view>

namespace waymark::lab {

/// A trip is followed no further than a game is played by default.
inline constexpr sim::Tick longestTrip = 1'000'000;

using Slowing = Course::Slow;
using HuntedHero = Course::Quarry;

/// Where a trip begins when that is not the spawn.
struct Birth {
    sim::Tick tick = 0;
    double distance = 0;      ///< For a walker.
    Vec2 position{};          ///< For one that steers.
    std::size_t waypoint = 1; ///< Likewise.
};

struct Blinking {
    double tiles = 0;
    double every = 1;
    int limit = 0;
};

struct Burrowing {
    double every = 1;
    double duration = 0;
};

struct WindingUp {
    double range = 0;
    double reload = 1;
    double seconds = 0;
};

/// What a kind does of its own accord that bears on its way.
struct Habits {
    std::optional<Blinking> blink{};
    std::optional<Burrowing> burrow{};
    std::optional<WindingUp> windUp{};
    double saps = 0; ///< The distance within which it runs at a tower.

    bool heedsTowers() const { return windUp || saps > 0; }
};

/// A shot that takes all the composure that a shot can, just after a tick. The rest is from the level's `hit`.
struct Pinning {
    sim::Tick after = 0;
    double below = 0;
    double recover = 0;
    double pace = 1;
};

/// A harmless soldier who stands still.
struct Holding {
    Vec2 at;
    double seconds = 0;
};

/// A drummer is in earshot after the tick `from`, until the tick `to` is over.
struct Drumming {
    sim::Tick from = 0;
    sim::Tick to = 0;
    double amount = 0;
};

/// A wound, just after a tick, that is deep enough to bring on its next form.
struct Changing {
    sim::Tick after = 0;
    sim::MonsterKindId into{};
    Course course;
    Habits habits{};
};

/// How near to the truth a sample must be. The default is for the game's own, which are exact but for rounding.
struct Precision {
    double tiles = 1e-6;
    double degrees = 1e-3;
    bool drifts = false; ///< It may add up its steps in `float`.
    double seconds = 0;  ///< How far out a sample's time may be.

    bool exact() const { return tiles <= 1e-6 && !drifts; }
};

/// All that decides how a monster should move.
struct Trip {
    Course course;
    Habits habits{};
    std::vector<Slowing> slows{};
    std::optional<HuntedHero> quarry{};
    std::optional<Birth> birth{};
    std::optional<Tile> tower{}; ///< A harmless one, which never falls.
    std::optional<Pinning> pin{};
    std::optional<Holding> hold{};
    std::optional<Drumming> drum{};
    std::optional<Changing> change{};
    bool immune = false;  ///< To this trip's slows, pin or hold.
    double tickRate = 60; ///< Any other is for a walker with no habits.
    Precision precision{};

    sim::Tick firstTick() const { return birth ? birth->tick : 0; }
};

/// What is seen of a monster. What a source cannot tell is empty.
struct Observation {
    Vec2 position;
    std::optional<double> heading{};
    std::optional<std::size_t> waypoint{};
    std::optional<bool> out{};
    std::optional<bool> underground{};
    std::optional<double> time{}; ///< In ticks. Without one, it is the tick after the last.
};

/// Gives the trip's first tick, then each next one, and nothing once it has no more.
using Feed = std::function<std::optional<Observation>()>;

/// The first thing wrong with a trip.
struct Breach {
    std::string_view fault;
    std::string what;
    sim::Tick tick = 0;
    Vec2 expected;
    Vec2 actual;
};

/// A route for a picture: thinned as it grows, so that a long trip takes no more room than a short one.
class Trail {
public:
    void add(Vec2 point);
    const std::vector<Vec2>& points() const { return points_; }

private:
    std::vector<Vec2> points_;
    double spacing_ = 0.05;
};

/// `(1.5, 2)`, with enough digits to show a difference that counts.
std::string pointText(Vec2 point);
/// Rounded to a tenth of the tolerance.
double roundedCoordinate(double coordinate);

} // namespace waymark::lab
