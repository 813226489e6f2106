// Routes painted as a road one tile wide. Once its ends are known, it is read as a level's drawn road is.
#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"
#include "io/level/routes.hpp"
#include "io/tiled/tracks.hpp"

#include <fmt/format.h>
#include <set>
#include <utility>

namespace waymark::io::tiled {
namespace {

using sim::Terrain;

constexpr std::array<Tile, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Tile operator+(Tile a, Tile b) {
    return {a.x + b.x, a.y + b.y};
}

class PaintedRoad {
public:
    PaintedRoad(const Layer& layer, const ImportOptions& options) : layer_(layer), options_(options) {
        const std::set<std::uint32_t> wanted(options.roadTiles.begin(), options.roadTiles.end());
        for (const PaintedTile& tile : layer.tiles) {
            if (wanted.empty() || wanted.contains(tile.id)) {
                tiles_.push_back(tile.at);
            }
        }
        if (tiles_.empty()) {
            refuse("has no tiles");
        }
        const auto [left, right] = std::ranges::minmax(tiles_, {}, &Tile::x);
        const auto [top, bottom] = std::ranges::minmax(tiles_, {}, &Tile::y);
        corner_ = {left.x, top.y};
        map_ = {right.x - left.x + 1, bottom.y - top.y + 1};
        if (std::cmp_greater(std::max(map_.width, map_.height), sideLimit)) {
            refuse(fmt::format("spans more than the limit of {0} x {0} tiles", sideLimit));
        }
        map_.tiles.resize(static_cast<std::size_t>(map_.width) * map_.height, Terrain::Ground);
        for (Tile& tile : tiles_) {
            tile = {tile.x - corner_.x, tile.y - corner_.y};
            map_.tiles[map_.indexOf(tile)] = Terrain::Road;
        }
    }

    void addTo(Tracks& tracks, std::span<const Vec2> spawns) {
        std::vector<bool> seen(map_.tiles.size());
        for (const Tile tile : tiles_) {
            if (isWideAt(map_, tile)) {
                refuse(fmt::format("is more than one tile wide at {}; say which of the layer's tiles are road with "
                                   "--road-tiles, or draw a polyline along it",
                                   placeOf(tile)));
            }
        }
        for (const Tile tile : tiles_) {
            if (!seen[map_.indexOf(tile)] && neighboursOf(tile) > 0) {
                markEnds(sim::patchAround(map_, tile, seen, [&](Tile next) { return isRoad(next); }), spawns);
            }
        }
        if (options_.spawn && !spawnFound_) {
            refuse(fmt::format("has no end at {}, which --spawn names", placeText(*options_.spawn)));
        }
        const Roads roads(map_);
        const bool simple = roads.junctions().size() <= junctionLimit && roads.spawns().size() <= pathLimit;
        const auto routes = simple ? roads.allRoutes(pathLimit) : std::nullopt;
        if (!routes) {
            refuse(fmt::format("has more than the limit of {} routes or {} junctions", pathLimit, junctionLimit));
        }
        for (const Route& route : roads.keptRoutes(*routes)) {
            Track track{layer_.name(), roads.tokensOf(route), "the road painted in layer " + cited(layer_.name())};
            for (Vec2& token : track.tokens) {
                token = token + centreOf(corner_) + layer_.shift;
            }
            addTrack(tracks, std::move(track));
        }
    }

private:
    [[noreturn]] void refuse(std::string_view why) const {
        throw Unreadable{fmt::format("the road painted in layer {} {}", cited(layer_.name()), why)};
    }

    /// As Tiled shows it.
    std::string placeOf(Tile tile) const { return placeText(tile + corner_); }
    bool isRoad(Tile tile) const { return sim::isRoad(map_.at(tile)); }
    std::ptrdiff_t neighboursOf(Tile tile) const {
        return std::ranges::count_if(ways, [&](Tile way) { return isRoad(tile + way); });
    }

    /// Those that --spawn names, or else that lie by a spawn object.
    std::vector<Tile> statedSpawns(std::vector<Tile> ends, std::span<const Vec2> spawns) {
        std::erase_if(ends, [&](Tile end) {
            const Vec2 place = centreOf(end + corner_) + layer_.shift;
            return options_.spawn
                       ? end + corner_ != *options_.spawn
                       : std::ranges::none_of(spawns, [&](Vec2 spawn) { return sim::within(spawn, place, 1.5); });
        });
        spawnFound_ = spawnFound_ || !ends.empty();
        return ends;
    }

    void markEnds(const std::vector<Tile>& piece, std::span<const Vec2> spawns) {
        std::vector<Tile> ends;
        std::ranges::copy_if(piece, std::back_inserter(ends), [&](Tile tile) { return neighboursOf(tile) == 1; });
        std::ranges::sort(ends, {}, [](Tile end) { return std::pair(end.x, end.y); });
        if (ends.size() < 2) {
            refuse(fmt::format("runs in a ring through {}, so it has no spawn and exit; erase a tile to open it, or "
                               "draw a polyline along it",
                               placeOf(piece.front())));
        }
        std::vector<Tile> starts = statedSpawns(ends, spawns);
        if (ends.size() == 2 && starts.size() != 1) {
            starts = {ends.front()};
        } else if (starts.empty() || starts.size() == ends.size()) {
            constexpr std::size_t mostListed = 12;
            std::vector<std::string> places;
            for (const Tile end : std::span(ends).first(std::min(ends.size(), mostListed))) {
                places.push_back(placeOf(end));
            }
            refuse(fmt::format("has {} ends, among them {}; name the spawn with --spawn X,Y, or name the one exit so "
                               "and add --reverse",
                               ends.size(), joined(places, ", ")));
        }
        for (const Tile tile : piece) {
            // With only two ends, four ways can meet only where the road crosses itself.
            if (ends.size() == 2 && neighboursOf(tile) == 4) {
                map_.tiles[map_.indexOf(tile)] = Terrain::Crossing;
            }
        }
        for (const Tile end : ends) {
            map_.tiles[map_.indexOf(end)] = Terrain::Exit;
        }
        for (const Tile start : starts) {
            map_.tiles[map_.indexOf(start)] = Terrain::Spawn;
        }
    }

    const Layer& layer_;
    const ImportOptions& options_;
    std::vector<Tile> tiles_; ///< From `corner_`.
    Tile corner_;
    sim::Map map_;
    bool spawnFound_ = false;
};

} // namespace

void addPaintedTracks(Tracks& tracks, const Layer& layer, const ImportOptions& options, std::span<const Vec2> spawns) {
    PaintedRoad(layer, options).addTo(tracks, spawns);
}

} // namespace waymark::io::tiled
