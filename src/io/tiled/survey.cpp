#include "io/tiled/survey.hpp"

#include "io/level/level_fields.hpp"
#include "sim/model/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <map>

namespace waymark::io::tiled {
namespace {

Box boundsOf(const Object& object) {
    Box box{object.centre, object.centre};
    for (const Vec2 point : object.line) {
        box = {{std::min(box.least.x, point.x), std::min(box.least.y, point.y)},
               {std::max(box.most.x, point.x), std::max(box.most.y, point.y)}};
    }
    return box;
}

double longerSideOf(const Object& object) {
    const Box box = boundsOf(object);
    return std::max(box.most.x - box.least.x, box.most.y - box.least.y);
}

bool encloses(const std::vector<Vec2>& outline, Vec2 point) {
    bool inside = false;
    Vec2 before = outline.back();
    for (const Vec2 next : outline) {
        if ((before.y > point.y) != (next.y > point.y) &&
            point.x < before.x + (point.y - before.y) / (next.y - before.y) * (next.x - before.x)) {
            inside = !inside;
        }
        before = next;
    }
    return inside;
}

Box extentOf(const TiledMap& map) {
    if (!map.infinite) {
        return {{}, centreOf({map.width - 1, map.height - 1})};
    }
    Box box;
    for (const Layer& layer : map.layers) {
        for (const PaintedTile& tile : layer.tiles) {
            box.reach(centreOf(tile.at));
        }
    }
    if (box.least.x == Box::none) {
        for (const Layer& layer : map.layers) {
            for (const Object& object : layer.objects) {
                box.reach(object.centre);
            }
        }
        constexpr double farthest = 1e8;
        return box.fits() && std::abs(box.least.x) + std::abs(box.least.y) < farthest ? box : Box{{}, {}};
    }
    box.checkFits();
    return box;
}

class Surveyor {
public:
    explicit Surveyor(const TiledMap& map) : map_(map) {
        survey_.extent = extentOf(map);
        survey_.corner = tileOf(survey_.extent.least);
        const Tile size = tileOf(survey_.extent.size());
        survey_.grid = {size.x, size.y, {}};
        survey_.grid.tiles.resize(survey_.grid.indexOf({0, size.y}));
        survey_.cells.resize(survey_.grid.tiles.size());
    }

    Survey survey() {
        for (const Layer& layer : map_.layers) {
            told_ = false;
            markTiles(layer);
            for (const Object& object : layer.objects) {
                markObject(layer, object);
            }
            if (told_) {
                survey_.telling.push_back(&layer);
            }
        }
        std::map<std::uint32_t, int> counts;
        for (const Cell& cell : survey_.cells) {
            counts[cell.topTile] += sim::isObstacle(cell.look) ? 0 : 1;
        }
        survey_.groundTile =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        return std::move(survey_);
    }

private:
    /// Nothing if it is off the map.
    std::optional<Tile> tileUnder(Vec2 point) const {
        return survey_.extent.depthOf(point) > -0.5 ? std::optional(tileOf(point)) : std::nullopt;
    }

    Cell& cellAt(Tile tile) { return survey_.cells[survey_.grid.indexOf(stepped(tile, survey_.corner, -1))]; }

    void markTiles(const Layer& layer) {
        constexpr std::size_t largestLandmark = 32;
        const bool fills = 10 * layer.tiles.size() >= 9 * survey_.cells.size();
        for (const PaintedTile& tile : layer.tiles) {
            const std::optional<Tile> place = tileUnder(centreOf(tile.at) + layer.shift);
            if (!place) {
                continue;
            }
            Traits traits = tileIn(map_.tilesets, tile.id).traits(layer.traits);
            // A layer named for a road that fills the map has the grass in it too.
            if (fills && traits.meaning == Meaning::Road && layer.traits.meaning == Meaning::Road) {
                traits = tileIn(map_.tilesets, tile.id).traits({});
            }
            Cell& cell = cellAt(*place);
            if (layer.visible && traits.meaning <= Meaning::Ground &&
                (cell.backdrop || traits.meaning == Meaning::Ground) && (sim::isObstacle(cell.look) || fills)) {
                cell.look = sim::Terrain::Ground;
            }
            mark(cell, traits);
            if (layer.visible) {
                cell.backdrop = fills && traits.meaning >= Meaning::Rock && layer.traits.meaning == traits.meaning;
                cell.topTile = layer.traits.meaning == Meaning::Decoration ? cell.topTile : tile.id;
            }
            if (traits.meaning != layer.traits.meaning || layer.tiles.size() <= largestLandmark) {
                addLandmark(traits.meaning, {centreOf(*place), 0.5, {*place}, &layer});
            }
        }
    }

    void markObject(const Layer& layer, const Object& object) {
        Traits traits = object.traits;
        if (object.shape == Shape::Text || !object.lostTemplate.empty()) {
            return;
        }
        if (traits.meaning == Meaning::None && hasWord(object.name + " " + object.type, {"base", "castle", "home"})) {
            traits.meaning = Meaning::Exit;
        }
        if (traits.meaning >= Meaning::Spawn) {
            if (object.shape <= Shape::TileObject) {
                addLandmark(traits.meaning, {object.centre, longerSideOf(object) / 2, tilesOf(object), &layer});
            }
            return;
        }
        const bool ofRoute = traits.meaning >= Meaning::Road && traits.meaning <= Meaning::Walkable;
        if ((ofRoute && !isArea(object)) || (traits.meaning <= Meaning::Decoration && !traits.buildable)) {
            return;
        }
        const std::vector<Tile> tiles = tilesOf(object);
        for (const Tile tile : tiles) {
            mark(cellAt(tile), traits);
            cellAt(tile).plotOfObject = cellAt(tile).plot && tiles.size() == 1;
        }
    }

    void addLandmark(Meaning meaning, Landmark landmark) {
        std::vector<Landmark>& list = meaning == Meaning::Spawn ? survey_.spawns : survey_.exits;
        if (meaning >= Meaning::Spawn && list.size() < pathLimit) {
            list.push_back(std::move(landmark));
        }
    }

    void mark(Cell& cell, const Traits& traits) {
        using sim::Terrain;
        switch (traits.meaning) {
        case Meaning::Road:
        case Meaning::Bridge: cell = {Terrain::Road, false, cell.plot, false, {}, true, cell.topTile}; break;
        case Meaning::Walkable: cell.walkable = true; break;
        case Meaning::Plot: survey_.plotsOnly = true; [[fallthrough]];
        case Meaning::Tower: cell.plot = true; break;
        case Meaning::NoBuilding: cell.buildable = false; break;
        case Meaning::Solid: cell.solid = true; break;
        case Meaning::Rock: cell.look = Terrain::Rock; break;
        case Meaning::Water: cell.look = Terrain::Water; break;
        case Meaning::Tree: cell.look = Terrain::Tree; break;
        default: break;
        }
        cell.buildable = traits.buildable ? traits.buildable : cell.buildable;
        cell.walkable = traits.walkable ? traits.walkable : cell.walkable;
        survey_.plotsOnly = survey_.plotsOnly || traits.buildable.value_or(false);
        told_ = told_ || traits.buildable || (traits.meaning > Meaning::Decoration && traits.meaning < Meaning::Spawn);
    }

    void spend(const Object& object, double steps) {
        stepsLeft_ -= steps;
        if (stepsLeft_ < 0) {
            throw Unreadable{"with this one, the map's shapes cover too much to be read; paint them as tiles",
                             object.offset};
        }
    }

    void addAlong(const Object& object, Vec2 from, Vec2 to, std::vector<Tile>& tiles) {
        const double steps = std::ceil(2 * sim::distance(from, to)) + 1;
        spend(object, steps);
        for (int step = 0; step < static_cast<int>(steps); ++step) {
            const std::optional<Tile> tile = tileUnder(from + (to - from) * ((step + 0.5) / steps));
            if (tile && (tiles.empty() || tiles.back() != *tile)) {
                tiles.push_back(*tile);
            }
        }
    }

    std::vector<Tile> tilesInside(const Object& object) {
        const Box box = boundsOf(object);
        const Box& extent = survey_.extent;
        const auto clamped = [&](Vec2 point) {
            return tileOf({std::clamp(point.x, extent.least.x, extent.most.x),
                           std::clamp(point.y, extent.least.y, extent.most.y)});
        };
        const Tile first = clamped(box.least);
        const Tile last = clamped(box.most);
        spend(object, (last.x - first.x + 1.0) * (last.y - first.y + 1.0) * static_cast<double>(object.line.size()));
        std::vector<Tile> tiles;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (encloses(object.line, centreOf({x, y}))) {
                    tiles.push_back({x, y});
                }
            }
        }
        return tiles;
    }

    std::vector<Tile> tilesOf(const Object& object) {
        std::vector<Tile> tiles;
        const std::vector<Vec2>& line = object.line;
        if (object.shape == Shape::Polyline) {
            for (std::size_t index = 1; index < line.size(); ++index) {
                addAlong(object, line[index - 1], line[index], tiles);
            }
            return tiles;
        }
        Vec2 point = object.centre;
        if (object.shape == Shape::TileObject && object.traits.meaning == Meaning::Tree) {
            // It stands on its trunk, and the rest is crown.
            point.y = std::max(point.y, boundsOf(object).most.y - 0.5);
        } else if (longerSideOf(object) > 1.5 && !line.empty()) {
            tiles = tilesInside(object);
            if (tiles.empty()) {
                addAlong(object, line.front(), line[line.size() / 2], tiles); // A wall thinner than a tile.
            }
        }
        if (const std::optional<Tile> tile = tileUnder(point); tile && tiles.empty()) {
            tiles.push_back(*tile);
        }
        return tiles;
    }

    const TiledMap& map_;
    Survey survey_;
    bool told_ = false;
    double stepsLeft_ = 3e7;
};

} // namespace

void Box::reach(Vec2 point, double margin) {
    least = {std::min(least.x, std::floor(point.x + margin)), std::min(least.y, std::floor(point.y + margin))};
    most = {std::max(most.x, std::ceil(point.x - margin)), std::max(most.y, std::ceil(point.y - margin))};
}

bool Box::fits() const {
    return std::max(size().x, size().y) <= sideLimit;
}

void Box::checkFits() const {
    if (!fits()) {
        throw Unreadable{fmt::format("with its paths the map spans {0} x {1} tiles, and the limit is {2} x {2}",
                                     size().x, size().y, sideLimit)};
    }
}

double Box::depthOf(Vec2 point) const {
    return std::min({point.x - least.x, point.y - least.y, most.x - point.x, most.y - point.y});
}

bool Landmark::isBy(Vec2 point) const {
    return sim::within(centre, point, std::max(reach, 0.5) + 1);
}

Cell Survey::at(Tile tile) const {
    const Tile place = stepped(tile, corner, -1);
    return grid.contains(place) ? cells[grid.indexOf(place)] : Cell{};
}

std::vector<Tile> Survey::tilesWhere(const std::function<bool(const Cell&)>& holds) const {
    std::vector<Tile> tiles;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (holds(cells[index])) {
            tiles.push_back(stepped(grid.tileAt(index), corner));
        }
    }
    return tiles;
}

Survey surveyOf(const TiledMap& map) {
    return Surveyor(map).survey();
}

bool isArea(const Object& object) {
    constexpr double longestMarker = 2.5;
    return object.shape == Shape::Polygon || (object.shape == Shape::Marker && longerSideOf(object) > longestMarker);
}

} // namespace waymark::io::tiled
