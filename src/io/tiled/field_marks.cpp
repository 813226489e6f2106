// A map that marks where monsters come and go, and leaves the way to them.
#include "io/tiled/tracks.hpp"
#include "sim/field/flow.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::io::tiled {
namespace {

Tile nearestOnMap(const Survey& survey, Vec2 point) {
    const Box& box = survey.extent;
    return tileOf({std::clamp(point.x, box.least.x, box.most.x), std::clamp(point.y, box.least.y, box.most.y)});
}

/// A gate of several tiles is a spawn on each, but a large zone or a castle counts at its middle.
std::vector<Tile> tilesOfLandmarks(const Survey& survey, const std::vector<Landmark>& landmarks) {
    constexpr std::size_t widestGate = 8;
    std::vector<Tile> tiles;
    for (const Landmark& landmark : landmarks) {
        if (landmark.tiles.empty() || landmark.tiles.size() > widestGate) {
            tiles.push_back(nearestOnMap(survey, landmark.centre));
        } else {
            tiles.insert(tiles.end(), landmark.tiles.begin(), landmark.tiles.end());
        }
    }
    return tiles;
}

/// Whether tiles unlike the ground join a spawn to an exit, as a road would that could not be read.
bool hasTrail(const Survey& survey) {
    const auto differs = [&](Tile tile) {
        const Cell& cell = survey.cells[survey.grid.indexOf(tile)];
        return cell.topTile != survey.groundTile && !sim::isObstacle(cell.look);
    };
    std::vector<bool> seen(survey.cells.size());
    for (std::size_t index = 0; index < seen.size(); ++index) {
        if (seen[index] || !differs(survey.grid.tileAt(index))) {
            continue;
        }
        const std::vector<Tile> patch = sim::patchAround(survey.grid, survey.grid.tileAt(index), seen, differs);
        const auto reaches = [&](const Landmark& landmark) {
            const Landmark onMap{centreOf(nearestOnMap(survey, landmark.centre)), landmark.reach, {}};
            return std::ranges::any_of(patch,
                                       [&](Tile tile) { return onMap.isBy(centreOf(stepped(tile, survey.corner))); });
        };
        if (std::ranges::any_of(survey.spawns, reaches) && std::ranges::any_of(survey.exits, reaches)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isPlainlyOpen(const TiledMap& map, const Survey& survey) {
    if (survey.spawns.empty() || survey.exits.empty()) {
        return false;
    }
    if (std::ranges::any_of(survey.cells, [](const Cell& cell) { return cell.solid || cell.walkable == false; })) {
        return true;
    }
    // A picture may show a road, and fixed plots are put beside one.
    const bool pictured = std::ranges::any_of(
        map.layers, [](const Layer& layer) { return layer.kind == LayerKind::Picture && layer.visible; });
    const auto plots =
        std::ranges::count_if(survey.cells, [](const Cell& cell) { return cell.plot || cell.buildable == true; });
    const bool fixedPlots = survey.plotsOnly && 4 * plots < std::ssize(survey.cells);
    return !pictured && !fixedPlots && !hasTrail(survey);
}

Routing readOpenField(const TiledMap& map, const Survey& survey) {
    if (survey.spawns.empty() || survey.exits.empty()) {
        throw Unreadable{
            fmt::format("an open field needs an object or a tile named {}", survey.spawns.empty() ? "spawn" : "exit")};
    }
    Routing routing;
    OpenField field{tilesOfLandmarks(survey, survey.spawns), {}, tilesOfLandmarks(survey, survey.exits)};
    std::vector<const Object*> stops;
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (mayBeWaypoint(object) && object.traits.meaning < Meaning::Spawn &&
                containsAny(fmt::format("{} {} {}", layer.name(), object.name, object.type),
                            {"checkpoint", "waypoint"})) {
                stops.push_back(&object);
                routing.layers.push_back(&layer);
            }
        }
    }
    if (stops.size() > sim::checkpointLimit) {
        throw Unreadable{
            fmt::format("with this one there are more checkpoints than the limit of {}", sim::checkpointLimit),
            stops[sim::checkpointLimit]->offset};
    }
    std::ranges::stable_sort(stops, naturalLess, [](const Object* stop) -> std::string_view {
        return stop->rank.empty() ? stop->name : stop->rank;
    });
    for (const Object* stop : stops) {
        field.checkpoints.push_back(nearestOnMap(survey, stop->centre));
    }
    for (const std::vector<Landmark>* landmarks : {&survey.spawns, &survey.exits}) {
        for (const Landmark& landmark : *landmarks) {
            routing.layers.push_back(landmark.layer);
        }
    }
    routing.field = std::move(field);
    return routing;
}

} // namespace waymark::io::tiled
