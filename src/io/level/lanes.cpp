// These tokens reach the hash, so as in the simulation they come from + - * / and sqrt alone.
#include "io/level/lanes.hpp"

#include "json/text.hpp"

#include <fmt/format.h>

namespace waymark::io {
namespace {

using sim::cross;
using sim::dot;

/// An arc is halved until each chord turns through less than 15 degrees.
constexpr double chordCosine = 0.966;
/// Turns of more than 170 degrees have no inside for a lane or an arc.
constexpr double hairpinCosine = -0.985;

Polyline withoutRepeats(Polyline line) {
    line.erase(std::unique(line.begin(), line.end(), [](Vec2 a, Vec2 b) { return sim::within(a, b, 1e-6); }),
               line.end());
    return line;
}

/// Appends the points of an arc after `from`, up to `to`, which are directions from its centre.
void addArc(Polyline& line, Vec2 centre, double radius, Vec2 from, Vec2 to) {
    if (dot(from, to) >= chordCosine) {
        line.push_back(centre + to * radius);
        return;
    }
    const Vec2 middle = sim::unitOr(from + to, from);
    addArc(line, centre, radius, from, middle);
    addArc(line, centre, radius, middle, to);
}

/// A bend may use half of a leg that it shares with another, and is tighter where that is too little.
Polyline rounded(const Polyline& corners, double radius) {
    Polyline line{corners.front()};
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        const Vec2 corner = corners[index];
        const double before = sim::distance(corners[index - 1], corner);
        const double after = sim::distance(corner, corners[index + 1]);
        const Vec2 in = (corner - corners[index - 1]) / before;
        const Vec2 out = (corners[index + 1] - corner) / after;
        if (dot(in, out) >= chordCosine || dot(in, out) < hairpinCosine) {
            line.push_back(corner);
            continue;
        }
        const double halfTangent = std::abs(cross(in, out)) / (1 + dot(in, out));
        const double room = std::min(index > 1 ? before / 2 : before, index + 2 < corners.size() ? after / 2 : after);
        const double fitting = std::min(radius, room / halfTangent);
        const double outward = cross(in, out) > 0 ? 1 : -1;
        const Vec2 start = line.emplace_back(corner - in * (fitting * halfTangent));
        addArc(line, start - leftOf(in) * (outward * fitting), fitting, leftOf(in) * outward, leftOf(out) * outward);
    }
    line.push_back(corners.back());
    return withoutRepeats(std::move(line));
}

/// A leg of the middle line, moved aside.
struct LaneLeg {
    Vec2 from;
    Vec2 to;
    Vec2 direction;
    Vec2 start{}; ///< Where the lane joins its line.
};

std::vector<LaneLeg> legsBeside(const Polyline& middle, double left) {
    std::vector<LaneLeg> legs;
    for (std::size_t index = 1; index < middle.size(); ++index) {
        const Vec2 from = middle[index - 1];
        const Vec2 direction = sim::unitOr(middle[index] - from, {1, 0});
        // The outside of a turn sharper than a right angle is cut off, or it would run far out to a point.
        if (const Vec2 in = legs.empty() ? direction : legs.back().direction;
            dot(in, direction) < -0.01 && cross(in, direction) * left > 0) {
            const Vec2 across = sim::unitOr(in + direction, in);
            legs.push_back({from + leftOf(across) * left, from + leftOf(across) * left, across});
        }
        legs.push_back({from + leftOf(direction) * left, middle[index] + leftOf(direction) * left, direction});
    }
    return legs;
}

Vec2 meetingOf(const LaneLeg& first, const LaneLeg& second) {
    const double sine = cross(first.direction, second.direction);
    return std::abs(sine) < 1e-6
               ? second.from
               : first.from + first.direction * (cross(second.from - first.from, second.direction) / sine);
}

/// Adds the lane that keeps `left` of the middle line, and says whether there is one.
bool addLane(RoadLanes& road, const Polyline& middle, double left) {
    std::vector<LaneLeg> kept;
    for (LaneLeg leg : legsBeside(middle, left)) {
        leg.start = leg.from;
        // On the inside of a bend, a short leg would be walked backwards. The lane cuts the corner instead.
        for (; !kept.empty(); kept.pop_back()) {
            const LaneLeg& last = kept.back();
            leg.start = meetingOf(last, leg);
            if (dot(last.direction, leg.direction) < hairpinCosine) {
                road.tightAt = leg.from - leftOf(leg.direction) * left;
                return false;
            }
            if (dot(leg.start - last.start, last.direction) > 0) {
                break;
            }
        }
        kept.push_back(leg);
    }
    Polyline& lane = road.lanes.emplace_back();
    for (const LaneLeg& leg : kept) {
        if (!sim::within(leg.start, sim::nearestOnSegment(leg.from, leg.to, leg.start), 1.5 * std::abs(left))) {
            road.tightAt = leg.from - leftOf(leg.direction) * left;
            return false;
        }
        lane.push_back(leg.start);
    }
    if (const LaneLeg& last = kept.back(); dot(last.to - last.start, last.direction) > 0) {
        lane.push_back(last.to);
    }
    return true;
}

} // namespace

Vec2 tidied(Vec2 token) {
    // Adding 0 turns -0 into 0.
    return {std::round(token.x * 1e4) / 1e4 + 0.0, std::round(token.y * 1e4) / 1e4 + 0.0};
}

RoadLanes lanesOf(const RoadShape& shape) {
    if (shape.width == 1 && shape.bend == 0) {
        return {{shape.tokens}};
    }
    const Polyline corners = withoutRepeats(shape.tokens);
    if (corners.size() < 2) {
        return {{}, corners.front()};
    }
    const Polyline middle = shape.bend > 0 ? rounded(corners, shape.bend) : corners;
    const int count = static_cast<int>(std::ceil(shape.width));
    RoadLanes road;
    for (int number = 0; number < count; ++number) {
        if (2 * number + 1 == count) {
            road.lanes.push_back(middle);
        } else if (!addLane(road, middle, (shape.width - 1) * (0.5 - number / (count - 1.0)))) {
            return {{}, tidied(road.tightAt)};
        }
        Polyline& lane = road.lanes.back();
        std::ranges::transform(lane, lane.begin(), tidied);
        lane = withoutRepeats(std::move(lane));
        if (lane.size() < 2) {
            return {{}, corners[1]};
        }
    }
    return road;
}

std::vector<sim::Path> lanePaths(const std::string& name, std::vector<Polyline> lanes, bool air) {
    std::vector<sim::Path> paths;
    const int count = static_cast<int>(lanes.size());
    paths.reserve(lanes.size());
    for (int number = 0; number < count; ++number) {
        paths.emplace_back(count > 1 ? fmt::format("{}.{}", name, number + 1) : name, std::move(lanes[number]), air,
                           sim::LanePlace{number, count});
    }
    return paths;
}

sim::PathId middleLaneOf(std::span<const sim::Path> paths, sim::PathId path) {
    const auto [number, count] = paths[sim::indexOf(path)].lane();
    return sim::idAt<sim::PathId>(sim::indexOf(path) - number + (count - 1) / 2);
}

std::optional<sim::PathId> findPath(std::span<const sim::Path> paths, std::string_view name) {
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (json::sameName(paths[index].name(), name)) {
            return sim::idAt<sim::PathId>(index);
        }
        if (json::sameName(paths[index].road(), name)) {
            return middleLaneOf(paths, sim::idAt<sim::PathId>(index));
        }
    }
    return std::nullopt;
}

} // namespace waymark::io
