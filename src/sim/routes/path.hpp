// A list of waypoint tokens, measured by arc length.
#pragma once

#include "sim/model/geometry.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace waymark::sim {

struct Segment {
    Vec2 from;
    Vec2 direction;
    double start = 0; ///< Arc length at `from`.
    double length = 0;
    std::uint32_t token = 0; ///< The index of the token that it ends on.
};

/// An interval of arc length.
struct Stretch {
    double from = 0;
    double to = 0;
};

/// Each lane of a wide road is a path of its own. They follow each other among a level's paths.
struct LanePlace {
    int number = 0; ///< From 0, on a walker's left.
    int of = 1;
};

class Path {
public:
    /// A path whose length() is 0 must not be walked: the loader refuses it.
    Path(std::string name, std::vector<Vec2> tokens, bool air = false, LanePlace lane = {});

    const std::string& name() const { return name_; }
    /// For the lane "main.2", "main". A path that is no lane is its own road.
    std::string road() const { return lane_.of > 1 ? name_.substr(0, name_.rfind('.')) : name_; }
    LanePlace lane() const { return lane_; }
    /// Whether it is for fliers only.
    bool air() const { return air_; }
    std::span<const Vec2> tokens() const { return tokens_; }
    /// Leaves out those of no length.
    std::span<const Segment> segments() const { return segments_; }
    double length() const { return along_.back(); }
    double lengthTo(std::size_t token) const { return along_[token]; }

    bool endsAt(double distance) const { return distance >= length() - slack; }

    /// On a token, the segment that leaves it; at the exit, the last.
    const Segment& segmentAt(double distance) const {
        const double bucket = std::min(distance * bucketsPerTile_, static_cast<double>(buckets_.size() - 1));
        std::size_t index = buckets_[static_cast<std::size_t>(bucket)];
        while (index + 1 < segments_.size() && segments_[index + 1].start <= distance + slack) {
            ++index;
        }
        return segments_[index];
    }

    Pose poseAt(double distance) const { return poseOn(segmentAt(distance), distance); }

    /// The same, for one who knows the segment already.
    Pose poseOn(const Segment& segment, double distance) const {
        return {endsAt(distance) ? tokens_.back() : segment.from + segment.direction * (distance - segment.start),
                segment.direction};
    }

    /// The index of the token that a walker makes for; at the exit, the last.
    std::uint32_t waypointAt(double distance) const {
        return endsAt(distance) ? static_cast<std::uint32_t>(tokens_.size() - 1) : segmentAt(distance).token;
    }

    /// Appends, in order, stretches that hold every point of the path within `radius` of `centre`, and a hair more.
    void stretchesNear(Vec2 centre, double radius, std::vector<Stretch>& stretches) const;

    /// The nearest point of the segments that a stretch lies on.
    Vec2 nearestTo(Vec2 point, Stretch stretch) const;

private:
    struct Box {
        Vec2 least;
        Vec2 most;
    };

    /// The segments from `first` to before `end` are those of box `node`.
    Box fillBoxes(std::size_t node, std::size_t first, std::size_t end);
    void visitNear(std::size_t node, std::size_t first, std::size_t end, Vec2 centre, double reach, auto&& visit) const;

    std::string name_;
    bool air_;
    LanePlace lane_;
    std::vector<Vec2> tokens_;
    std::vector<double> along_;
    std::vector<Segment> segments_;
    std::vector<std::uint32_t> buckets_; ///< The first segment of each equal part, so that a look-up needs no search.
    double bucketsPerTile_ = 0;
    std::vector<Box> boxes_; ///< A tree from place 1 on, round ever shorter runs of segments.
};

} // namespace waymark::sim
