#include "lab/balance/charts.hpp"

#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waymark::lab {
namespace {

std::string number(double value) {
    return fmt::format("{:.6g}", value);
}

pugi::xml_node addRect(pugi::xml_node parent, Vec2 corner, Vec2 size, const std::string& fill) {
    return addElement(parent, "rect",
                      {{"x", number(corner.x)},
                       {"y", number(corner.y)},
                       {"width", number(size.x)},
                       {"height", number(size.y)},
                       {"fill", fill}});
}

void addLabel(pugi::xml_node parent, Vec2 at, const char* anchor, const std::string& text) {
    addElement(parent, "text", {{"x", number(at.x)}, {"y", number(at.y)}, {"text-anchor", anchor}}, text);
}

/// The least of 4, 8, 12, 20, 40 and so on that is at least `value`: its quarters are whole.
double roundTop(double value) {
    for (double scale = 1;; scale *= 10) {
        for (const double top : {4, 8, 12, 20}) {
            if (top * scale >= value) {
                return top * scale;
            }
        }
    }
}

} // namespace

void addWaveChart(pugi::xml_node parent, const std::vector<Series>& series, double top, std::string_view step) {
    constexpr Vec2 corner{56, 10};
    constexpr Vec2 plot{450, 170};
    const pugi::xml_node legend = addElement(parent, "p", {{"class", "legend"}});
    double highest = 0;
    for (const Series& one : series) {
        addElement(legend, "span", {{"style", "border-color:" + one.colour}}, one.label);
        for (const double value : one.values) {
            highest = std::max(highest, value);
        }
    }
    top = top > 0 ? top : roundTop(highest);
    const pugi::xml_node svg = addElement(parent, "svg",
                                          {{"viewBox", "0 0 512 204"},
                                           {"role", "img"},
                                           {"aria-label", series.front().label + " by " + json::folded(step)}});
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double y = corner.y + plot.y * (1 - quarter / 4.0);
        addRect(svg, {corner.x, y - 0.5}, {plot.x, 1}, "#e2d6bb");
        addLabel(svg, {corner.x - 6, y + 4}, "end", number(top * quarter / 4));
    }
    const std::size_t waves = series.front().values.size();
    for (std::size_t wave = 0; wave < waves; ++wave) {
        const double pitch = plot.x / static_cast<double>(waves);
        const double width = 0.76 * pitch / static_cast<double>(series.size());
        double x = corner.x + pitch * (static_cast<double>(wave) + 0.12);
        if ((wave + 1) % (waves / 22 + 1) == 0) {
            addLabel(svg, {x + 0.38 * pitch, corner.y + plot.y + 16}, "middle", std::to_string(wave + 1));
        }
        for (const Series& one : series) {
            const double height = plot.y * one.values[wave] / top;
            addElement(addRect(svg, {x, corner.y + plot.y - height}, {width, height}, one.colour), "title", {},
                       fmt::format("{} {}. {}: {:.0f}", step, wave + 1, one.label, one.values[wave]));
            x += width;
        }
    }
}

void addGauge(pugi::xml_node parent, double share, std::optional<Interval> interval) {
    constexpr double width = 200;
    const pugi::xml_node svg =
        addElement(parent, "svg", {{"viewBox", "-1 0 202 14"}, {"class", "gauge"}, {"aria-hidden", "true"}});
    addRect(svg, {0, 0}, {width, 14}, "#eadfc6");
    addRect(svg, {0, 0}, {width * share, 14}, "#7fb2f0");
    if (interval) {
        addElement(svg, "path",
                   {{"d", fmt::format("M{0:.1f} 2v10M{0:.1f} 7H{1:.1f}M{1:.1f} 2v10", width * interval->low,
                                      width * interval->high)},
                    {"stroke", "#2b2033"},
                    {"stroke-width", "1.5"}});
    }
}

void addTileMap(pugi::xml_node parent, const BalanceReport& report, const std::vector<double>& values,
                const std::string& colour) {
    const sim::Level& level = *report.level;
    const sim::Map& map = level.map;
    const pugi::xml_node svg = addElement(parent, "svg",
                                          {{"viewBox", fmt::format("-0.5 -0.5 {} {}", map.width, map.height)},
                                           {"class", "map"},
                                           {"role", "img"},
                                           {"aria-label", "The map"}});
    addTerrain(svg, map, "translate(-0.5 -0.5)");
    for (const sim::Path& path : level.paths) {
        std::string points;
        for (const Vec2 token : path.tokens()) {
            points += fmt::format("{:.3f},{:.3f} ", token.x, token.y);
        }
        addElement(svg, "polyline", {{"points", points}, {"class", path.air() ? "air" : "road"}});
    }
    const double largest = *std::max_element(values.begin(), values.end());
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (const double value = values[map.indexOf({x, y})]; value > 0) {
                const double side = 0.9 * value / largest;
                pugi::xml_node square = addRect(svg, {x - side / 2, y - side / 2}, {side, side}, colour);
                square.append_attribute("rx") = side / 5;
                addElement(square, "title", {}, fmt::format("{}: {:.3g}", json::placeText(Tile{x, y}), value));
            }
        }
    }
    for (const sim::Tower& tower : report.solution.end.towers) {
        addElement(addElement(svg, "circle", {{"cx", number(tower.at.x)}, {"cy", number(tower.at.y)}, {"r", "0.17"}}),
                   "title", {}, fmt::format("{} at {}", level.rules[tower.kind].name, json::placeText(tower.at)));
    }
}

} // namespace waymark::lab
