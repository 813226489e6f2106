#include "sim/routes/path.hpp"

#include <optional>
#include <utility>

namespace waymark::sim {
namespace {

/// Far more than any rounding, so that the exact test of range, made later, is the one that decides.
constexpr double chordMargin = 1e-5;

constexpr std::size_t segmentsInABox = 16;

/// The stretch of a segment within `radius` of `centre`, and a hair more.
std::optional<Stretch> chordOf(const Segment& segment, Vec2 centre, double radius) {
    const double reach = radius + chordMargin;
    const double aside = cross(segment.direction, centre - segment.from);
    const double along = dot(segment.direction, centre - segment.from);
    if (std::abs(aside) > reach || along < -reach || along > segment.length + reach) {
        return std::nullopt;
    }
    const double half = std::sqrt(reach * reach - aside * aside);
    const Stretch chord{segment.start + std::max(along - half, 0.0) - chordMargin,
                        segment.start + std::min(along + half, segment.length) + chordMargin};
    return chord.from <= chord.to ? std::optional(chord) : std::nullopt;
}

} // namespace

Path::Path(std::string name, std::vector<Vec2> tokens, bool air, LanePlace lane)
    : name_(std::move(name)), air_(air), lane_(lane), tokens_(std::move(tokens)), along_{0} {
    for (std::uint32_t token = 1; token < tokens_.size(); ++token) {
        const Vec2 from = tokens_[token - 1];
        const Vec2 to = tokens_[token];
        const double size = distance(from, to);
        if (size > 0) {
            segments_.push_back({from, (to - from) / size, along_.back(), size, token});
        }
        along_.push_back(along_.back() + size);
    }
    if (segments_.empty()) {
        return;
    }
    fillBoxes(1, 0, segments_.size());
    buckets_.resize(4 * segments_.size());
    bucketsPerTile_ = static_cast<double>(buckets_.size()) / length();
    std::uint32_t segment = 0;
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        const double start = static_cast<double>(bucket) / bucketsPerTile_;
        while (segment + 1 < segments_.size() && segments_[segment + 1].start < start - slack) {
            ++segment;
        }
        buckets_[bucket] = segment;
    }
}

Path::Box Path::fillBoxes(std::size_t node, std::size_t first, std::size_t end) {
    Box box{segments_[first].from, segments_[first].from};
    const auto widen = [&](Vec2 least, Vec2 most) {
        box = {{std::min(box.least.x, least.x), std::min(box.least.y, least.y)},
               {std::max(box.most.x, most.x), std::max(box.most.y, most.y)}};
    };
    if (end - first <= segmentsInABox) {
        for (std::size_t place = first; place < end; ++place) {
            widen(tokens_[segments_[place].token], tokens_[segments_[place].token]);
        }
    } else {
        const std::size_t middle = (first + end) / 2;
        for (const Box half : {fillBoxes(2 * node, first, middle), fillBoxes(2 * node + 1, middle, end)}) {
            widen(half.least, half.most);
        }
    }
    boxes_.resize(std::max(boxes_.size(), node + 1));
    return boxes_[node] = box;
}

void Path::visitNear(std::size_t node, std::size_t first, std::size_t end, Vec2 centre, double reach,
                     auto&& visit) const {
    const auto [least, most] = boxes_[node];
    if (centre.x + reach < least.x || centre.x - reach > most.x || centre.y + reach < least.y ||
        centre.y - reach > most.y) {
        return;
    }
    if (end - first <= segmentsInABox) {
        for (std::size_t place = first; place < end; ++place) {
            visit(segments_[place]);
        }
    } else {
        const std::size_t middle = (first + end) / 2;
        visitNear(2 * node, first, middle, centre, reach, visit);
        visitNear(2 * node + 1, middle, end, centre, reach, visit);
    }
}

Vec2 Path::nearestTo(Vec2 point, Stretch stretch) const {
    const auto nearestOn = [&](const Segment& segment) {
        return nearestOnSegment(segment.from, tokens_[segment.token], point);
    };
    const Segment* segment = &segmentAt(std::max(stretch.from, 0.0));
    Vec2 nearest = nearestOn(*segment);
    for (++segment; segment <= &segments_.back() && segment->start <= stretch.to; ++segment) {
        const Vec2 other = nearestOn(*segment);
        nearest = distance(point, other) < distance(point, nearest) ? other : nearest;
    }
    return nearest;
}

[[gnu::flatten]] void Path::stretchesNear(Vec2 centre, double radius, std::vector<Stretch>& stretches) const {
    // Nearer stretches are joined: a search costs more than the few monsters between them.
    constexpr double shortestGap = 1;
    const std::size_t before = stretches.size();
    const auto addChord = [&](const Segment& segment) {
        const std::optional<Stretch> near = chordOf(segment, centre, radius);
        if (!near) {
            return;
        }
        if (stretches.size() > before && near->from < stretches.back().to + shortestGap) {
            stretches.back().to = std::max(stretches.back().to, near->to);
        } else {
            stretches.push_back(*near);
        }
    };
    // Most paths are one box, and then need no recursion.
    if (segments_.size() <= segmentsInABox) {
        std::ranges::for_each(segments_, addChord);
    } else {
        visitNear(1, 0, segments_.size(), centre, radius + chordMargin, addChord);
    }
}

} // namespace waymark::sim
