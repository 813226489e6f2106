#include "io/tiled/tiled_map.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"
#include "io/tiled/tile_data.hpp"

#include <filesystem>
#include <fmt/format.h>
#include <map>
#include <utility>

namespace waymark::io::tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t largestId = 0xffff'ffff;
constexpr std::size_t layerLimit = 1000;

/// Where a tile object's own point lies within it, from 0 to 1 across and down.
Vec2 anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        alignment = "bottomleft";
    }
    const auto share = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

struct Tileset {
    Vec2 anchor = anchorOf("");
    Vec2 tileSize;
};

/// By their first ids.
using Tilesets = std::map<std::int64_t, Tileset>;

struct Template {
    Node object;
    Tilesets tilesets;
    std::string fault;
};

/// The properties `next`, `next2` and so on, which before Tiled 1.2 are the members of an object.
void gatherLinks(const Node& object, std::map<std::string, std::int64_t>& links) {
    const Node properties = object.child("properties");
    for (const Node& property : properties.children()) {
        const bool member = properties.is(JsonType::Object);
        const std::string name = folded(member ? property.key() : property.text("name").value_or(""));
        if (name.starts_with("next") && name.find_first_not_of("0123456789", 4) == std::string::npos) {
            const std::string_view value = member ? property.content() : property.text("value").value_or("");
            const std::optional<double> id = value.empty() ? 0 : numberIn(value);
            if (!id) {
                property.refuse(fmt::format("{} must hold an object's id, or 0, not {}", cited(name), cited(value)));
            }
            links[name] = static_cast<std::int64_t>(*id);
        }
    }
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

class MapReader {
public:
    MapReader(const std::string& name, const FileReader& readBeside, std::size_t bytesLeft)
        : folder_(fs::path(name).parent_path()), readBeside_(readBeside), bytesLeft_(bytesLeft) {}

    TiledMap read(const Node& root) {
        if (!root.text("tilewidth") || (root.isXml() ? root.tag() != "map" : !root.child("layers"))) {
            root.refuse("this is not a Tiled map; give the .tmx, .tmj or .json file that Tiled saves a map as");
        }
        if (const std::string_view view = root.text("orientation").value_or("orthogonal"); view != "orthogonal") {
            root.refuse(
                fmt::format("this map's orientation is {}, and only orthogonal maps can be imported", cited(view)));
        }
        tileSize_ = {static_cast<double>(root.whole("tilewidth", 1, 100'000).value_or(1)),
                     static_cast<double>(root.whole("tileheight", 1, 100'000).value_or(0))};
        const std::string_view infinite = root.text("infinite").value_or("");
        map_.infinite = infinite == "1" || infinite == "true";
        const std::int64_t width = map_.infinite ? 1 : root.whole("width", 1, largestId).value_or(0);
        const std::int64_t height = map_.infinite ? 1 : root.whole("height", 1, largestId).value_or(0);
        if (width == 0 || height == 0 || tileSize_.y == 0) {
            root.refuse(R"(a map needs "width", "height", "tilewidth" and "tileheight")");
        }
        if (std::cmp_greater(std::max(width, height), sideLimit)) {
            root.refuse(
                fmt::format("this map is {0} x {1} tiles, and the limit is {2} x {2}", width, height, sideLimit));
        }
        map_.width = static_cast<int>(width);
        map_.height = static_cast<int>(height);
        tilesets_ = readTilesets(root.all("tileset", "tilesets"), folder_);
        readLayers(root, {}, {});
        return std::move(map_);
    }

private:
    /// Throws Unreadable, with no place in the map.
    Node open(const fs::path& path) {
        auto [entry, fresh] = sources_.try_emplace(path.lexically_normal().string());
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

    Tileset tilesetOf(const Node& node) const {
        return {anchorOf(node.text("objectalignment").value_or("")),
                {node.number("tilewidth").value_or(tileSize_.x), node.number("tileheight").value_or(tileSize_.y)}};
    }

    Tilesets readTilesets(const std::vector<Node>& nodes, const fs::path& folder) {
        Tilesets tilesets{{0, tilesetOf({})}};
        for (const Node& node : nodes) {
            Tileset& tileset = tilesets[node.whole("firstgid", 0, largestId).value_or(1)] = tilesetOf(node);
            try {
                tileset = node.text("source") ? tilesetOf(open(folder / *node.text("source"))) : tileset;
            } catch (const Unreadable&) {
                continue; // Maps often travel without their tilesets, and the defaults are nearly always right.
            }
        }
        return tilesets;
    }

    const Template& templateAt(std::string_view source) {
        auto [entry, fresh] = templates_.try_emplace(std::string(source));
        Template& pattern = entry->second;
        try {
            if (fresh) {
                const fs::path path = folder_ / source;
                const Node root = open(path);
                if (!root.child("object")) {
                    throw Unreadable{"it holds no object"};
                }
                pattern.tilesets = readTilesets({root.child("tileset")}, path.parent_path());
                // Read once alone, so that a fault in it is not blamed on a place in the map.
                readObject(root.child("object"), {}, {});
                pattern.object = root.child("object");
            }
        } catch (const Unreadable& fault) {
            pattern.fault = fmt::format("the template {} cannot be used: {}", cited(source), fault.message);
        }
        return pattern;
    }

    Object readObject(const Node& node, const Template& pattern, Vec2 shift) {
        const auto holderOf = [&](const char* field) {
            return node.text(field) || node.child(field) ? node : pattern.object;
        };
        const auto number = [&](const char* field) { return holderOf(field).number(field).value_or(0); };
        const auto text = [&](const char* field) { return std::string(holderOf(field).text(field).value_or("")); };
        const Vec2 origin = shift + Vec2{number("x"), number("y")};
        const Vec2 turn = directionAt(std::fmod(number("rotation"), 360));
        const auto place = [&](Vec2 local) {
            const Vec2 pixels = origin + turn * local.x + Vec2{-turn.y, turn.x} * local.y;
            return Vec2{pixels.x / tileSize_.x - 0.5, pixels.y / tileSize_.y - 0.5};
        };

        Object object{.offset = node.offset(),
                      .id = node.whole("id", 0, largestId).value_or(0),
                      .name = text("name"),
                      .type = text("type").empty() ? text("class") : text("type"),
                      .lostTemplate = pattern.fault};
        Vec2 size{number("width"), number("height")};
        Vec2 anchor;
        if (const std::int64_t id = holderOf("gid").whole("gid", 0, largestId).value_or(0) & tileIdMask; id != 0) {
            const Tilesets& tilesets = node.text("gid") ? tilesets_ : pattern.tilesets;
            const Tileset& tileset = std::prev(tilesets.upper_bound(id))->second;
            object.shape = Shape::TileObject;
            anchor = tileset.anchor;
            size = size == Vec2{} ? tileset.tileSize : size;
        } else if (holderOf("polygon").child("polygon") || holderOf("text").child("text")) {
            object.shape = Shape::Other;
        } else if (const Node polyline = holderOf("polyline").child("polyline")) {
            object.shape = Shape::Polyline;
            object.line = pointsOf(polyline);
            std::ranges::transform(object.line, object.line.begin(), place);
        }
        object.centre = place({size.x * (0.5 - anchor.x), size.y * (0.5 - anchor.y)});

        std::map<std::string, std::int64_t> links;
        gatherLinks(pattern.object, links);
        gatherLinks(node, links);
        for (const auto& [name, id] : links) {
            if (id > 0) {
                object.links.push_back(id);
            }
        }
        // Many objects can share one long template, and each counts in full.
        const std::size_t inherited = pattern.object.child("properties").children().size();
        spend(node,
              object.line.size() * sizeof(Vec2) + object.name.size() + object.type.size() + inherited * sizeof(Node));
        return object;
    }

    void spend(const Node& node, std::size_t bytes) {
        if (bytes > bytesLeft_) {
            node.refuse(
                fmt::format("once unpacked, the map is larger than the limit of {} MB", levelByteLimit / megabyte));
        }
        bytesLeft_ -= bytes;
    }

    void readLayers(const Node& parent, const std::vector<std::string>& groups, Vec2 groupShift) {
        if (groups.size() > nestingLimit) {
            parent.refuse(fmt::format("groups are nested deeper than the limit of {}", nestingLimit));
        }
        for (const Node& node : (parent.isXml() ? parent : parent.child("layers")).children()) {
            const std::string_view tag = node.tag();
            const bool holdsTiles = tag == "layer" || tag == "tilelayer";
            if (!holdsTiles && tag != "objectgroup" && tag != "group") {
                continue;
            }
            const Vec2 shift =
                groupShift + Vec2{node.number("offsetx").value_or(0), node.number("offsety").value_or(0)};
            Layer layer{groups, holdsTiles, {shift.x / tileSize_.x, shift.y / tileSize_.y}};
            layer.names.emplace_back(node.text("name").value_or(""));
            for (const std::string& name : layer.names) {
                spend(node, sizeof(std::string) + name.size());
            }
            if (tag == "group") {
                readLayers(node, layer.names, shift);
                continue;
            }
            if (holdsTiles) {
                layer.tiles = readTiles(node, map_, bytesLeft_);
            }
            for (const Node& object : node.all("object", "objects")) {
                spend(object, sizeof(Object));
                const std::optional<std::string_view> source = object.text("template");
                layer.objects.push_back(readObject(object, source ? templateAt(*source) : noTemplate_, shift));
            }
            if (map_.layers.size() == layerLimit) {
                node.refuse(fmt::format("the map has more layers than the limit of {}", layerLimit));
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    fs::path folder_;
    const FileReader& readBeside_;
    std::size_t bytesLeft_; ///< For all that the map unpacks to or brings in.
    Vec2 tileSize_;
    Tilesets tilesets_;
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
