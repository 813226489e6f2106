#include "lab/markup.hpp"

#include <fmt/format.h>

#include <map>

namespace waymark::lab {
namespace {

/// XML has no way to write U+FFFE and U+FFFF, which `printable` lets through.
std::string forXml(std::string text) {
    for (const char* forbidden : {"\uFFFE", "\uFFFF"}) {
        for (std::size_t at = text.find(forbidden); at != std::string::npos; at = text.find(forbidden, at)) {
            text.replace(at, 3, "\uFFFD");
        }
    }
    return text;
}

std::string_view colourOf(sim::Terrain terrain) {
    switch (terrain) {
    case sim::Terrain::Ground:
    case sim::Terrain::Pad: return "#d5e5bd";
    case sim::Terrain::Hill: return "#e6f0c8";
    case sim::Terrain::Ruin: return "#c9cdb8";
    case sim::Terrain::Meadow: return "#bcd0a4";
    case sim::Terrain::Brush: return "#b5ad6a";
    case sim::Terrain::Rock: return "#9a98ad";
    case sim::Terrain::Water: return "#9fd0dc";
    case sim::Terrain::Tree: return "#7da585";
    default: return "#ecd5a0";
    }
}

} // namespace

pugi::xml_node addElement(pugi::xml_node parent, const char* tag, Attributes attributes, const std::string& text) {
    pugi::xml_node node = parent.append_child(tag);
    for (const auto& [key, value] : attributes) {
        node.append_attribute(key) = forXml(value).c_str();
    }
    if (!text.empty()) {
        node.text() = forXml(text).c_str();
    }
    return node;
}

void addTerrain(pugi::xml_node svg, const sim::Map& map, const std::string& transform) {
    // One shape for each colour, made of runs of tiles, keeps a large map's picture small.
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
    for (const auto& [colour, shape] : shapes) {
        addElement(
            svg, "path",
            {{"fill", std::string(colour)}, {"transform", transform}, {"shape-rendering", "crispEdges"}, {"d", shape}});
    }
}

} // namespace waymark::lab
