#include "lab/pathing/ruler.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace waymark::lab {

double gapBetween(Vec2 a, Vec2 b) {
    return std::hypot(b.x - a.x, b.y - a.y);
}

double bearingOf(Vec2 direction) {
    return std::fmod(std::atan2(direction.y, direction.x) * 180 / std::numbers::pi + 360, 360);
}

double turnBetween(double heading, double other) {
    return std::abs(std::remainder(heading - other, 360));
}

Vec2 nearestBetween(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 line = to - from;
    const double squared = line.x * line.x + line.y * line.y;
    const double along = (point.x - from.x) * line.x + (point.y - from.y) * line.y;
    return squared > 0 ? from + line * std::clamp(along / squared, 0.0, 1.0) : from;
}

Ruler::Ruler(std::vector<Vec2> tokens) : tokens_(std::move(tokens)), along_{0} {
    for (std::size_t token = 1; token < tokens_.size(); ++token) {
        along_.push_back(along_.back() + gapBetween(tokens_[token - 1], tokens_[token]));
    }
}

std::size_t Ruler::legAt(double distance) const {
    const auto end = distance < length() ? std::upper_bound(along_.begin(), along_.end(), std::max(distance, 0.0))
                                         : std::lower_bound(along_.begin(), along_.end(), length());
    return end - along_.begin();
}

Vec2 Ruler::directionOf(std::size_t leg) const {
    return (tokens_[leg] - tokens_[leg - 1]) / gapBetween(tokens_[leg - 1], tokens_[leg]);
}

Vec2 Ruler::pointOnLeg(std::size_t leg, double distance) const {
    return tokens_[leg - 1] + directionOf(leg) * (distance - along_[leg - 1]);
}

Vec2 Ruler::pointAt(double distance) const {
    return distance < length() ? pointOnLeg(legAt(distance), distance) : tokens_.back();
}

} // namespace waymark::lab
