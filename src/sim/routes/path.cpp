#include "sim/routes/path.hpp"

#include <optional>
#include <utility>

namespace waymark::sim {
namespace {

/// Far more than any rounding, so that the exact test of range, made later, is the one that decides.
constexpr double chordMargin = 1e-5;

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

Path::Path(std::string name, std::vector<Vec2> tokens, bool air)
    : name_(std::move(name)), air_(air), tokens_(std::move(tokens)), along_{0} {
    if (!tokens_.empty()) {
        least_ = most_ = tokens_.front();
    }
    for (std::uint32_t token = 1; token < tokens_.size(); ++token) {
        const Vec2 from = tokens_[token - 1];
        const Vec2 to = tokens_[token];
        const double size = distance(from, to);
        if (size > 0) {
            segments_.push_back({from, (to - from) / size, along_.back(), size, token});
        }
        along_.push_back(along_.back() + size);
        least_ = {std::min(least_.x, to.x), std::min(least_.y, to.y)};
        most_ = {std::max(most_.x, to.x), std::max(most_.y, to.y)};
    }
    if (segments_.empty()) {
        return;
    }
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

double Path::distanceTo(Vec2 point, Stretch stretch) const {
    const auto gapTo = [&](const Segment& segment) {
        return distance(point, nearestOnSegment(segment.from, tokens_[segment.token], point));
    };
    const Segment* segment = &segmentAt(std::max(stretch.from, 0.0));
    double nearest = gapTo(*segment);
    for (++segment; segment <= &segments_.back() && segment->start <= stretch.to; ++segment) {
        nearest = std::min(nearest, gapTo(*segment));
    }
    return nearest;
}

void Path::stretchesNear(Vec2 centre, double radius, std::vector<Stretch>& stretches) const {
    // Nearer stretches are joined: a search costs more than the few monsters between them.
    constexpr double shortestGap = 1;
    const double reach = radius + chordMargin;
    if (centre.x + reach < least_.x || centre.x - reach > most_.x || centre.y + reach < least_.y ||
        centre.y - reach > most_.y) {
        return;
    }
    const std::size_t before = stretches.size();
    for (const Segment& segment : segments_) {
        const std::optional<Stretch> near = chordOf(segment, centre, radius);
        if (!near) {
            continue;
        }
        if (stretches.size() > before && near->from < stretches.back().to + shortestGap) {
            stretches.back().to = std::max(stretches.back().to, near->to);
        } else {
            stretches.push_back(*near);
        }
    }
}

} // namespace waymark::sim
