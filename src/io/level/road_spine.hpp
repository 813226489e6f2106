// The middle of a drawn road, as a road one tile wide whose routes can be searched.
#pragma once

#include "sim/model/map.hpp"

namespace waymark::io {

/// Where a map has any road two tiles wide, its spine lies on a grid of half tiles, so that it can run between two
/// rows. It forks and loops just as the road does. Any other road is its own spine.
class RoadSpine {
public:
    /// The map must outlive it.
    explicit RoadSpine(const sim::Map& drawn);

    const sim::Map& drawn() const { return drawn_; }
    bool isWide() const { return !widths_.empty(); }
    /// Each patch of spawn or exit tiles has one point in it.
    const sim::Map& map() const { return isWide() ? spine_ : drawn_; }

    /// The tile under a point of `map()`; of two or four, the top left.
    Tile tileUnder(Tile point) const { return isWide() ? Tile{point.x / 2, point.y / 2} : point; }
    /// In tiles, the side of the largest square of road round a point of a wide road's spine.
    int widthAt(Tile point) const { return widths_[spine_.indexOf(point)]; }

private:
    void measure();
    void markEnds(std::vector<bool>& pinned);
    void pinDeadEnds(std::vector<bool>& pinned) const;
    void thin(const std::vector<bool>& pinned);
    void markCrossings();

    const sim::Map& drawn_;
    sim::Map spine_;
    std::vector<int> widths_;
};

} // namespace waymark::io
