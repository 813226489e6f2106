// Which of a map's layers hold its routes.
#include "io/tiled/tracks.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"

#include <fmt/format.h>
#include <map>
#include <set>

namespace waymark::io::tiled {
namespace {

using Layers = std::vector<const Layer*>;

Layers those(Layers layers, const std::function<bool(const Layer&)>& wanted) {
    std::erase_if(layers, [&](const Layer* layer) { return !wanted(*layer); });
    return layers;
}

bool namedForRoute(const Layer& layer) {
    return containsAny(joined(layer.names, "/"), {"waypoint", "path", "route", "turn"});
}

bool namedForRoad(const Layer& layer) {
    return !layer.tiles.empty() && containsAny(joined(layer.names, "/"), {"path", "road", "way"});
}

std::ptrdiff_t countOf(const Layer& layer, Shape shape) {
    return std::ranges::count(layer.objects, shape, &Object::shape);
}

std::string describe(const Layer& layer) {
    constexpr std::size_t mostIds = 24;
    std::vector<std::string> parts;
    std::map<std::uint32_t, int> counts;
    for (const PaintedTile& tile : layer.tiles) {
        ++counts[tile.id];
    }
    for (const auto& [id, count] : counts) {
        if (parts.size() <= mostIds) {
            parts.push_back(parts.size() < mostIds ? fmt::format("{} (x{})", id, count) : "...");
        }
    }
    for (const auto& [shape, noun] :
         {std::pair(Shape::Polyline, "polylines"), std::pair(Shape::Marker, "points and boxes"),
          std::pair(Shape::TileObject, "tile objects"), std::pair(Shape::Other, "polygons and texts")}) {
        if (countOf(layer, shape) > 0) {
            parts.push_back(fmt::format("{} (x{})", noun, countOf(layer, shape)));
        }
    }
    return fmt::format("  {} layer {}: {}{}", layer.holdsTiles ? "tile" : "object", cited(joined(layer.names, "/")),
                       counts.empty() ? "" : "ids ", parts.empty() ? "empty" : joined(parts, ", "));
}

/// What the map holds, and the options that choose among it.
std::string inventoryOf(const TiledMap& map) {
    constexpr std::size_t mostLayers = 50;
    std::vector<std::string> lines{map.layers.empty() ? "The map has no layers." : "The map holds:"};
    for (const Layer& layer : std::span(map.layers).first(std::min(map.layers.size(), mostLayers))) {
        lines.push_back(describe(layer));
    }
    lines.emplace_back("Choose a layer with --layer NAME, the road's tiles with --road-tiles ID,ID, and the direction "
                       "with --reverse;\nor draw a polyline from the spawn to the exit.");
    return joined(lines, "\n");
}

class Finder {
public:
    Finder(const TiledMap& map, const ImportOptions& options) : map_(map), options_(options) {
        for (const Layer& layer : map.layers) {
            const auto chosen = [&](const std::string& name) { return sameName(name, *options.layer); };
            if (!options.layer || std::ranges::any_of(layer.names, chosen) || chosen(joined(layer.names, "/"))) {
                layers_.push_back(&layer);
            }
        }
    }

    Tracks find(std::vector<std::string>& notes) {
        if (layers_.empty() && options_.layer) {
            throw Unreadable{fmt::format("there is no layer {}", cited(*options_.layer))};
        }
        if (options_.roadTiles.empty() && !options_.spawn) {
            takePolylines();
            if (tracks_.empty()) {
                used_ = objectLayers();
                addObjectTracks(tracks_, map_, used_);
            }
            reportLostTemplates(notes);
        }
        if (tracks_.empty()) {
            takePaintedRoad();
        }
        if (tracks_.empty()) {
            throw Unreadable{"no single route can be read: there is no polyline, no row of waypoint objects, and no "
                             "road painted in a layer named path, road or way"};
        }
        return std::move(tracks_);
    }

private:
    void takePolylines() {
        used_ = those(layers_, [](const Layer& layer) { return countOf(layer, Shape::Polyline) > 0; });
        for (const Layer* layer : used_) {
            for (const Object& object : layer->objects) {
                if (object.shape == Shape::Polyline) {
                    addTrack(tracks_, {trimmed(object.name).empty() ? layer->name() : object.name, object.line,
                                       "a polyline in layer " + cited(layer->name())});
                }
            }
        }
    }

    /// Trees and building plots are objects too, so the layers that most plainly mark a route shut out the rest.
    Layers objectLayers() const {
        const Layers roads = those(layers_, namedForRoad);
        const Layers all = those(layers_, [&](const Layer& layer) {
            // A spawn and a goal alone only say which way a painted road runs.
            const bool leads = std::ranges::count(layer.objects, Role::Between, roleOf) > 0 || roads.empty();
            return leads && countOf(layer, Shape::Marker) + countOf(layer, Shape::TileObject) >= 2;
        });
        for (const Layers& plainest :
             {options_.layer ? all : Layers{}, those(all, namedForRoute), those(all, looksLikeWaypoints)}) {
            if (!plainest.empty()) {
                return plainest;
            }
        }
        if (!those(roads, namedForRoute).empty()) {
            return {};
        }
        const Layers plain = those(all, [](const Layer& layer) { return countOf(layer, Shape::TileObject) == 0; });
        return all.size() == 1 && roads.empty() ? all : plain;
    }

    /// A lost template may hide a polyline or a waypoint's size, which matters only where the route is.
    void reportLostTemplates(std::vector<std::string>& notes) const {
        std::set<std::string> faults;
        for (const Layer* layer : layers_) {
            const bool matters = std::ranges::count(used_, layer) > 0 || namedForRoute(*layer) ||
                                 (tracks_.empty() && those(layers_, namedForRoad).empty());
            for (const Object& object : layer->objects) {
                if (!object.lostTemplate.empty() && matters) {
                    throw Unreadable{object.lostTemplate + "; put it back, or export the map with templates detached",
                                     object.offset};
                }
                if (!object.lostTemplate.empty() && faults.insert(object.lostTemplate).second) {
                    notes.push_back(object.lostTemplate + "; its objects were passed over");
                }
            }
        }
    }

    void takePaintedRoad() {
        const std::set<std::uint32_t> ids(options_.roadTiles.begin(), options_.roadTiles.end());
        const Layers painted = those(layers_, [&](const Layer& layer) {
            return std::ranges::any_of(layer.tiles,
                                       [&](PaintedTile tile) { return ids.empty() || ids.contains(tile.id); });
        });
        if (painted.empty() && !ids.empty()) {
            throw Unreadable{"none of the tiles that --road-tiles names is painted there"};
        }
        const Layers named = those(painted, namedForRoad);
        const Layers& roads = options_.layer || (named.empty() && !ids.empty()) ? painted : named;
        if (roads.size() > 1) {
            throw Unreadable{fmt::format("the road may be painted in layer {} or in layer {}; choose with --layer",
                                         cited(roads[0]->name()), cited(roads[1]->name()))};
        }
        std::vector<Vec2> spawns;
        for (const Layer& layer : map_.layers) {
            for (const Object& object : layer.objects) {
                if (roleOf(object) == Role::Spawn && spawns.size() < pathLimit) {
                    spawns.push_back(object.centre);
                }
            }
        }
        for (const Layer* road : roads) {
            addPaintedTracks(tracks_, *road, options_, spawns);
        }
    }

    const TiledMap& map_;
    const ImportOptions& options_;
    Layers layers_;
    Layers used_; ///< The object layers that routes come from.
    Tracks tracks_;
};

} // namespace

bool containsAny(std::string_view name, std::initializer_list<std::string_view> words) {
    const std::string lower = folded(name);
    return std::ranges::any_of(words, [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

void addTrack(Tracks& tracks, Track track) {
    std::size_t tokens = track.tokens.size();
    for (const Track& other : tracks) {
        tokens += other.tokens.size();
    }
    if (tracks.size() == pathLimit || tokens > tokenLimit) {
        throw Unreadable{
            fmt::format("the map has more than the limit of {} paths or {} tokens; choose some with --layer", pathLimit,
                        tokenLimit)};
    }
    tracks.push_back(std::move(track));
}

Tracks findTracks(const TiledMap& map, const ImportOptions& options, std::vector<std::string>& notes) {
    try {
        return Finder(map, options).find(notes);
    } catch (Unreadable& fault) {
        if (!fault.offset) {
            fault.suggestion = inventoryOf(map);
        }
        throw;
    }
}

} // namespace waymark::io::tiled
