#include "sim/model/geometry.hpp"

#include <algorithm>
#include <iomanip>
#include <numbers>
#include <sstream>

namespace waymark {
namespace {

constexpr double degreesPerRadian = 180 / std::numbers::pi;

/// For 0 <= ratio <= 1. Halving the angle twice leaves a tangent under 0.2, where 12 terms are exact to 1e-17.
double arcTangent(double ratio) {
    for (int halving = 0; halving < 2; ++halving) {
        ratio = ratio / (1 + std::sqrt(1 + ratio * ratio));
    }
    double sum = 0;
    for (int odd = 23; odd >= 1; odd -= 2) {
        sum = 1.0 / odd - ratio * ratio * sum;
    }
    return 4 * ratio * sum;
}

/// Taylor series, exact to 1e-17 within 45 degrees of 0.
Vec2 cosineAndSine(double radians) {
    const double square = radians * radians;
    double cosine = 1;
    double sine = 1;
    for (int even = 18; even >= 2; even -= 2) {
        cosine = 1 - cosine * square / (even * (even - 1));
        sine = 1 - sine * square / (even * (even + 1));
    }
    return {cosine, sine * radians};
}

} // namespace

std::string Vec2::inWords() const {
    std::ostringstream words;
    words << std::setprecision(15) << '(' << x << ", " << y << ')';
    return words.str();
}

std::string Tile::inWords() const {
    return '[' + std::to_string(x) + ", " + std::to_string(y) + ']';
}

Tile tileOf(Vec2 point) {
    return {static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))};
}

[[gnu::noinline]] double degreesOf(Vec2 direction) {
    const double across = std::abs(direction.x);
    const double down = std::abs(direction.y);
    if (across == 0 && down == 0) {
        return 0;
    }
    double degrees =
        across == down ? 45 : arcTangent(std::min(across, down) / std::max(across, down)) * degreesPerRadian;
    if (down > across) {
        degrees = 90 - degrees;
    }
    if (direction.x < 0) {
        degrees = 180 - degrees;
    }
    if (direction.y < 0) {
        degrees = 360 - degrees;
    }
    return degrees < 360 ? degrees : 0;
}

Vec2 directionAt(double degrees) {
    const double quarters = std::floor(degrees / 90 + 0.5);
    Vec2 direction = cosineAndSine((degrees - quarters * 90) / degreesPerRadian);
    for (auto turns = static_cast<int>(quarters - 4 * std::floor(quarters / 4)); turns > 0; --turns) {
        direction = {0 - direction.y, direction.x};
    }
    return direction;
}

namespace sim {

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 span = to - from;
    const double square = dot(span, span);
    return square > 0 ? from + span * std::clamp(dot(point - from, span) / square, 0.0, 1.0) : from;
}

double degreesBetween(Vec2 a, Vec2 b) {
    return a == b ? 0 : degreesOf({dot(a, b), std::abs(cross(a, b))});
}

} // namespace sim
} // namespace waymark
