#include "io/level/drawn_lanes.hpp"

#include <optional>

namespace waymark::io {
namespace {

/// A straight part of a route, a tile long or more, on which the road keeps one width.
struct Straight {
    std::size_t first = 0; ///< Places among the route's points.
    std::size_t last = 0;
    Vec2 direction;
    int width = 1;
};

/// Where the two outermost lanes are at one moment of the route. The others are spaced evenly between.
struct Rank {
    Vec2 left;
    Vec2 right;
};

class LaneLayer {
public:
    LaneLayer(const RoadSpine& spine, const Polyline& corners) : spine_(spine), points_{tileOf(corners.front())} {
        for (const Vec2 corner : corners) {
            while (points_.back() != tileOf(corner)) {
                const Vec2 here = centreOf(points_.back());
                points_.push_back(tileOf(here + sim::unitOr(corner - here, {})));
            }
        }
        findStraights();
        countLanes();
    }

    std::vector<Polyline> lanes() {
        const std::size_t last = points_.size() - 1;
        ranks_ = {endRank(0, straights_.empty() ? stepFrom(0) : straights_.front().direction)};
        std::size_t reached = 0;
        const Straight* before = nullptr;
        for (const Straight& straight : straights_) {
            if (const auto corner = before != nullptr ? cornerBetween(*before, straight) : std::nullopt) {
                ranks_.back() = *corner;
            } else {
                join(reached, straight.first, entryOf(straight));
            }
            ranks_.push_back(exitOf(straight));
            reached = straight.last;
            before = &straight;
        }
        join(reached, last, endRank(last, straights_.empty() ? stepFrom(last - 1) : straights_.back().direction));
        std::vector<Polyline> all(count_);
        for (int lane = 0; lane < count_; ++lane) {
            for (const Rank& rank : ranks_) {
                extend(all[lane], placeIn(rank, lane));
            }
        }
        return all;
    }

private:
    Vec2 placeOf(std::size_t point) const { return centreOf(points_[point]) / 2; }
    Vec2 stepFrom(std::size_t point) const { return centreOf(points_[point + 1]) - centreOf(points_[point]); }

    void findStraights() {
        for (std::size_t first = 0; first + 1 < points_.size();) {
            Straight straight{first, first, stepFrom(first), spine_.widthAt(points_[first])};
            while (straight.last + 1 < points_.size() && stepFrom(straight.last) == straight.direction &&
                   spine_.widthAt(points_[straight.last + 1]) == straight.width) {
                ++straight.last;
            }
            if (straight.last >= first + 2) {
                straights_.push_back(straight);
            }
            first = std::max(straight.last, first + 1);
        }
    }

    /// The greatest width that the road keeps for a quarter of its way. One too short to tell has that of its ends.
    void countLanes() {
        if (straights_.empty()) {
            const Rank start = endRank(0, stepFrom(0));
            const Rank end = endRank(points_.size() - 1, stepFrom(points_.size() - 2));
            count_ = 1 + static_cast<int>(
                             std::min(sim::distance(start.left, start.right), sim::distance(end.left, end.right)));
            return;
        }
        const auto lengthFrom = [&](int width) {
            std::size_t length = 0;
            for (const Straight& straight : straights_) {
                length += straight.width >= width ? straight.last - straight.first : 0;
            }
            return length;
        };
        while (4 * lengthFrom(count_) < lengthFrom(1)) {
            --count_;
        }
    }

    Vec2 spreadOf(const Straight& straight) const {
        return leftOf(straight.direction) * ((std::min(straight.width, count_) - 1) / 2.0);
    }

    /// Level with the centres of tiles, which may be half a tile `inward` of the point.
    Rank rankOn(const Straight& straight, std::size_t point, double inward) const {
        const bool between = (straight.direction.x != 0 ? points_[point].x : points_[point].y) % 2 != 0;
        const Vec2 middle = placeOf(point) + straight.direction * (between ? inward / 2 : 0);
        return {middle + spreadOf(straight), middle - spreadOf(straight)};
    }
    Rank entryOf(const Straight& straight) const { return rankOn(straight, straight.first, 1); }
    Rank exitOf(const Straight& straight) const { return rankOn(straight, straight.last, -1); }

    /// As wide as the spawn or exit tiles are, across the way that the road runs.
    Rank endRank(std::size_t point, Vec2 direction) const {
        const sim::Map& map = spine_.drawn();
        const Vec2 middle = placeOf(point);
        const auto edge = [&](Vec2 aside) {
            const auto belongs = [&](Vec2 place) {
                return map.at(tileOf(place + aside * 0.25)) == map.at(tileOf(middle));
            };
            int halves = 0;
            while (halves + 1 < count_ && belongs(middle + aside * ((halves + 1) / 2.0))) {
                ++halves;
            }
            return middle + aside * (halves / 2.0);
        };
        return {edge(leftOf(direction)), edge(leftOf(direction) * -1)};
    }

    /// Where the lanes of two straights meet, if they do so at a right angle on the road.
    std::optional<Rank> cornerBetween(const Straight& in, const Straight& out) const {
        if (sim::dot(in.direction, out.direction) != 0) {
            return std::nullopt;
        }
        const Vec2 from = placeOf(in.last);
        const Vec2 middle = from + in.direction * sim::dot(placeOf(out.first) - from, in.direction);
        const Rank corner{middle + spreadOf(in) + spreadOf(out), middle - spreadOf(in) - spreadOf(out)};
        return isOnRoad(exitOf(in), corner) && isOnRoad(corner, entryOf(out)) ? std::optional(corner) : std::nullopt;
    }

    /// Goes straight to a rank if every lane can, and else in single file along the spine.
    void join(std::size_t from, std::size_t to, const Rank& rank) {
        if (!isOnRoad(ranks_.back(), rank)) {
            for (std::size_t point = from; point <= to; ++point) {
                ranks_.push_back({placeOf(point), placeOf(point)});
            }
        }
        ranks_.push_back(rank);
    }

    Vec2 placeIn(const Rank& rank, int lane) const {
        return tidied(rank.left + (rank.right - rank.left) * (count_ > 1 ? lane / (count_ - 1.0) : 0.5));
    }

    /// With room for a monster's shoulders.
    bool isOnRoad(Vec2 from, Vec2 to) const {
        const Vec2 shoulder = leftOf(sim::unitOr(to - from, {1, 0})) * 0.2;
        const auto offRoad = [](sim::Terrain terrain) { return !isRoad(terrain); };
        return !sim::firstEntered(spine_.drawn(), from + shoulder, to + shoulder, offRoad) &&
               !sim::firstEntered(spine_.drawn(), from - shoulder, to - shoulder, offRoad);
    }

    bool isOnRoad(const Rank& from, const Rank& to) const {
        for (int lane = 0; lane < count_; ++lane) {
            if (!isOnRoad(placeIn(from, lane), placeIn(to, lane))) {
                return false;
            }
        }
        return true;
    }

    /// Drops tokens at which the lane would go straight on, or needlessly double back.
    void extend(Polyline& lane, Vec2 token) const {
        for (; lane.size() >= 2; lane.pop_back()) {
            const Vec2 before = lane[lane.size() - 2];
            const Vec2 in = lane.back() - before;
            const Vec2 out = token - lane.back();
            if (sim::cross(in, out) != 0 && (sim::dot(in, out) >= 0 || !isOnRoad(before, token))) {
                break;
            }
        }
        if (lane.empty() || lane.back() != token) {
            lane.push_back(token);
        }
    }

    const RoadSpine& spine_;
    std::vector<Tile> points_; ///< Of the spine, half a tile apart.
    std::vector<Straight> straights_;
    int count_ = laneLimit;
    std::vector<Rank> ranks_;
};

} // namespace

std::vector<Polyline> lanesAlong(const RoadSpine& spine, const Polyline& corners) {
    return spine.isWide() ? LaneLayer(spine, corners).lanes() : std::vector<Polyline>{corners};
}

} // namespace waymark::io
