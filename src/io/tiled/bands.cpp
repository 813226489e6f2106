// A road that nothing names: painted on the grass in one layer, or alone in a layer called "Tile Layer 2".
#include "io/level/lanes.hpp"
#include "io/tiled/tracks.hpp"
#include "sim/model/geometry.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

namespace waymark::io::tiled {
namespace {

using TileIds = std::set<std::uint32_t>;

struct Band {
    Routing routing;
    std::string ids;
};

class BandSearch {
public:
    BandSearch(const TiledMap& map, const Layer& layer, const Survey& survey, std::optional<Tile> spawn)
        : layer_(layer), survey_(survey), spawn_(spawn), ids_(survey.cells.size()) {
        for (const PaintedTile& tile : layer.tiles) {
            const Tile place = stepped(tile.at, survey.corner, -1);
            if (survey.grid.contains(place) && !isOffRoute(tileIn(map.tilesets, tile.id).traits({}).meaning)) {
                ids_[survey.grid.indexOf(place)] = tile.id;
                ++counts_[tile.id];
            }
        }
    }

    /// Peels off the commonest tiles, which are the ground, and then tries each of them alone.
    std::vector<Band> bands() const {
        constexpr std::size_t mostGroundTiles = 5;
        std::vector<std::uint32_t> commonest;
        commonest.reserve(counts_.size());
        for (const auto& [id, count] : counts_) {
            commonest.push_back(id);
        }
        TileIds rest(commonest.begin(), commonest.end());
        std::ranges::stable_sort(commonest, std::greater{}, [&](std::uint32_t id) { return counts_.at(id); });
        commonest.resize(std::min(commonest.size(), mostGroundTiles));
        for (const std::uint32_t ground : commonest) {
            if (std::vector<Band> found = bandsOf(rest); !found.empty()) {
                return found;
            }
            rest.erase(ground);
        }
        std::vector<Band> found;
        for (const std::uint32_t id : commonest) {
            std::ranges::move(bandsOf({id}), std::back_inserter(found));
        }
        return found;
    }

private:
    std::uint32_t idAt(Tile tile) const { return ids_[survey_.grid.indexOf(tile)]; }

    /// The few largest that are long enough to be a road.
    std::vector<std::vector<Tile>> patchesOf(const TileIds& wanted) const {
        constexpr std::size_t mostPatches = 4;
        constexpr std::size_t shortestRoad = 5;
        std::vector<std::vector<Tile>> patches;
        std::vector<bool> seen(ids_.size());
        for (std::size_t index = 0; index < ids_.size(); ++index) {
            if (!seen[index] && wanted.contains(ids_[index])) {
                std::vector<Tile> patch = sim::patchAround(survey_.grid, survey_.grid.tileAt(index), seen,
                                                           [&](Tile tile) { return wanted.contains(idAt(tile)); });
                if (patch.size() >= shortestRoad && 3 * patch.size() <= 2 * ids_.size()) {
                    patches.push_back(std::move(patch));
                }
            }
        }
        std::ranges::stable_sort(patches, std::greater{}, &std::vector<Tile>::size);
        patches.resize(std::min(patches.size(), mostPatches));
        return patches;
    }

    /// The tiles that are painted more often in a patch than elsewhere. Others are flowers that happen to touch it.
    TileIds ownIdsOf(const std::vector<Tile>& patch) const {
        std::map<std::uint32_t, std::size_t> inside;
        for (const Tile tile : patch) {
            ++inside[idAt(tile)];
        }
        TileIds own;
        for (const auto& [id, count] : inside) {
            if (2 * count > counts_.at(id)) {
                own.insert(id);
            }
        }
        return own;
    }

    std::vector<Band> bandsOf(const TileIds& wanted) const {
        std::vector<Band> found;
        for (const std::vector<Tile>& patch : patchesOf(wanted)) {
            const TileIds own = ownIdsOf(patch);
            const std::vector<std::vector<Tile>> cleaned = patchesOf(own);
            std::optional<Band> band = cleaned.empty() ? std::nullopt : bandOver(cleaned.front());
            // Grass between two bends of a road is a band too, but most of its like lies elsewhere.
            if (!band && 2 * std::ranges::count_if(patch, [&](Tile tile) { return own.contains(idAt(tile)); }) >
                             std::ssize(patch)) {
                band = bandOver(patch);
            }
            if (band) {
                found.push_back(std::move(*band));
            }
        }
        return found;
    }

    bool mayEndAt(Vec2 point, const std::vector<Landmark>& landmarks) const {
        return landmarks.empty() ? survey_.extent.depthOf(point - layer_.shift) <= 0
                                 : std::ranges::any_of(landmarks, [&](const Landmark& one) { return one.isBy(point); });
    }

    /// A road has the same ground on both sides. A shore, or the kerb of a wider road, has not.
    bool hasLikeSides(const Track& track) const {
        std::array<std::map<std::uint32_t, int>, 2> sides;
        int steps = 0;
        for (std::size_t index = 1; index < track.tokens.size(); ++index) {
            const Vec2 from = track.tokens[index - 1] - layer_.shift - centreOf(survey_.corner);
            const Vec2 heading = sim::unitOr(track.tokens[index] - track.tokens[index - 1], {});
            const Vec2 aside = leftOf(heading) * (track.width / 2.0 + 0.5);
            for (int step = 0; step < sim::distance(track.tokens[index - 1], track.tokens[index]); ++step) {
                const Tile left = tileOf(from + heading * step + aside);
                const Tile right = tileOf(from + heading * step - aside);
                if (survey_.grid.contains(left) && survey_.grid.contains(right)) {
                    ++sides[0][idAt(left)];
                    ++sides[1][idAt(right)];
                    ++steps;
                }
            }
        }
        int shared = 0;
        for (const auto& [id, count] : sides[0]) {
            shared += std::min(count, sides[1][id]);
        }
        return 3 * shared >= steps;
    }

    std::optional<Band> bandOver(const std::vector<Tile>& patch) const {
        constexpr int widestBand = 4;
        TileIds used;
        Paint paint{"road", "", {}, layer_.shift};
        Box span;
        std::size_t onEdge = 0;
        for (const Tile tile : patch) {
            used.insert(idAt(tile));
            span.reach(centreOf(paint.tiles.emplace_back(stepped(tile, survey_.corner))));
            onEdge += survey_.extent.depthOf(centreOf(paint.tiles.back())) <= 0 ? 1 : 0;
        }
        // What hugs the edge or cuts off a corner is a wall, a shore or a panel.
        const Vec2 whole = survey_.extent.size();
        if (3 * onEdge > patch.size() + 2 || (2 * span.size().x < whole.x && 2 * span.size().y < whole.y)) {
            return std::nullopt;
        }
        std::vector<std::string> numbers;
        numbers.reserve(used.size());
        for (const std::uint32_t id : used) {
            numbers.push_back(std::to_string(id));
        }
        Band band{{}, joined(numbers, ",")};
        paint.origin = fmt::format("the band of tiles {} in layer {}", band.ids, cited(layer_.name()));
        try {
            band.routing = readPaintedRoad(paint, survey_, spawn_);
        } catch (const Unreadable&) {
            return std::nullopt;
        }
        const Tracks& tracks = band.routing.tracks;
        const bool stated =
            spawn_ || (!survey_.spawns.empty() && !survey_.exits.empty() && tracks.size() <= survey_.spawns.size());
        const bool leads = std::ranges::all_of(tracks, [&](const Track& track) {
            return track.width <= widestBand && hasLikeSides(track) &&
                   (spawn_ || mayEndAt(track.tokens.front(), survey_.spawns)) &&
                   mayEndAt(track.tokens.back(), survey_.exits);
        });
        band.routing.layers = {&layer_};
        return leads && (stated || tracks.size() == 1) ? std::optional(std::move(band)) : std::nullopt;
    }

    const Layer& layer_;
    const Survey& survey_;
    std::optional<Tile> spawn_;
    std::vector<std::uint32_t> ids_; ///< For each of the survey's cells.
    std::map<std::uint32_t, std::size_t> counts_;
};

} // namespace

std::optional<Routing> findBand(const TiledMap& map, std::span<const Layer* const> layers, const Survey& survey,
                                std::optional<Tile> spawn) {
    // Each layer costs dozens of passes over the map.
    constexpr std::size_t mostCells = 2'000'000;
    std::vector<Band> bands;
    std::size_t cells = 0;
    for (const Layer* layer : layers) {
        if (layer->tiles.empty() || !layer->visible || isOffRoute(layer->traits.meaning)) {
            continue;
        }
        cells += survey.cells.size();
        if (cells > mostCells) {
            return std::nullopt;
        }
        std::ranges::move(BandSearch(map, *layer, survey, spawn).bands(), std::back_inserter(bands));
    }
    if (bands.size() > 1) {
        throw Unreadable{fmt::format("the road may be {} or {}; choose with --road-tiles",
                                     bands[0].routing.tracks[0].origin, bands[1].routing.tracks[0].origin)};
    }
    if (bands.empty()) {
        return std::nullopt;
    }
    bands[0].routing.notes.push_back(
        fmt::format("nothing names a road, so tiles {} were taken as one, since no other band crosses "
                    "the map; if they are a river or a wall, give --road-tiles",
                    bands[0].ids));
    return std::move(bands[0].routing);
}

} // namespace waymark::io::tiled
