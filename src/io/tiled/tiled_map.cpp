#include "io/tiled/tiled_map.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"
#include "io/tiled/tile_data.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <map>
#include <utility>

namespace waymark::io::tiled {
namespace {

constexpr std::int64_t largestId = 0xffff'ffff;
constexpr std::size_t layerLimit = 1000;
constexpr std::size_t longestLayerName = 500; ///< It is searched again for each object.

struct Template {
    Node object;
    Tilesets tilesets;
    std::string fault;
};

bool isSet(const Node& node, const char* flag, bool otherwise) {
    const std::optional<std::string_view> given = node.text(flag);
    return given ? given == "1" || given == "true" : otherwise;
}

/// Takes the properties that say where an object stands in a route.
void readOrder(const Node& node, const Properties& properties, Object& object) {
    for (const auto& [name, values] : properties) {
        const bool links = name.starts_with("next") && name.find_first_not_of("0123456789", 4) == std::string::npos;
        for (const std::string& value : values) {
            const std::optional<double> number = value.empty() ? 0 : numberIn(value);
            if (links && !number) {
                node.refuse(fmt::format("{} must hold an object's id, or 0, not {}", cited(name), cited(value)));
            }
            if (links && *number >= 1) {
                object.links.push_back(static_cast<std::int64_t>(*number));
            } else if (number && hasWord(name, {"order", "index", "sequence", "seq", "step", "number"})) {
                object.rank = value;
            }
        }
    }
}

/// In a box from 0 to 1.
std::vector<Vec2> outlineOf(bool ellipse) {
    if (!ellipse) {
        return {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    }
    std::vector<Vec2> points;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        points.push_back(Vec2{0.5, 0.5} + directionAt(degrees) / 2);
    }
    return points;
}

/// A layer or a group as it is inside `group`, with nothing in it yet.
Layer layerWithin(const Layer& group, const Node& node, Vec2 tileSize) {
    Layer layer;
    layer.names = group.names;
    layer.names.emplace_back(node.text("name").value_or("").substr(0, longestLayerName));
    layer.shift = group.shift + Vec2{node.number("offsetx").value_or(0) / tileSize.x,
                                     node.number("offsety").value_or(0) / tileSize.y};
    Properties properties;
    gatherProperties(node.child("properties"), properties);
    layer.traits = traitsOf(layer.name(), node.text("class").value_or(""), properties).over(group.traits);
    layer.visible = group.visible && isSet(node, "visible", true);
    layer.tint = colourIn(node.text("tintcolor").value_or("")).value_or(layer.tint);
    layer.tint[3] *= std::clamp(node.number("opacity").value_or(1), 0.0, 1.0);
    std::ranges::transform(layer.tint, group.tint, layer.tint.begin(), std::multiplies{});
    return layer;
}

/// In pixels from its object.
std::vector<Vec2> pointsOf(const Node& polyline) {
    std::vector<Vec2> points;
    for (const Node& point : polyline.children()) {
        points.push_back({point.number("x").value_or(0), point.number("y").value_or(0)});
    }
    for (std::string_view rest = unspaced(polyline.text("points").value_or("")); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find_first_of(" \t\r\n"));
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = numberIn(pair.substr(0, comma));
        const std::optional<double> y =
            comma != std::string_view::npos ? numberIn(pair.substr(comma + 1)) : std::nullopt;
        if (!x || !y) {
            polyline.refuse(fmt::format("a polyline's point must be two numbers, as in 16,32, not {}", cited(pair)));
        }
        points.push_back({*x, *y});
        rest = unspaced(rest.substr(pair.size()));
    }
    return points;
}

/// The top left of a tile object of this size, in pixels from its own point. The tileset's offset grows with it.
Vec2 cornerOf(TileRef tile, Vec2 size) {
    const Tileset& tileset = *tile.tileset;
    return {size.x * (tileset.offset.x / std::max(tile.size().x, 1.0) - tileset.anchor.x),
            size.y * (tileset.offset.y / std::max(tile.size().y, 1.0) - tileset.anchor.y)};
}

std::size_t bytesIn(const Properties& properties) {
    std::size_t bytes = 0;
    for (const auto& [name, values] : properties) {
        bytes += sizeof(std::string) + name.size();
        for (const std::string& value : values) {
            bytes += 1 + value.size();
        }
    }
    return bytes;
}

class MapReader {
public:
    MapReader(const std::string& name, const FileReader& readBeside, std::size_t bytesLeft)
        : folder_(folderOf(name)), readBeside_(readBeside), bytesLeft_(bytesLeft) {}

    TiledMap read(const Node& root) {
        if (!root.text("tilewidth") || (root.isXml() ? root.tag() != "map" : !root.child("layers"))) {
            root.refuse("this is not a Tiled map; give the .tmx, .tmj or .json file that Tiled saves a map as");
        }
        if (const std::string_view view = root.text("orientation").value_or("orthogonal"); view != "orthogonal") {
            root.refuse(
                fmt::format("this map's orientation is {}, and only orthogonal maps can be imported", cited(view)));
        }
        map_.tileSize = {static_cast<double>(root.whole("tilewidth", 1, 100'000).value_or(1)),
                         static_cast<double>(root.whole("tileheight", 1, 100'000).value_or(0))};
        map_.infinite = isSet(root, "infinite", false);
        const std::int64_t width = map_.infinite ? 1 : root.whole("width", 1, largestId).value_or(0);
        const std::int64_t height = map_.infinite ? 1 : root.whole("height", 1, largestId).value_or(0);
        if (width == 0 || height == 0 || map_.tileSize.y == 0) {
            root.refuse(R"(a map needs "width", "height", "tilewidth" and "tileheight")");
        }
        if (std::cmp_greater(std::max(width, height), sideLimit)) {
            root.refuse(
                fmt::format("this map is {0} x {1} tiles, and the limit is {2} x {2}", width, height, sideLimit));
        }
        map_.width = static_cast<int>(width);
        map_.height = static_cast<int>(height);
        map_.tilesets = readTilesets(root.all("tileset", "tilesets"), folder_);
        map_.backdrop = colourIn(root.text("backgroundcolor").value_or(""));
        map_.drawnLeftward = root.text("renderorder").value_or("").starts_with("left");
        map_.drawnUpward = root.text("renderorder").value_or("").ends_with("up");
        readLayers(root, {});
        return std::move(map_);
    }

private:
    /// Throws Unreadable, with no place in the map.
    Node open(const std::string& path) {
        auto [entry, fresh] = sources_.try_emplace(path);
        if (fresh) {
            if (Loaded<std::string> text = readBeside_(entry->first, bytesLeft_)) {
                bytesLeft_ -= std::min(text->size(), bytesLeft_);
                entry->second = std::make_unique<TiledFile>(std::move(*text));
            }
        }
        if (!entry->second) {
            throw Unreadable{"it is missing, or cannot be read"};
        }
        return entry->second->root();
    }

    std::shared_ptr<const Tileset> tilesetOf(const Node& node, const std::string& folder) {
        spend({}, sizeof(Tileset));
        const auto kept = [&](Tileset tileset) {
            return map_.allTilesets.emplace_back(std::make_shared<const Tileset>(std::move(tileset)));
        };
        const std::optional<std::string_view> source = node.text("source");
        if (!source) {
            return kept(readTileset(node, folder, map_.tileSize));
        }
        const std::string path = pathFrom(folder, *source);
        std::shared_ptr<const Tileset>& tileset = tilesetFiles_[path];
        try {
            tileset = tileset ? tileset : kept(readTileset(open(path), folderOf(path), map_.tileSize));
        } catch (const Unreadable&) {
            // Maps often travel without their tilesets, and the defaults are nearly always right.
            Tileset standIn = readTileset(node, folder, map_.tileSize);
            standIn.lostSource = *source;
            tileset = kept(std::move(standIn));
        }
        return tileset;
    }

    Tilesets readTilesets(const std::vector<Node>& nodes, const std::string& folder) {
        Tilesets tilesets{{0, tilesetOf({}, folder)}};
        for (const Node& node : nodes) {
            tilesets[static_cast<std::uint32_t>(node.whole("firstgid", 0, largestId).value_or(1))] =
                tilesetOf(node, folder);
        }
        return tilesets;
    }

    const Template& templateAt(std::string_view source) {
        auto [entry, fresh] = templates_.try_emplace(std::string(source));
        Template& pattern = entry->second;
        try {
            if (fresh) {
                const std::string path = pathFrom(folder_, source);
                const Node root = open(path);
                if (!root.child("object")) {
                    throw Unreadable{"it holds no object"};
                }
                pattern.tilesets = readTilesets({root.child("tileset")}, folderOf(path));
                // Read once alone, so that a fault in it is not blamed on a place in the map.
                readObject(root.child("object"), noTemplate_, {});
                pattern.object = root.child("object");
            }
        } catch (const Unreadable& fault) {
            pattern.fault = fmt::format("the template {} cannot be used: {}", cited(source), fault.message);
        }
        return pattern;
    }

    Object readObject(const Node& node, const Template& pattern, const Layer& layer) {
        const auto holderOf = [&](const char* field) {
            return node.text(field) || node.child(field) ? node : pattern.object;
        };
        const auto number = [&](const char* field) { return holderOf(field).number(field).value_or(0); };
        const auto part = [&](const char* field) { return holderOf(field).child(field); };
        const Vec2 origin{number("x"), number("y")};
        const Vec2 turn = directionAt(std::fmod(number("rotation"), 360));
        const auto place = [&](Vec2 local) {
            const Vec2 pixels = origin + turn * local.x + Vec2{-turn.y, turn.x} * local.y;
            return layer.shift + Vec2{pixels.x / map_.tileSize.x - 0.5, pixels.y / map_.tileSize.y - 0.5};
        };

        Object object;
        object.offset = node.offset();
        object.id = node.whole("id", 0, largestId).value_or(0);
        object.name = holderOf("name").text("name").value_or("");
        object.type = classOf(node).value_or(classOf(pattern.object).value_or(""));
        object.lostTemplate = pattern.fault;
        object.visible = isSet(holderOf("visible"), "visible", true);
        object.depth = origin.y;
        Vec2 size{number("width"), number("height")};
        Vec2 corner;
        Traits inherited = layer.traits;
        if (const auto id = static_cast<std::uint32_t>(holderOf("gid").whole("gid", 0, largestId).value_or(0));
            (id & tileIdMask) != 0) {
            object.shape = Shape::TileObject;
            object.tile = tileIn(node.text("gid") ? map_.tilesets : pattern.tilesets, id & tileIdMask);
            object.flips = {flipsOf(id).across, flipsOf(id).down};
            size = size == Vec2{} ? object.tile.size() : size;
            corner = cornerOf(object.tile, size);
            inherited = object.tile.traits(layer.traits);
            if (object.type.empty() && object.tile.entry() != nullptr) {
                object.type = object.tile.entry()->type;
            }
        } else if (part("polyline") || part("polygon")) {
            object.shape = part("polyline") ? Shape::Polyline : Shape::Polygon;
            object.line = pointsOf(part(part("polyline") ? "polyline" : "polygon"));
        } else if (part("text")) {
            object.shape = Shape::Text;
        }
        if (object.shape <= Shape::TileObject && size != Vec2{}) {
            for (const Vec2 share :
                 outlineOf(object.shape == Shape::Marker && part("ellipse") && part("ellipse").content() != "false")) {
                object.line.push_back(corner + Vec2{size.x * share.x, size.y * share.y});
            }
        }
        std::ranges::transform(object.line, object.line.begin(), place);
        object.centre = place(corner + size / 2);

        Properties properties;
        gatherProperties(pattern.object.child("properties"), properties);
        gatherProperties(node.child("properties"), properties);
        readOrder(node, properties, object);
        object.traits = traitsOf(object.name, object.type, properties).over(inherited);
        // Many objects can share one long template, and each counts in full.
        spend(node, object.line.size() * sizeof(Vec2) + object.name.size() + object.type.size() + bytesIn(properties));
        return object;
    }

    void spend(const Node& node, std::size_t bytes) {
        if (bytes > bytesLeft_) {
            node.refuse(
                fmt::format("once unpacked, the map is larger than the limit of {} MB", levelByteLimit / megabyte));
        }
        bytesLeft_ -= bytes;
    }

    void readObjects(const Node& node, Layer& layer) {
        const bool inFileOrder = node.text("draworder") == "index";
        for (const Node& object : node.all("object", "objects")) {
            spend(object, sizeof(Object));
            const std::optional<std::string_view> source = object.text("template");
            layer.objects.push_back(readObject(object, source ? templateAt(*source) : noTemplate_, layer));
            layer.objects.back().depth *= inFileOrder ? 0 : 1;
        }
    }

    void readLayers(const Node& parent, const Layer& group) {
        if (group.names.size() > nestingLimit) {
            parent.refuse(fmt::format("groups are nested deeper than the limit of {}", nestingLimit));
        }
        for (const Node& node : (parent.isXml() ? parent : parent.child("layers")).children()) {
            const std::string_view tag = node.tag();
            const bool holdsTiles = tag == "layer" || tag == "tilelayer";
            if (!holdsTiles && tag != "objectgroup" && tag != "imagelayer" && tag != "group") {
                continue;
            }
            Layer layer = layerWithin(group, node, map_.tileSize);
            for (const std::string& name : layer.names) {
                spend(node, sizeof(std::string) + name.size());
            }
            if (tag == "group") {
                readLayers(node, layer);
                continue;
            }
            if (holdsTiles) {
                layer.kind = LayerKind::Tiles;
                layer.tiles = readTiles(node, map_, bytesLeft_);
            } else if (tag == "imagelayer") {
                layer.kind = LayerKind::Picture;
                layer.picture = pictureOf(node, folder_);
                layer.repeatsAcross = isSet(node, "repeatx", false);
                layer.repeatsDown = isSet(node, "repeaty", false);
                // Before Tiled 0.15 these stand for its offset.
                layer.shift = layer.shift + Vec2{node.number("x").value_or(0) / map_.tileSize.x,
                                                 node.number("y").value_or(0) / map_.tileSize.y};
            }
            readObjects(node, layer);
            if (map_.layers.size() == layerLimit) {
                node.refuse(fmt::format("the map has more layers than the limit of {}", layerLimit));
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    std::string folder_;
    const FileReader& readBeside_;
    std::size_t bytesLeft_; ///< For all that the map unpacks to or brings in.
    std::map<std::string, std::shared_ptr<const Tileset>> tilesetFiles_;
    std::map<std::string, std::unique_ptr<TiledFile>> sources_;
    std::map<std::string, Template> templates_;
    Template noTemplate_;
    TiledMap map_;
};

} // namespace

TiledMap readMap(std::string_view text, const std::string& name, const FileReader& readBeside) {
    const TiledFile source{std::string(text)};
    return MapReader(name, readBeside, levelByteLimit).read(source.root());
}

} // namespace waymark::io::tiled
