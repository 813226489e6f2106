// How hard each level of a pack is, in their order of play.
#pragma once

#include "lab/balance/balance.hpp"

namespace waymark::lab {

struct CurvePoint {
    std::string key;      ///< Its file's name, less `.json`.
    BalanceReport report; ///< With a headroom.
};

struct Curve {
    std::string name;
    std::vector<CurvePoint> points{};
};

std::string jsonOf(const Curve& curve);

/// One HTML file that needs no other.
std::string pageOf(const Curve& curve);

/// What an author should know of the order, in plain words.
std::vector<std::string> findingsOf(const Curve& curve);

} // namespace waymark::lab
