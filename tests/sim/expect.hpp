// Matchers for figures that are exact on paper.
#pragma once

#include "sim/scene.hpp"

#include <gmock/gmock.h>

namespace waymark::sim {

inline auto areAbout(const std::vector<double>& values) {
    return testing::Pointwise(testing::DoubleNear(closeEnough), values);
}

inline auto liesAt(double x, double y) {
    return testing::AllOf(testing::Field("x", &Vec2::x, testing::DoubleNear(x, closeEnough)),
                          testing::Field("y", &Vec2::y, testing::DoubleNear(y, closeEnough)));
}

} // namespace waymark::sim
