#include "lab/pathing/trip.hpp"

#include "lab/pathing/ruler.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <ostream>

namespace waymark {

std::ostream& operator<<(std::ostream& stream, const PathingFailure& failure) {
    return stream << failure.message;
}

double Course::speedOn(std::int64_t tick) const {
    double pace = 1;
    for (const Slow& slow : slows) {
        pace = tick > slow.after && tick <= slow.after + slow.ticks ? std::min(pace, std::max(1 - slow.amount, 0.1))
                                                                    : pace;
    }
    return speed * pace;
}

} // namespace waymark

namespace waymark::lab {

void Trail::add(Vec2 point) {
    constexpr std::size_t mostPoints = 4000;
    if (!std::isfinite(point.x + point.y)) {
        return;
    }
    // The last point is provisional, so that the trail always ends where the monster is.
    if (points_.size() >= 2 && gapBetween(points_[points_.size() - 2], points_.back()) < spacing_) {
        points_.pop_back();
    }
    if (points_.size() == mostPoints) {
        for (std::size_t index = 0; index < mostPoints / 2; ++index) {
            points_[index] = points_[2 * index];
        }
        points_.resize(mostPoints / 2);
        spacing_ *= 2;
    }
    points_.push_back(point);
}

double roundedCoordinate(double coordinate) {
    // Adding zero turns -0 into 0.
    return std::round(coordinate * 1e7) / 1e7 + 0.0;
}

std::string pointText(Vec2 point) {
    return fmt::format("({}, {})", roundedCoordinate(point.x), roundedCoordinate(point.y));
}

} // namespace waymark::lab
