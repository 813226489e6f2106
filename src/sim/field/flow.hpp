// The shortest way out from every tile of an open field, for one layout of towers.
//
// A trip has one leg to each checkpoint, counted from 0, and a last one to the nearest exit.
#pragma once

#include "sim/field/heading.hpp"
#include "sim/model/map.hpp"

#include <limits>
#include <span>
#include <vector>

namespace waymark::sim {

inline constexpr std::size_t checkpointLimit = 32;

/// A monster as it comes to a tile's centre: all that its way on depends on.
struct Footing {
    Tile tile;
    Heading heading = Heading::Right;
    int leg = 0; ///< The one that it goes on with, so past any checkpoint on this tile.
};

class Flow {
public:
    static constexpr int noWay = std::numeric_limits<int>::max() - 1;

    /// The checkpoints must be on the map, and `ground` has rock wherever something solid stands.
    Flow(Map ground, std::vector<Tile> checkpoints);

    const Map& ground() const { return ground_; }

    /// Of one that comes to a tile on a leg.
    Footing footingOn(Tile tile, Heading heading = Heading::Right, int leg = 0) const {
        while (leg < std::ssize(checkpoints_) && checkpoints_[leg] == tile) {
            ++leg;
        }
        return {tile, heading, leg};
    }
    bool isOnCheckpoint(const Footing& at) const { return at.leg > 0 && checkpoints_[at.leg - 1] == at.tile; }

    /// The steps from a tile through the checkpoints still to come and out, or `noWay`.
    int stepsFrom(Tile tile, int leg = 0) const {
        return ground_.contains(tile) ? std::min(steps_[cellOf(tile, leg)], noWay) : noWay;
    }
    int stepsFrom(const Footing& at) const { return stepsFrom(at.tile, at.leg); }

    /// One step on: straight if that is a shortest way, or else the first heading that is. There must be a step to
    /// take.
    Footing after(const Footing& at) const;

    /// The way on from `at`, which must have one: its tile, each corner and checkpoint, and the exit.
    std::vector<Vec2> routeFrom(Footing at) const;
    /// A flier's: straight to each checkpoint, and then to the nearest exit.
    std::vector<Vec2> flightFrom(Tile tile) const;

private:
    // Each leg has a grid with a solid rim, so that a search needs no test of bounds.
    std::size_t cellOf(Tile tile, int leg) const {
        return static_cast<std::size_t>(leg) * cellsInALeg_ + static_cast<std::size_t>(tile.y + 1) * cellsInARow_ +
               static_cast<std::size_t>(tile.x);
    }
    void search(std::span<const Tile> goals, int leg, int stepsBeyond);

    Map ground_;
    std::vector<Tile> checkpoints_;
    std::vector<Tile> exits_; ///< In reading order.
    std::size_t cellsInARow_;
    std::size_t cellsInALeg_;
    std::vector<int> steps_;
};

/// The map with rock on each of these tiles.
Map withRock(Map map, std::span<const Tile> solid);

/// Whether the ways through a tile can go round it by its eight neighbours, so that closing it cuts nothing off.
bool hasBypass(const Map& ground, Tile tile);

} // namespace waymark::sim
