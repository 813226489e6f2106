// The checker's own idea of an open field. It shares no search with the simulation, so that a fault there shows.
#pragma once

#include "sim/model/level.hpp"

namespace waymark::lab {

class FieldOracle {
public:
    /// With the level's placed towers.
    explicit FieldOracle(const sim::Level& level);

    bool isSolid(Tile tile) const { return !map_.contains(tile) || solid_[map_.indexOf(tile)]; }
    void setSolid(Tile tile, bool solid);

    /// The checkpoints that one has behind it on a tile, who came there with `passed`.
    std::size_t passedOn(Tile tile, std::size_t passed) const;
    /// Through the checkpoints from that one on, and out. Nothing if there is no way.
    std::optional<int> stepsFrom(Tile tile, std::size_t passed) const;
    bool everySpawnHasAWay() const;

    /// The next step, as an offset: straight on if that is a shortest way, or else right, down, left or up.
    Tile stepFrom(Tile tile, std::size_t passed, Tile last) const;

private:
    void search();

    const sim::Map& map_;
    const std::vector<Tile>& checkpoints_;
    std::vector<bool> solid_;
    std::vector<std::vector<int>> toGoal_; ///< For each checkpoint and then the exits, by tile; -1 for no way.
};

} // namespace waymark::lab
