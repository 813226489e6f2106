#include "io/tiled/tileset.hpp"

#include "platform/files.hpp"

#include <algorithm>

namespace waymark::io::tiled {
namespace {

Vec2 anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        alignment = "bottomleft";
    }
    const auto share = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

TileEntry tileEntryOf(const Node& tile, const Node& propertyList, const std::string& folder) {
    Properties properties;
    gatherProperties(propertyList, properties);
    TileEntry entry{std::string(classOf(tile).value_or("")), {}, pictureOf(tile, folder), {}, {}};
    entry.traits = traitsOf("", entry.type, properties);
    entry.corner = {tile.number("x").value_or(0), tile.number("y").value_or(0)};
    entry.size = {tile.number("width").value_or(entry.picture.size.x),
                  tile.number("height").value_or(entry.picture.size.y)};
    entry.traits = entry.traits.over({sceneryIn(entry.picture.path)});
    return entry;
}

} // namespace

std::optional<Colour> colourIn(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const auto bits = wholeNumberIn<std::uint32_t>(text, 16);
    if (!bits || (text.size() != 6 && text.size() != 8)) {
        return std::nullopt;
    }
    const auto channel = [&](unsigned shift) { return (*bits >> shift & 0xffU) / 255.0; };
    return Colour{channel(16), channel(8), channel(0), text.size() == 8 ? channel(24) : 1};
}

PictureFile pictureOf(const Node& node, const std::string& folder) {
    const bool xml = node.isXml();
    const Node holder = xml ? node.child("image") : node;
    std::string name(holder.text(xml ? "source" : "image").value_or(""));
    std::ranges::replace(name, '\\', '/');
    return {name.empty() ? "" : platform::pathFrom(folder, name),
            colourIn(holder.text(xml ? "trans" : "transparentcolor").value_or("")),
            {holder.number(xml ? "width" : "imagewidth").value_or(0),
             holder.number(xml ? "height" : "imageheight").value_or(0)}};
}

Tileset readTileset(const Node& node, const std::string& folder, Vec2 mapTileSize) {
    constexpr std::int64_t widestGap = 100'000;
    Tileset tileset;
    tileset.meaning = sceneryIn(node.text("name").value_or(node.text("source").value_or("")));
    tileset.anchor = anchorOf(node.text("objectalignment").value_or(""));
    tileset.tileSize = {node.number("tilewidth").value_or(mapTileSize.x),
                        node.number("tileheight").value_or(mapTileSize.y)};
    const Node offset = node.child("tileoffset");
    tileset.offset = {offset.number("x").value_or(0), offset.number("y").value_or(0)};
    tileset.fitsGrid = node.text("tilerendersize") == "grid";
    tileset.picture = pictureOf(node, folder);
    tileset.margin = static_cast<int>(node.whole("margin", 0, widestGap).value_or(0));
    tileset.spacing = static_cast<int>(node.whole("spacing", 0, widestGap).value_or(0));

    // Before Tiled 1.2, JSON has tiles and their properties in two objects, each by id.
    const bool byKey = node.child("tiles").is(JsonType::Object);
    for (const Node& tile : node.all("tile", "tiles")) {
        if (const auto index = wholeNumberIn<std::uint32_t>(byKey ? tile.key() : tile.text("id").value_or(""))) {
            tileset.tiles[*index] = tileEntryOf(tile, tile.child("properties"), folder);
        }
    }
    for (const Node& list : node.child("tileproperties").children()) {
        if (const auto index = wholeNumberIn<std::uint32_t>(list.key())) {
            Traits& traits = tileset.tiles[*index].traits;
            traits = tileEntryOf({}, list, folder).traits.over(traits);
        }
    }
    return tileset;
}

const TileEntry* TileRef::entry() const {
    const auto found = tileset->tiles.find(index);
    return found != tileset->tiles.end() ? &found->second : nullptr;
}

Vec2 TileRef::size() const {
    const TileEntry* own = entry();
    return own != nullptr && own->size.x > 0 && own->size.y > 0 ? own->size : tileset->tileSize;
}

Traits TileRef::traits(const Traits& layer) const {
    Traits own = entry() != nullptr ? entry()->traits : Traits{};
    // A layer of plots or collisions is painted with whatever tile is at hand, and a road may be of dirt or stone.
    const bool layerRules =
        (layer.meaning >= Meaning::Plot && layer.meaning <= Meaning::NoBuilding) ||
        (layer.meaning == Meaning::Solid && (own.meaning < Meaning::Rock || own.meaning > Meaning::Tree));
    if (layerRules) {
        return layer;
    }
    if (own.meaning <= Meaning::Decoration && layer.meaning > Meaning::Decoration) {
        own.meaning = Meaning::None;
    }
    // A tileset named "stone" may be a floor, so it counts for rock only in a layer of decorations.
    const bool byName = own.meaning == Meaning::None && layer.meaning <= Meaning::Decoration &&
                        (tileset->meaning != Meaning::Rock || layer.meaning == Meaning::Decoration);
    return own.over({byName ? tileset->meaning : Meaning::None}).over(layer);
}

TileRef tileIn(const Tilesets& tilesets, std::uint32_t id) {
    const auto& [first, tileset] = *std::prev(tilesets.upper_bound(id));
    return {tileset.get(), id - first};
}

} // namespace waymark::io::tiled
