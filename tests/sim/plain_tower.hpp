// A tower's sight and choice of target, written plainly from the rules, with libm's angles.
#pragma once

#include "sim/model/level.hpp"

#include <cmath>
#include <numbers>
#include <vector>

namespace waymark::sim {

inline constexpr double degree = std::numbers::pi / 180;

inline double bearingOf(Vec2 direction) {
    return std::atan2(direction.y, direction.x);
}

inline double turnBetween(double from, double to) {
    return std::remainder(to - from, 360 * degree);
}

/// All that threat depends on.
struct Sighting {
    int id = 0;
    Pose pose;
    double left = 0;
    double health = 0;
    bool flying = false;
    bool firing = false;
    bool marked = false;
    bool doomed = false;
    bool unseen = false;
    bool buried = false;
};

struct PlainTower {
    const TowerKind* kind;
    Tile at;
    double aim;
    Threat weights;
    int target = 0;
    bool onHill = false;

    double range() const { return kind->range * (onHill ? 1.25 : 1); }
    Vec2 offsetOf(const Sighting& seen) const { return seen.pose.position - centreOf(at); }
    double distanceTo(const Sighting& seen) const { return std::hypot(offsetOf(seen).x, offsetOf(seen).y); }

    bool sees(const Map& map, const Sighting& seen) const {
        return canHurt(kind->hurts, seen.flying) && !seen.unseen && !seen.buried &&
               distanceTo(seen) <= range() + 1e-9 &&
               (seen.flying || !rockBetween(map, centreOf(at), seen.pose.position));
    }

    double threatOf(const Sighting& seen) const {
        const bool onTop = distanceTo(seen) == 0;
        const double off = turnBetween(bearingOf(seen.pose.heading), bearingOf(offsetOf(seen) * -1));
        return weights.distance * (1 - distanceTo(seen) / range()) +
               weights.angle * (onTop ? 1 : (1 + std::cos(bearingOf(offsetOf(seen)) - aim)) / 2) +
               (onTop || std::abs(off) <= 30 * degree ? weights.heading : 0) + (seen.firing ? weights.firing : 0) +
               weights.progress * 10 / (10 + seen.left) + weights.health * seen.health / (seen.health + 100) +
               (seen.id == target ? weights.current : 0) + (seen.marked ? weights.marked : 0) +
               (seen.doomed ? weights.doomed : 0);
    }

    /// `crowd` is oldest first.
    const Sighting* pick(const Map& map, const std::vector<Sighting>& crowd) const {
        const Sighting* best = nullptr;
        for (const Sighting& seen : crowd) {
            if (sees(map, seen) && (best == nullptr || threatOf(seen) > threatOf(*best))) {
                best = &seen;
            }
        }
        return best;
    }
};

} // namespace waymark::sim
