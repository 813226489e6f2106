#include "lab/pathing/reports.hpp"

#include "io/text.hpp"

#include <cmath>
#include <fmt/core.h>
#include <map>
#include <pugixml.hpp>
#include <sstream>

namespace waymark::lab {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

/// XML has no way to write U+FFFE and U+FFFF, which `printable` lets through.
std::string forXml(std::string text) {
    for (const char* forbidden : {"\uFFFE", "\uFFFF"}) {
        for (std::size_t at = text.find(forbidden); at != std::string::npos; at = text.find(forbidden, at)) {
            text.replace(at, 3, "\uFFFD");
        }
    }
    return text;
}

pugi::xml_node add(pugi::xml_node parent, const char* name, Attributes attributes, const std::string& text = {}) {
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        node.append_attribute(key) = forXml(value).c_str();
    }
    if (!text.empty()) {
        node.text() = forXml(text).c_str();
    }
    return node;
}

std::string textOf(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

constexpr const char* ink = "#2b2033";
constexpr const char* paper = "#fbf5e4";
constexpr const char* expectedColour = "#3f74d1";
constexpr const char* actualColour = "#d9483f";
constexpr double pageWidth = 960;
constexpr double margin = 20;
constexpr double headerHeight = 116;

std::string figure(double value) {
    return fmt::format("{:.2f}", value);
}

/// Fits tiles onto the page, below the header.
class Frame {
public:
    Frame(const sim::Map& map, Routes routes) {
        least_ = most_ = routes.expected.front();
        if (map.width > 0) {
            include({});
            include(centreOf({map.width - 1, map.height - 1}));
        }
        for (const Vec2 point : routes.expected) {
            include(point);
        }
        // A monster that runs off for ever must not shrink the rest to a dot.
        const Vec2 nearest = least_ - Vec2{3, 3};
        const Vec2 farthest = most_ + Vec2{3, 3};
        for (const Vec2 point : routes.actual) {
            include({std::clamp(point.x, nearest.x, farthest.x), std::clamp(point.y, nearest.y, farthest.y)});
        }
        const Vec2 size = most_ - least_ + Vec2{1, 1};
        scale_ = std::min((pageWidth - 2 * margin) / size.x, 640 / size.y);
        height_ = headerHeight + size.y * scale_ + margin;
    }

    double height() const { return height_; }
    double scale() const { return scale_; }
    Vec2 place(Vec2 point) const { return Vec2{margin, headerHeight} + (point - least_ + Vec2{0.5, 0.5}) * scale_; }

private:
    void include(Vec2 point) {
        least_ = {std::min(least_.x, point.x), std::min(least_.y, point.y)};
        most_ = {std::max(most_.x, point.x), std::max(most_.y, point.y)};
    }

    Vec2 least_;
    Vec2 most_;
    double scale_;
    double height_;
};

std::string_view colourOf(sim::Terrain terrain) {
    switch (terrain) {
    case sim::Terrain::Rock: return "#b9b6c6";
    case sim::Terrain::Water: return "#bfe0e9";
    case sim::Terrain::Tree: return "#a9c9a0";
    default: return sim::isRoad(terrain) ? "#ecd5a0" : "#dcebc8";
    }
}

/// One shape for each colour, made of runs of tiles, keeps a large map's picture small.
void drawMap(pugi::xml_node svg, const sim::Map& map, const Frame& frame) {
    std::map<std::string_view, std::string> shapes;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0, end = 0; x < map.width; x = end) {
            const std::string_view colour = colourOf(map.at({x, y}));
            while (end < map.width && colourOf(map.at({end, y})) == colour) {
                ++end;
            }
            shapes[colour] += fmt::format("M{} {}H{}v1H{}z", x, y, end, x);
        }
    }
    const Vec2 corner = frame.place({-0.5, -0.5});
    const std::string transform = fmt::format("translate({:.2f} {:.2f}) scale({})", corner.x, corner.y, frame.scale());
    for (const auto& [colour, shape] : shapes) {
        add(svg, "path", {{"fill", std::string(colour)}, {"transform", transform}, {"d", shape}});
    }
}

void drawRoute(pugi::xml_node svg, const Frame& frame, std::span<const Vec2> route, const char* colour, int width) {
    std::string points;
    for (const Vec2 point : route) {
        const Vec2 at = frame.place(point);
        points += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
    }
    add(svg, "polyline",
        {{"fill", "none"},
         {"stroke", colour},
         {"stroke-width", std::to_string(width)},
         {"stroke-linejoin", "round"},
         {"points", points}});
}

void drawCircle(pugi::xml_node svg, Vec2 at, double radius, const char* fill, const char* stroke) {
    if (std::isfinite(at.x + at.y)) {
        add(svg, "circle",
            {{"cx", figure(at.x)},
             {"cy", figure(at.y)},
             {"r", figure(radius)},
             {"fill", fill},
             {"stroke", stroke},
             {"stroke-width", "2"}});
    }
}

} // namespace

std::string junitText(std::span<const LevelReport> reports) {
    const auto failed = std::ranges::count_if(reports, [](const LevelReport& each) { return !each.failures.empty(); });
    const Attributes totals{{"name", "waymark"},
                            {"tests", std::to_string(reports.size())},
                            {"failures", std::to_string(failed)},
                            {"errors", "0"}};
    pugi::xml_document document;
    const pugi::xml_node suite = add(add(document, "testsuites", totals), "testsuite", totals);
    for (const LevelReport& report : reports) {
        const std::string file = io::printable(report.file);
        const pugi::xml_node test = add(suite, "testcase", {{"classname", "pathing"}, {"name", file}, {"file", file}});
        if (!report.failures.empty()) {
            // Many servers show only a case's first <failure>, so that one holds them all.
            std::string all;
            for (const PathingFailure& failure : report.failures) {
                all += failure.message + "\n";
            }
            add(test, "failure", {{"type", report.failures.front().fault}, {"message", all.substr(0, all.find('\n'))}},
                all);
        }
        if (!report.notes.empty()) {
            add(test, "system-out", {}, io::joined(report.notes, "\n"));
        }
    }
    return textOf(document);
}

std::string svgText(const sim::Map& map, Routes routes, const Breach& breach, std::string_view title) {
    const Frame frame(map, routes);
    pugi::xml_document document;
    const pugi::xml_node svg = add(document, "svg",
                                   {{"xmlns", "http://www.w3.org/2000/svg"},
                                    {"width", figure(pageWidth)},
                                    {"height", figure(frame.height())},
                                    {"font-family", "sans-serif"},
                                    {"font-size", "15"}});
    add(svg, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", paper}});
    drawMap(svg, map, frame);
    drawRoute(svg, frame, routes.expected, expectedColour, 7);
    drawRoute(svg, frame, routes.actual, actualColour, 3);
    drawCircle(svg, frame.place(breach.expected), 18, "none", ink);
    drawCircle(svg, frame.place(breach.expected), 9, expectedColour, paper);
    drawCircle(svg, frame.place(breach.actual), 5, actualColour, paper);

    add(svg, "rect", {{"width", "100%"}, {"height", figure(headerHeight)}, {"fill", paper}});
    const auto write = [&](double y, const char* colour, const char* weight, const std::string& text) {
        add(svg, "text", {{"x", figure(margin)}, {"y", figure(y)}, {"fill", colour}, {"font-weight", weight}}, text);
    };
    write(28, ink, "bold", std::string(title));
    write(52, ink, "normal", fmt::format("tick {}: {}: {}", breach.tick, breach.fault, breach.what));
    write(78, expectedColour, "bold", "expected " + pointText(breach.expected));
    write(100, actualColour, "bold", "actual " + pointText(breach.actual));
    return textOf(document);
}

} // namespace waymark::lab
