// The balance page's pictures, as inline SVG.
#pragma once

#include "lab/balance/balance.hpp"
#include "lab/markup.hpp"

namespace waymark::lab {

struct Series {
    std::string label;
    std::string colour;
    std::vector<double> values; ///< One for each wave.
};

/// Bars side by side for each wave, with a legend. The axis ends at `top`, or at a round number if that is 0.
void addWaveChart(pugi::xml_node parent, const std::vector<Series>& series, double top = 0,
                  std::string_view step = "Wave");

/// A bar from 0 to `share` of the width, with a whisker if there is an interval.
void addGauge(pugi::xml_node parent, double share, std::optional<Interval> interval = {});

/// The level's map, with a square on each tile whose size shows its share of the largest value.
void addTileMap(pugi::xml_node parent, const BalanceReport& report, const std::vector<double>& values,
                const std::string& colour);

} // namespace waymark::lab
