// Where things have happened: at a few points, or else anywhere.
#pragma once

#include "sim/model/geometry.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace waymark::sim {

class Happenings {
public:
    void add(Vec2 point) {
        constexpr std::size_t most = 4;
        if (points_.size() >= most) {
            addAnywhere();
        } else if (points_.empty() || points_.back() != point) {
            points_.push_back(point);
        }
    }
    void addAnywhere() { anywhere_ = true; }
    void clear() {
        points_.clear();
        anywhere_ = false;
    }

    bool any() const { return anywhere_ || !points_.empty(); }
    bool anywhere() const { return anywhere_; }
    std::span<const Vec2> points() const { return points_; }
    bool mayBeNear(Vec2 centre, double radius) const {
        return anywhere_ || std::ranges::any_of(points_, [&](Vec2 point) { return within(centre, point, radius); });
    }

private:
    std::vector<Vec2> points_;
    bool anywhere_ = false;
};

} // namespace waymark::sim
