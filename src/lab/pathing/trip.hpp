// One monster's way along one path, and what can go wrong with it.
#pragma once

#include "sim/model/quantities.hpp"
#include "waymark/pathing.hpp"

#include <optional>
#include <string_view>

namespace waymark::lab {

/// A trip is followed no further than a game is played by default.
inline constexpr sim::Tick longestTrip = 1'000'000;

/// Takes the share `amount` of speed on the `ticks` ticks that follow the tick `after`.
struct Slowing {
    sim::Tick after = 0;
    sim::Tick ticks = 0;
    double amount = 0;
};

/// A hero who stands still, and the distance within which he is hunted.
struct HuntedHero {
    Vec2 at;
    double radius = 0;
};

/// Where a trip begins when that is not the spawn.
struct Birth {
    sim::Tick tick = 0;
    double distance = 0;      ///< For a walker.
    Vec2 position{};          ///< For one that steers.
    std::size_t waypoint = 1; ///< Likewise.
};

/// All that decides how a monster should move.
struct Trip {
    Course course;
    std::vector<Slowing> slows{};
    std::optional<HuntedHero> quarry{};
    std::optional<Birth> birth{};

    sim::Tick firstTick() const { return birth ? birth->tick : 0; }
};

/// Gives the trip's first tick, and then each next one.
using Feed = std::function<Sample()>;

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
