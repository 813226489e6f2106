// What the property tests share. CTest fixes RapidCheck's seed; a run by hand draws a new one.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

namespace waymark::sim {

/// From `least` to `most`, both included, at any size of test.
inline int anyWhole(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline int anySeed() {
    return anyWhole(0, 1'000'000'000);
}

} // namespace waymark::sim
