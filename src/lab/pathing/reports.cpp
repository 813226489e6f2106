#include "lab/pathing/reports.hpp"

#include "lab/markup.hpp"
#include "json/text.hpp"

#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sstream>

namespace waymark::lab {
namespace {

std::string textOf(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

std::string pictureOf(const LevelReport& report, std::size_t failure) {
    return failure < report.pictures.size() ? json::printable(report.pictures[failure]) : "";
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

void drawRoute(pugi::xml_node svg, const Frame& frame, std::span<const Vec2> route, const char* colour, int width) {
    std::string points;
    for (const Vec2 point : route) {
        const Vec2 at = frame.place(point);
        points += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
    }
    addElement(svg, "polyline",
               {{"fill", "none"},
                {"stroke", colour},
                {"stroke-width", std::to_string(width)},
                {"stroke-linejoin", "round"},
                {"points", points}});
}

void drawCircle(pugi::xml_node svg, Vec2 at, double radius, const char* fill, const char* stroke) {
    if (std::isfinite(at.x + at.y)) {
        addElement(svg, "circle",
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
    double seconds = 0;
    for (const LevelReport& report : reports) {
        seconds += report.seconds;
    }
    const Attributes totals{{"name", "waymark"},
                            {"tests", std::to_string(reports.size())},
                            {"failures", std::to_string(failed)},
                            {"errors", "0"},
                            {"time", fmt::format("{:.3f}", seconds)}};
    pugi::xml_document document;
    const pugi::xml_node suite = addElement(addElement(document, "testsuites", totals), "testsuite", totals);
    for (const LevelReport& report : reports) {
        const std::string file = json::printable(report.file);
        const pugi::xml_node test = addElement(suite, "testcase",
                                               {{"classname", "pathing"},
                                                {"name", file},
                                                {"file", file},
                                                {"time", fmt::format("{:.3f}", report.seconds)}});
        std::vector<std::string> output = report.notes;
        if (!report.failures.empty()) {
            // Many servers show only a case's first <failure>, so that one holds them all.
            std::string all;
            for (std::size_t place = 0; place < report.failures.size(); ++place) {
                all += report.failures[place].message + "\n";
                if (const std::string picture = pictureOf(report, place); !picture.empty()) {
                    all += "  see " + picture + "\n";
                    output.push_back("[[ATTACHMENT|" + picture + "]]"); // As Jenkins and GitLab look for it.
                }
            }
            addElement(test, "failure",
                       {{"type", report.failures.front().fault}, {"message", all.substr(0, all.find('\n'))}}, all);
        }
        if (!output.empty()) {
            addElement(test, "system-out", {}, json::joined(output, "\n"));
        }
    }
    return textOf(document);
}

std::string jsonText(std::span<const LevelReport> reports) {
    using Json = nlohmann::ordered_json;
    const auto passed = std::ranges::count_if(reports, [](const LevelReport& each) { return each.failures.empty(); });
    Json all{{"ok", passed == std::ssize(reports)},
             {"passed", passed},
             {"failed", std::ssize(reports) - passed},
             {"results", Json::array()}};
    for (const LevelReport& report : reports) {
        Json failures = Json::array();
        for (const PathingFailure& failure : report.failures) {
            Json entry{{"fault", failure.fault},
                       {"path", failure.path},
                       {"monster", failure.monster},
                       {"message", failure.message}};
            if (failure.tick >= 0) {
                entry["tick"] = failure.tick;
                entry["expected"] = {failure.expected.x, failure.expected.y};
                entry["actual"] = {failure.actual.x, failure.actual.y};
            }
            if (const std::string picture = pictureOf(report, failures.size()); !picture.empty()) {
                entry["picture"] = picture;
            }
            failures.push_back(std::move(entry));
        }
        all["results"].push_back({{"name", report.file},
                                  {"ok", report.failures.empty()},
                                  {"trips", report.trips},
                                  {"seconds", std::round(report.seconds * 1000) / 1000},
                                  {"baseline_written", report.baselineWritten},
                                  {"changes", report.changes},
                                  {"notes", report.notes},
                                  {"failures", failures}});
    }
    return all.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

std::string svgText(const sim::Map& map, Routes routes, const Breach& breach, std::string_view title) {
    const Frame frame(map, routes);
    pugi::xml_document document;
    const pugi::xml_node svg = addElement(document, "svg",
                                          {{"xmlns", "http://www.w3.org/2000/svg"},
                                           {"class", std::string(pictureMark)},
                                           {"width", figure(pageWidth)},
                                           {"height", figure(frame.height())},
                                           {"font-family", "sans-serif"},
                                           {"font-size", "15"}});
    addElement(svg, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", paper}});
    const Vec2 corner = frame.place({-0.5, -0.5});
    addTerrain(svg, map, fmt::format("translate({:.2f} {:.2f}) scale({})", corner.x, corner.y, frame.scale()));
    drawRoute(svg, frame, routes.expected, expectedColour, 7);
    drawRoute(svg, frame, routes.actual, actualColour, 3);
    drawCircle(svg, frame.place(breach.expected), 18, "none", ink);
    drawCircle(svg, frame.place(breach.expected), 9, expectedColour, paper);
    drawCircle(svg, frame.place(breach.actual), 5, actualColour, paper);

    addElement(svg, "rect", {{"width", "100%"}, {"height", figure(headerHeight)}, {"fill", paper}});
    const auto write = [&](double y, const char* colour, const char* weight, const std::string& text) {
        addElement(svg, "text", {{"x", figure(margin)}, {"y", figure(y)}, {"fill", colour}, {"font-weight", weight}},
                   text);
    };
    write(28, ink, "bold", std::string(title));
    write(52, ink, "normal", fmt::format("tick {}: {}: {}", breach.tick, breach.fault, breach.what));
    write(78, expectedColour, "bold", "expected " + pointText(breach.expected));
    write(100, actualColour, "bold", "actual " + pointText(breach.actual));
    return textOf(document);
}

} // namespace waymark::lab
