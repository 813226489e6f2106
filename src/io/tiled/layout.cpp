#include "io/tiled/layout.hpp"

#include "io/level/lanes.hpp"
#include "io/level/level_fields.hpp"
#include "io/level/path_reader.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::io::tiled {
namespace {

using sim::Terrain;

/// The part of Tiled's plane that becomes the level. It starts at Tiled's origin wherever it can.
Box boxOf(const TiledMap& map, const Survey& survey, const Tracks& tracks) {
    const bool painted = std::ranges::any_of(map.layers, [](const Layer& layer) { return !layer.tiles.empty(); });
    Box box = !map.infinite || painted || tracks.empty() ? survey.extent : Box{};
    for (const Track& track : tracks) {
        for (const Vec2 token : track.tokens) {
            box.reach(token, map.infinite || track.width > 1 ? 0 : tokenMargin);
        }
    }
    box.checkFits();
    const Box fromOrigin{{std::min(box.least.x, 0.0), std::min(box.least.y, 0.0)}, box.most};
    return fromOrigin.fits() ? fromOrigin : box;
}

/// Rounds tokens, and drops the tracks that a stray click left with no length.
void tidy(Tracks& tracks, bool reverse, Notes& notes) {
    for (Track& track : tracks) {
        std::ranges::transform(track.tokens, track.tokens.begin(), tidied);
        if (reverse) {
            std::ranges::reverse(track.tokens);
        }
    }
    std::erase_if(tracks, [&](const Track& track) {
        const bool still = std::ranges::adjacent_find(track.tokens, std::not_equal_to{}) == track.tokens.end();
        if (still) {
            notes.push_back(fmt::format("passed over {}: it has no length", track.origin));
        }
        return still;
    });
    if (std::ranges::all_of(tracks, &Track::air)) {
        throw Unreadable{notes.back() + ", and there is no other route"};
    }
}

/// Tracks that share a name are numbered.
std::vector<std::string> namesFor(const Tracks& tracks) {
    const auto stemFor = [](const Track& track) {
        constexpr std::size_t longest = 60;
        const std::string stem(trimmed(printable(track.name)));
        return stem.empty() || stem.size() > longest ? "path" : stem;
    };
    std::vector<std::string> stems;
    std::ranges::transform(tracks, std::back_inserter(stems), stemFor);
    NameIndex taken("path");
    std::vector<std::string> names;
    for (const std::string& stem : stems) {
        int number = std::ranges::count_if(stems, [&](const std::string& other) { return sameName(stem, other); }) > 1;
        std::string name;
        do {
            name = number == 0 ? stem : fmt::format("{}-{}", stem, number);
            ++number;
        } while (!taken.add(name));
        names.push_back(name);
    }
    return names;
}

class Landscaper {
public:
    Landscaper(const Survey& survey, const Routing& routing, Layout& layout)
        : survey_(survey), routing_(routing), layout_(layout), map_(layout.terrain) {
        const Tile size = tileOf(layout.box.size());
        map_ = {size.x, size.y, {}};
        map_.tiles.resize(map_.indexOf({0, size.y}));
        const auto plots = survey.tilesWhere([](const Cell& cell) { return cell.plot || cell.buildable == true; });
        // Where most of the land takes towers it is plain ground, and not a carpet of plots.
        plot_ = 4 * plots.size() <= survey.cells.size() || !survey.plotsOnly ? Terrain::Pad : Terrain::Ground;
        limitsWalking_ =
            routing.field &&
            !survey.tilesWhere([](const Cell& cell) { return cell.walkable == true && cell.look != Terrain::Road; })
                 .empty();
    }

    void lay() {
        layAll(true);
        if (!routing_.field && std::ranges::none_of(map_.tiles, sim::isBuildable)) {
            layout_.notes.emplace_back(
                "as marked, no tile would take a tower, so collisions and limits on building were left out");
            layAll(false);
        }
        if (cleared_ > 0) {
            layout_.notes.push_back(
                fmt::format("{} of rock, water or trees that a path crosses became road", counted(cleared_, "tile")));
        }
        if (plotsMoved_ > 0) {
            layout_.notes.push_back(
                fmt::format("moved {} by a tile, off the road", counted(plotsMoved_, "building plot")));
        }
        if (plotsLost_ > 0 && plot_ == Terrain::Pad) {
            layout_.notes.push_back(
                fmt::format("left out {} within {} tile of a path", counted(plotsLost_, "building plot"), roadReach));
        }
        const auto count = [&](Terrain terrain) { return std::ranges::count(map_.tiles, terrain); };
        if (const auto open = std::ranges::count_if(map_.tiles, sim::isBuildable);
            open + std::ranges::count_if(map_.tiles, sim::isRoad) < std::ssize(map_.tiles)) {
            layout_.notes.push_back(fmt::format("terrain: {} rock, {} water, {}; towers go on {}", count(Terrain::Rock),
                                                count(Terrain::Water), counted(count(Terrain::Tree), "tree"),
                                                counted(open, "tile")));
        }
    }

private:
    Terrain& at(Tile tile) { return map_.tiles[map_.indexOf(tile)]; }
    Vec2 inLevel(Tile tile) const { return centreOf(tile) - layout_.box.least; }

    Terrain terrainOf(const Cell& cell, bool strictly) const {
        if (cell.plot) {
            return plot_;
        }
        if (sim::isObstacle(cell.look)) {
            return cell.look;
        }
        const bool buildable = cell.buildable == true;
        const bool barred = routing_.field && (limitsWalking_ ? cell.walkable != true && !buildable
                                                              : cell.walkable == false && !buildable);
        if (strictly && (cell.solid || barred)) {
            return Terrain::Rock;
        }
        // Where the route was read from paint, any other road is a stray.
        if (!buildable && routing_.road.empty() &&
            (cell.look == Terrain::Road || (cell.walkable == true && cell.buildable == false))) {
            return Terrain::Road;
        }
        if (buildable) {
            return plot_;
        }
        return strictly && (survey_.plotsOnly || cell.buildable == false) ? Terrain::Meadow : Terrain::Ground;
    }

    void layAll(bool strictly) {
        cleared_ = plotsLost_ = plotsMoved_ = 0;
        for (std::size_t index = 0; index < map_.tiles.size(); ++index) {
            const Vec2 place = centreOf(map_.tileAt(index)) + layout_.box.least;
            map_.tiles[index] =
                terrainOf(survey_.extent.depthOf(place) >= 0 ? survey_.at(tileOf(place)) : Cell{}, strictly);
        }
        for (const Tile tile : routing_.road) {
            if (layout_.box.depthOf(centreOf(tile)) >= 0) {
                at(tileOf(inLevel(tile))) = Terrain::Road;
            }
        }
        if (routing_.field) {
            layField(*routing_.field);
        } else {
            layTracks();
        }
    }

    void layTracks() {
        std::vector<sim::Path> lanes;
        for (const Track& track : layout_.tracks) {
            if (!track.air) {
                std::ranges::move(
                    lanePaths(track.name, lanesOf({track.tokens, static_cast<double>(track.width)}).lanes),
                    std::back_inserter(lanes));
            }
        }
        for (const sim::Path& lane : lanes) {
            for (const sim::Segment& segment : lane.segments()) {
                while (const auto tile =
                           sim::firstEntered(map_, segment.from, lane.tokens()[segment.token], sim::isObstacle)) {
                    at(*tile) = Terrain::Road;
                    ++cleared_;
                }
            }
        }
        const std::vector<bool> under = tilesUnder(lanes, map_);
        std::vector<Tile> covered;
        for (std::size_t index = 0; index < under.size(); ++index) {
            if (under[index] && !sim::isObstacle(map_.tiles[index])) {
                if (map_.tiles[index] == Terrain::Pad) {
                    covered.push_back(map_.tileAt(index));
                }
                map_.tiles[index] = Terrain::Road;
            }
        }
        for (const Tile plot : covered) {
            movePlotAside(plot);
        }
    }

    /// A path that runs off the grid takes tiles on both sides, among them plots that stood clear of it in Tiled.
    void movePlotAside(Tile plot) {
        const auto way = std::ranges::find_if(fourWays, [&](Tile one) {
            const Tile next = stepped(plot, one);
            return map_.contains(next) && (map_.at(next) == Terrain::Meadow || map_.at(next) == Terrain::Ground);
        });
        if (way != fourWays.end() && survey_.at(tileOf(centreOf(plot) + layout_.box.least)).plotOfObject) {
            at(stepped(plot, *way)) = Terrain::Pad;
            ++plotsMoved_;
        } else {
            ++plotsLost_;
        }
    }

    void layField(const OpenField& field) {
        for (const Tile stop : field.checkpoints) {
            Terrain& terrain = at(layout_.checkpoints.emplace_back(tileOf(inLevel(stop))));
            terrain = sim::isObstacle(terrain) ? Terrain::Meadow : terrain;
        }
        for (const Tile exit : field.exits) {
            at(tileOf(inLevel(exit))) = Terrain::Exit;
        }
        for (const Tile spawn : field.spawns) {
            at(tileOf(inLevel(spawn))) = Terrain::Spawn;
        }
        layout_.notes.push_back(fmt::format(
            "the level is an open field with {}, {} and {}: from {} to {}", counted(std::ssize(field.spawns), "spawn"),
            counted(std::ssize(field.checkpoints), "checkpoint"), counted(std::ssize(field.exits), "exit"),
            placeText(inLevel(field.spawns.front())), placeText(inLevel(field.exits.front()))));
    }

    const Survey& survey_;
    const Routing& routing_;
    Layout& layout_;
    sim::Map& map_;
    Terrain plot_ = Terrain::Pad;
    bool limitsWalking_ = false;
    int cleared_ = 0;
    int plotsLost_ = 0;
    int plotsMoved_ = 0;
};

void placeTracks(Layout& layout) {
    const std::vector<std::string> names = namesFor(layout.tracks);
    for (std::size_t index = 0; index < names.size(); ++index) {
        Track& track = layout.tracks[index];
        track.name = names[index];
        for (Vec2& token : track.tokens) {
            token = tidied(token - layout.box.least);
        }
        layout.notes.push_back(
            fmt::format("{}path {} is {}: {} tokens, from the spawn at {} to the exit at {}{}", track.air ? "air " : "",
                        cited(track.name), track.origin, track.tokens.size(), placeText(track.tokens.front()),
                        placeText(track.tokens.back()), track.width > 1 ? fmt::format(", {} wide", track.width) : ""));
    }
}

} // namespace

Layout layoutOf(const TiledMap& map, const ImportOptions& options) {
    const Survey survey = surveyOf(map);
    Routing routing = findRouting(map, survey, options);
    Layout layout;
    layout.notes = routing.notes;
    layout.tracks = routing.tracks;
    if (!routing.field) {
        tidy(layout.tracks, options.reverse, layout.notes);
    } else if (options.reverse) {
        std::swap(routing.field->spawns, routing.field->exits);
        std::ranges::reverse(routing.field->checkpoints);
    }
    layout.box = boxOf(map, survey, layout.tracks);
    if (const Box& box = layout.box; box.least != Vec2{} || (!map.infinite && box.most != survey.extent.most)) {
        layout.notes.push_back(
            fmt::format("to hold everything the level is {} x {} tiles, and its [0, 0] is Tiled's {}", box.size().x,
                        box.size().y, placeText(tidied(box.least))));
    }
    placeTracks(layout);
    Landscaper(survey, routing, layout).lay();
    for (const Layer& layer : map.layers) {
        const bool holds = !layer.tiles.empty() || !layer.objects.empty() || !layer.picture.path.empty();
        const auto marks = [&](const std::vector<Landmark>& landmarks) {
            return !routing.road.empty() && std::ranges::count(landmarks, &layer, &Landmark::layer) > 0;
        };
        if (holds && std::ranges::count(routing.layers, &layer) + std::ranges::count(survey.telling, &layer) == 0 &&
            !marks(survey.spawns) && !marks(survey.exits) &&
            (layer.traits.meaning != Meaning::Ground || layer.tiles.empty())) {
            layout.unread.push_back(&layer);
        }
    }
    return layout;
}

} // namespace waymark::io::tiled
