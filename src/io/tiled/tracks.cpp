// Which of a map's layers hold its routes.
#include "io/tiled/tracks.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"

#include <algorithm>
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
    const std::string names = joined(layer.names, "/");
    return !isOffRoute(layer.traits.meaning) && containsAny(names, {"waypoint", "path", "route", "turn", "checkpoint"});
}

bool namedForRoad(const Layer& layer) {
    return !layer.tiles.empty() && layer.traits.meaning == Meaning::Road;
}

std::ptrdiff_t countOf(const Layer& layer, Shape shape) {
    return std::ranges::count(layer.objects, shape, &Object::shape);
}

std::string describe(const Layer& layer) {
    constexpr std::size_t mostIds = 24;
    constexpr std::array kinds{"tile", "object", "image"};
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
    if (!layer.picture.path.empty()) {
        parts.push_back(cited(fileNameOf(layer.picture.path)));
    }
    for (const auto& [shape, noun] :
         {std::pair(Shape::Polyline, "polylines"), std::pair(Shape::Marker, "points and boxes"),
          std::pair(Shape::TileObject, "tile objects"), std::pair(Shape::Polygon, "polygons"),
          std::pair(Shape::Text, "texts")}) {
        if (countOf(layer, shape) > 0) {
            parts.push_back(fmt::format("{} (x{})", noun, countOf(layer, shape)));
        }
    }
    return fmt::format("  {} layer {}: {}{}", kinds.at(static_cast<std::size_t>(layer.kind)),
                       cited(joined(layer.names, "/")), counts.empty() ? "" : "ids ",
                       parts.empty() ? "empty" : joined(parts, ", "));
}

/// What the map holds, and the options that choose among it.
std::string inventoryOf(const TiledMap& map) {
    constexpr std::size_t mostLayers = 50;
    std::vector<std::string> lines{map.layers.empty() ? "The map has no layers." : "The map holds:"};
    for (const Layer& layer : std::span(map.layers).first(std::min(map.layers.size(), mostLayers))) {
        lines.push_back(describe(layer));
    }
    lines.emplace_back("Choose a layer with --layer NAME, the road's tiles with --road-tiles ID,ID, and the direction "
                       "with --reverse;\nor draw a polyline from the spawn to the exit; or name a spawn and an exit, "
                       "and give --open.");
    return joined(lines, "\n");
}

/// Outlines of walls and lakes are polylines too.
bool mayBeRouteLine(const Layer& layer, const Object& object) {
    const bool closed = object.line.size() > 2 && object.line.front() == object.line.back();
    return object.traits.meaning == Meaning::Road || namedForRoute(layer) ||
           (!isOffRoute(object.traits.meaning) && !closed);
}

class Finder {
public:
    Finder(const TiledMap& map, const Survey& survey, const ImportOptions& options)
        : map_(map), survey_(survey), options_(options) {
        for (const Layer& layer : map.layers) {
            const auto chosen = [&](const std::string& name) { return sameName(name, *options.layer); };
            if (!options.layer || std::ranges::any_of(layer.names, chosen) || chosen(joined(layer.names, "/"))) {
                layers_.push_back(&layer);
            }
        }
    }

    Routing find() {
        if (layers_.empty() && options_.layer) {
            throw Unreadable{fmt::format("there is no layer {}", cited(*options_.layer))};
        }
        if (options_.open || hasCheckpointsInMaze()) {
            return readOpenField(map_, survey_);
        }
        Routing marked;
        if (options_.roadTiles.empty() && !options_.spawn) {
            takePolylines();
            if (tracks_.empty()) {
                used_ = objectLayers();
                addObjectTracks(tracks_, map_, used_);
            }
            reportLostTemplates(marked.notes);
        }
        if (tracks_.empty()) {
            Routing routing = readTilesAndLandmarks();
            routing.notes.insert(routing.notes.begin(), marked.notes.begin(), marked.notes.end());
            return routing;
        }
        marked.tracks = std::move(tracks_);
        marked.layers = used_;
        return marked;
    }

private:
    /// Between walls, checkpoints are places to reach by any way, and not the corners of a road.
    bool hasCheckpointsInMaze() const {
        const auto holds = [&](const Layer& layer) {
            return std::ranges::any_of(layer.objects, [&](const Object& object) {
                return containsAny(layer.name() + object.name + object.type, {"checkpoint"});
            });
        };
        const auto leads = [](const Layer& layer) {
            return namedForRoad(layer) || countOf(layer, Shape::Polyline) > 0;
        };
        return !options_.layer && options_.roadTiles.empty() && !options_.spawn && !those(layers_, holds).empty() &&
               those(layers_, leads).empty() && hasObstacles() && isPlainlyOpen(map_, survey_);
    }

    bool hasObstacles() const {
        return std::ranges::any_of(survey_.cells,
                                   [](const Cell& cell) { return cell.solid || sim::isObstacle(cell.look); });
    }

    static bool isByAny(const std::vector<Landmark>& landmarks, Vec2 point) {
        return std::ranges::any_of(landmarks, [&](const Landmark& landmark) { return landmark.isBy(point); });
    }

    Track trackOfLine(const Layer& layer, const Object& object) const {
        Track track{trimmed(object.name).empty() ? layer.name() : object.name, object.line,
                    "a polyline in layer " + cited(layer.name())};
        track.air = hasWord(track.name + " " + object.type, {"air", "fly", "flying", "flier", "flyer", "flight"});
        if (!object.line.empty() && isByAny(survey_.spawns, object.line.back()) &&
            isByAny(survey_.exits, object.line.front()) && !isByAny(survey_.spawns, object.line.front())) {
            std::ranges::reverse(track.tokens);
        }
        return track;
    }

    void takePolylines() {
        for (const Layer* layer : layers_) {
            for (const Object& object : layer->objects) {
                if (object.shape == Shape::Polyline && (options_.layer || mayBeRouteLine(*layer, object))) {
                    addTrack(tracks_, trackOfLine(*layer, object));
                    used_.push_back(layer);
                }
            }
        }
        // The starter waves walk, so they need a path on the ground.
        if (std::ranges::all_of(tracks_, &Track::air)) {
            for (Track& track : tracks_) {
                track.air = false;
            }
        }
    }

    /// Trees, units and building plots are objects too, so a layer must give some sign that it is a route.
    Layers objectLayers() const {
        const Layers roads = those(layers_, namedForRoad);
        const bool bare = roads.empty() && !hasObstacles();
        const Layers all = those(layers_, [&](const Layer& layer) {
            const auto stops = std::ranges::count_if(layer.objects, mayBeWaypoint);
            // A spawn and a goal alone only say which way a road or a field runs.
            const bool leads = bare || std::ranges::any_of(layer.objects, [](const Object& object) {
                                   return mayBeWaypoint(object) && roleOf(object) == Role::Between;
                               });
            const auto areas = std::ranges::count_if(layer.objects, [](const Object& object) {
                return isArea(object) && object.traits.meaning == Meaning::Road;
            });
            const bool chosen = options_.layer && stops == 0 && layer.objects.size() >= 2;
            return 2 * areas < std::ssize(layer.objects) && (chosen || (leads && stops >= 2));
        });
        for (const Layers& plainest :
             {options_.layer ? all : Layers{}, those(all, namedForRoute), those(all, looksLikeWaypoints)}) {
            if (!plainest.empty()) {
                return plainest;
            }
        }
        const Layers plain = those(all, [&](const Layer& layer) {
            return layer.traits.meaning < Meaning::Spawn && liesLikeRoute(layer, survey_.extent);
        });
        return plain.size() == 1 && those(roads, namedForRoute).empty() ? plain : Layers{};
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

    /// The tile that covers most of the map, if a road's layer has a few of it: the author rubbed out road with grass.
    std::optional<std::uint32_t> groundSlippedInto(const Layer& layer) const {
        const auto count = std::ranges::count(layer.tiles, survey_.groundTile, &PaintedTile::id);
        return 4 * count <= std::ssize(layer.tiles) ? std::optional(survey_.groundTile) : std::nullopt;
    }

    /// The tiles of those layers, with any bridges. Tiles that say that they are something else are left out.
    Paint paintIn(const Layers& roads) const {
        const std::set<std::uint32_t> ids(options_.roadTiles.begin(), options_.roadTiles.end());
        Paint paint{roads[0]->name(), "the road painted in layer " + cited(roads[0]->name()), {}, roads[0]->shift};
        for (const Layer& layer : map_.layers) {
            if (std::ranges::count(roads, &layer) == 0 && layer.traits.meaning != Meaning::Bridge) {
                continue;
            }
            const std::optional<std::uint32_t> slip = ids.empty() ? groundSlippedInto(layer) : std::nullopt;
            for (const PaintedTile& tile : layer.tiles) {
                if (tile.id == slip) {
                    paint.strays.push_back(tile.at);
                    continue;
                }
                const Traits traits = tileIn(map_.tilesets, tile.id).traits({Meaning::Road});
                if (ids.empty() ? !isOffRoute(traits.meaning) && traits.buildable != true
                                : ids.contains(tile.id) || layer.traits.meaning == Meaning::Bridge) {
                    paint.tiles.push_back(tile.at);
                }
            }
        }
        return paint;
    }

    /// A road may be painted in parts, each in a layer. Layers that overlap or give several routes are a choice.
    Routing readLayers(const Layers& roads) const {
        const Paint paint = paintIn(roads);
        const auto choice = [&] {
            return Unreadable{fmt::format("the road may be painted in layer {} or in layer {}; choose with --layer",
                                          cited(roads[0]->name()), cited(roads[1]->name()))};
        };
        Routing routing;
        try {
            routing = readPaintedRoad(paint, survey_, options_.spawn);
        } catch (const Unreadable&) {
            if (roads.size() > 1) {
                throw choice();
            }
            throw;
        }
        if (roads.size() > 1 && (routing.tracks.size() > 1 || 2 * routing.road.size() <= paint.tiles.size())) {
            throw choice();
        }
        routing.layers = roads;
        return routing;
    }

    bool fillsMap(std::size_t tiles) const {
        return 10 * tiles >= 9 * survey_.cells.size() && survey_.grid.height > 2 && survey_.grid.width > 2;
    }

    /// The road that classes, properties or shapes mark, in whatever layers.
    std::optional<Routing> readMarkedTiles() const {
        Paint paint{"road", "the road of the tiles marked as one", survey_.tilesWhere([](const Cell& cell) {
                        return cell.look == sim::Terrain::Road || (cell.walkable == true && cell.buildable != true &&
                                                                   !cell.solid && !sim::isObstacle(cell.look));
                    })};
        const bool walkableOnly = std::ranges::count(survey_.cells, sim::Terrain::Road, &Cell::look) == 0;
        if (!walkableOnly && 2 * paint.tiles.size() > survey_.cells.size()) {
            paint.tiles = survey_.tilesWhere([](const Cell& cell) { return cell.look == sim::Terrain::Road; });
        }
        const bool field = walkableOnly && 2 * paint.tiles.size() > survey_.cells.size();
        const bool bridgesOnly = 3 * std::ssize(paint.tiles) < std::min(survey_.grid.width, survey_.grid.height) ||
                                 paint.tiles.size() == bridgeTiles();
        if (options_.layer || field || bridgesOnly) {
            return std::nullopt;
        }
        // Those that mark its ends are part of it.
        for (const std::vector<Landmark>* landmarks : {&survey_.spawns, &survey_.exits}) {
            for (const Landmark& landmark : *landmarks) {
                if (landmark.layer->kind == LayerKind::Tiles) {
                    paint.tiles.push_back(landmark.tiles.front());
                }
            }
        }
        return readPaintedRoad(paint, survey_, options_.spawn);
    }

    std::size_t bridgeTiles() const {
        std::size_t count = 0;
        for (const Layer& layer : map_.layers) {
            count += static_cast<std::size_t>(std::ranges::count_if(layer.tiles, [&](const PaintedTile& tile) {
                return tileIn(map_.tilesets, tile.id).traits(layer.traits).meaning == Meaning::Bridge;
            }));
        }
        return count;
    }

    Routing readTilesAndLandmarks() const {
        const std::set<std::uint32_t> ids(options_.roadTiles.begin(), options_.roadTiles.end());
        const Layers painted = those(layers_, [&](const Layer& layer) {
            return std::ranges::any_of(layer.tiles,
                                       [&](PaintedTile tile) { return ids.empty() || ids.contains(tile.id); });
        });
        if (painted.empty() && !ids.empty()) {
            throw Unreadable{"none of the tiles that --road-tiles names is painted there"};
        }
        const Layers named = those(painted, namedForRoad);
        const Layers& given = options_.layer || (named.empty() && !ids.empty()) ? painted : named;
        const Layers roads = those(given, [&](const Layer& layer) {
            return !ids.empty() || !fillsMap(layer.tiles.size()) || !fillsMap(paintIn({&layer}).tiles.size());
        });
        if (!roads.empty()) {
            return readLayers(roads);
        }
        std::optional<Routing> routing = readMarkedTiles();
        routing = routing ? routing : findBand(map_, given.empty() ? painted : given, survey_, options_.spawn);
        if (routing) {
            return *routing;
        }
        if (given.empty() && !options_.spawn && isPlainlyOpen(map_, survey_)) {
            return readOpenField(map_, survey_);
        }
        throw Unreadable{
            survey_.spawns.empty() || survey_.exits.empty()
                ? "nothing here marks a route: there is no polyline, no row of waypoints, no road that can be "
                  "told from the ground, and no pair of spawn and exit"
                : "no single route can be read: a spawn and an exit are marked, but the map may show a road "
                  "between them that cannot be told from the ground"};
    }

    const TiledMap& map_;
    const Survey& survey_;
    const ImportOptions& options_;
    Layers layers_;
    Layers used_; ///< The object layers that routes come from.
    Tracks tracks_;
};

} // namespace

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

Routing findRouting(const TiledMap& map, const Survey& survey, const ImportOptions& options) {
    try {
        return Finder(map, survey, options).find();
    } catch (Unreadable& fault) {
        if (!fault.offset) {
            fault.suggestion = inventoryOf(map);
        }
        throw;
    }
}

} // namespace waymark::io::tiled
