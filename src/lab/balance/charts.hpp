// The balance page's pictures, as inline SVG. Everything goes through pugixml, so a level's text stays text.
#pragma once

#include "lab/balance/balance.hpp"

#include <pugixml.hpp>

namespace waymark::lab {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node addElement(pugi::xml_node parent, const char* tag, Attributes attributes = {},
                          const std::string& text = "");

struct Series {
    std::string label;
    std::string colour;
    std::vector<double> values; ///< One for each wave.
};

/// Bars side by side for each wave, with a legend. The axis ends at `top`, or at a round number if that is 0.
void addWaveChart(pugi::xml_node parent, const std::vector<Series>& series, double top = 0);

/// A bar from 0 to `share` of the width, with a whisker if there is an interval.
void addGauge(pugi::xml_node parent, double share, std::optional<Interval> interval = {});

/// The level's map, with a square on each tile whose size shows its share of the largest value.
void addTileMap(pugi::xml_node parent, const BalanceReport& report, const std::vector<double>& values,
                const std::string& colour);

} // namespace waymark::lab
