// Writing SVG, HTML and XML. Everything goes through pugixml, so a level's text stays text.
#pragma once

#include "sim/model/map.hpp"

#include <pugixml.hpp>

#include <string>

namespace waymark::lab {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node addElement(pugi::xml_node parent, const char* tag, Attributes attributes = {},
                          const std::string& text = {});

/// Draws a map in pale colours, one unit a tile, with its top left corner at the origin.
void addTerrain(pugi::xml_node svg, const sim::Map& map, const std::string& transform);

} // namespace waymark::lab
