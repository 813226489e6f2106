// Who goes where in a level: what a baseline holds beside its trips.
#pragma once

#include "sim/model/level.hpp"

#include <map>
#include <set>

namespace waymark::lab {

/// All names are in lower case.
struct Traffic {
    using Names = std::set<std::string>;
    Names fliers{};
    Names airPaths{};
    std::vector<std::map<std::string, Names>> waves{}; ///< The paths of each monster.
};

Traffic trafficOf(const sim::Level& level);

/// One line for each. Waves and groups may come and go freely, so long as each monster keeps to the paths that it had.
std::vector<std::string> changesOf(const Traffic& approved, const Traffic& present);

} // namespace waymark::lab
