// Points on the map, kept so that it is quick to ask whether any is near another.
#pragma once

#include "sim/model/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace waymark::ui {

class Spots {
public:
    explicit Spots(double nearness) : nearness_(nearness) {}

    void add(Vec2 point) { cells_[cellOf(point, 0, 0)].push_back(point); }

    bool anyNear(Vec2 point) const {
        const auto near = [&](Vec2 other) { return sim::within(point, other, nearness_); };
        for (const int down : {0, -1, 1}) {
            for (const int across : {0, -1, 1}) {
                const auto cell = cells_.find(cellOf(point, across, down));
                if (cell != cells_.end() && std::ranges::any_of(cell->second, near)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    std::int64_t cellOf(Vec2 point, int across, int down) const {
        return (std::llround(point.y / nearness_) + down) * 1'000'003 + std::llround(point.x / nearness_) + across;
    }

    double nearness_;
    std::unordered_map<std::int64_t, std::vector<Vec2>> cells_;
};

} // namespace waymark::ui
