// What lies round generated roads. Water and ridges come first, so that the plots must fit round them.
#include "lab/generator/ground.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <utility>

namespace waymark::lab {
namespace {

class Countryside {
    using Terrain = sim::Terrain;

public:
    Countryside(Lay& lay, sim::Region region, Dice& dice)
        : lay_(lay), map_(lay.map), region_(region), dice_(dice),
          road_(tilesWhere(map_, [&](Tile tile) { return isRoad(map_.at(tile)); })) {
        fromRoad_.reserve(map_.tiles.size());
        for (std::size_t index = 0; index < map_.tiles.size(); ++index) {
            fromRoad_.push_back(nearest(road_, map_.tileAt(index)));
        }
        for (const io::PathSketch& path : lay.paths) {
            spawns_.push_back(tileOf(path.tokens.front()));
        }
    }

    void dress(const LevelIdea& idea) {
        mainFeature();
        plots();
        vantages(Terrain::Hill, idea.hills + dice_.roll(-1, 1), 4, 8, 17);
        vantages(Terrain::Ruin, idea.ruins + dice_.roll(-1, 1), 1, 2, 10);
        for (int outcrops = dice_.roll(1, 3); outcrops > 0; --outcrops) {
            patch(dice_.roll(1, 3), Terrain::Rock, 2);
        }
        woods();
        for (int stretches = idea.brush; stretches > 0; --stretches) {
            brush();
        }
        postHero();
    }

private:
    /// All distances here are squared.
    static int nearest(const std::vector<Tile>& tiles, Tile to) {
        int least = std::numeric_limits<int>::max();
        for (const Tile tile : tiles) {
            least = std::min(least, squaredGap(tile, to));
        }
        return least;
    }
    int fromRoad(Tile tile) const { return fromRoad_[map_.indexOf(tile)]; }
    bool isBare(Tile tile) const { return map_.contains(tile) && map_.at(tile) == Terrain::Meadow; }
    int roadWithin(Tile tile, int reach) const {
        return static_cast<int>(std::ranges::count_if(road_, [&](Tile at) { return squaredGap(at, tile) <= reach; }));
    }

    /// The tile that scores most, with up to `luck` added, of those that score above 0.
    std::optional<Tile> best(const std::function<int(Tile)>& score, int luck) {
        std::optional<Tile> found;
        int most = 0;
        for (std::size_t index = 0; index < map_.tiles.size(); ++index) {
            const int plain = score(map_.tileAt(index));
            if (const int lucky = plain > 0 ? plain + dice_.roll(0, luck) : 0; lucky > most) {
                most = lucky;
                found = map_.tileAt(index);
            }
        }
        return found;
    }

    /// The middle of the widest bare place.
    std::optional<Tile> remotest() {
        const std::vector<Tile> taken = tilesWhere(map_, [&](Tile tile) { return !isBare(tile); });
        return best([&](Tile tile) { return std::min(nearest(taken, tile), 3 + 4 * depthOf(map_, tile)); }, 2);
    }

    /// In the widest bare place.
    void patch(int size, Terrain terrain, int clearance) {
        const std::optional<Tile> centre = remotest();
        const auto fits = [&](Tile tile) { return isBare(tile) && fromRoad(tile) >= clearance; };
        for (const Tile tile : centre ? blobAt(map_, *centre, size, fits, dice_) : std::vector<Tile>{}) {
            paint(map_, tile, terrain);
        }
    }

    void mainFeature() {
        using sim::Landmark;
        const bool lava = region_ == sim::Region::Ash;
        const bool dry = region_ == sim::Region::Desert;
        const int area = map_.width * map_.height;
        const int drawn = dice_.roll(1, 100);
        // No bridge is as wide as a broad road.
        if (drawn <= (dry ? 12 : 32) && lay_.paths.front().width == 1) {
            river();
            call(lava ? Landmark::Forge : Landmark::Bridge, {"Bridge", lava ? "Flow" : "Ford"});
        } else if (drawn <= (dry ? 40 : 58)) {
            patch(std::min(area, 300) / dice_.roll(14, 20), Terrain::Water, 2);
            patch(area / dice_.roll(28, 45), Terrain::Water, 2);
            call(lava  ? Landmark::Forge
                 : dry ? Landmark::Well
                       : Landmark::Mill,
                 {lava  ? "Pits"
                  : dry ? "Wells"
                        : "Mere"});
        } else if (drawn <= 82) {
            for (int ridges = area / 80; ridges > 0; --ridges) {
                ridge();
            }
            patch(dice_.roll(4, 7), Terrain::Water, 4);
            call(Landmark::Mine, {"Pass", dry ? "Canyon" : "Crags"});
        } else {
            patch(dice_.roll(4, 8), Terrain::Water, 4);
            wooded_ = true;
            call(dice_.among(std::array{Landmark::Camp, Landmark::Stones, Landmark::Keep, Landmark::Tollhouse}),
                 {dry || lava ? "Scrub" : "Wood"});
        }
    }

    void call(sim::Landmark landmark, std::initializer_list<std::string_view> nouns) {
        lay_.landmark = landmark;
        lay_.nouns.insert(lay_.nouns.end(), nouns);
    }

    /// Two tiles wide, from top to bottom, by the course that meets least road, and meets that squarely.
    void river() {
        const int margin = map_.width / 5;
        std::vector<int> costs(map_.tiles.size(), std::numeric_limits<int>::max() / 2);
        const auto above = [&](Tile tile) {
            const bool bridged = fromRoad(tile) == 0 || fromRoad({tile.x, tile.y - 1}) == 0;
            const std::array<Tile, 3> ways{{{tile.x - (bridged ? 0 : 1), tile.y - 1},
                                            {tile.x, tile.y - 1},
                                            {tile.x + (bridged ? 0 : 1), tile.y - 1}}};
            return *std::ranges::min_element(ways, {}, [&](Tile way) { return costs[map_.indexOf(way)]; });
        };
        for (const Tile tile :
             tilesWhere(map_, [&](Tile at) { return at.x >= margin && at.x < map_.width - margin; })) {
            const int paved = (fromRoad(tile) == 0 ? 1 : 0) + (fromRoad({tile.x + 1, tile.y}) == 0 ? 1 : 0);
            const int cost = dice_.roll(0, 6) + std::array{0, 30, 16}.at(paved);
            costs[map_.indexOf(tile)] = cost + (tile.y > 0 ? costs[map_.indexOf(above(tile))] : 0);
        }
        const auto mouth = std::min_element(costs.end() - map_.width, costs.end());
        for (Tile tile = map_.tileAt(static_cast<std::size_t>(mouth - costs.begin()));; tile = above(tile)) {
            for (const Tile bed : {tile, Tile{tile.x + 1, tile.y}}) {
                paint(map_, bed, isBare(bed) ? Terrain::Water : map_.at(bed));
            }
            if (tile.y == 0) {
                break;
            }
        }
    }

    /// A line of rock, which hides one stretch of road from towers that cover another.
    void ridge() {
        const std::optional<Tile> middle = remotest();
        const Tile way = dice_.among(fourWays);
        for (const int sign : {1, -1}) {
            Tile tile = middle.value_or(Tile{-1, -1});
            for (int left = dice_.roll(2, 4); left > 0 && map_.contains(tile) && fromRoad(tile) > 1; --left) {
                paint(map_, tile, isBare(tile) ? Terrain::Rock : map_.at(tile));
                const int drift = dice_.percent(35) ? 1 : 0;
                tile = stepped(tile, {sign * way.x + drift * way.y, sign * way.y + drift * way.x});
            }
        }
    }

    /// A tower by a spawn would be shot before it saw anything.
    bool suitsPlot(Tile tile, int reach) const {
        return isBare(tile) && fromRoad(tile) <= reach && depthOf(map_, tile) > 0 && nearest(spawns_, tile) > 8;
    }

    /// Lone pads, or clearings of a few tiles, spaced along all the road so that no one place holds a whole defence.
    void plots() {
        const bool pads = dice_.percent(25);
        const int spacing = pads ? 4 : dice_.roll(9, 13) + (road_.size() > 60 ? 6 : 0);
        const int largest = dice_.roll(4, 6);
        std::vector<Tile> centres;
        const auto score = [&](Tile tile) {
            return suitsPlot(tile, 2) && nearest(centres, tile) >= spacing ? roadWithin(tile, 9) : 0;
        };
        while (const std::optional<Tile> centre = best(score, 4)) {
            centres.push_back(*centre);
            const int size = pads ? 1 : dice_.roll(3, largest);
            for (const Tile tile : blobAt(map_, *centre, size, [&](Tile at) { return suitsPlot(at, 4); }, dice_)) {
                paint(map_, tile, pads ? Terrain::Pad : Terrain::Ground);
            }
        }
    }

    /// Hills or ruins, between two distances from the road, where they see most of it.
    void vantages(Terrain terrain, int count, int closest, int farthest, int sight) {
        std::vector<Tile> placed;
        const auto score = [&](Tile tile) {
            const bool free = isBare(tile) || map_.at(tile) == Terrain::Ground;
            const bool fits = free && fromRoad(tile) >= closest && fromRoad(tile) <= farthest &&
                              depthOf(map_, tile) > 0 && nearest(spawns_, tile) > 8 && nearest(placed, tile) > 12;
            return fits ? roadWithin(tile, sight) : 0;
        };
        for (; count > 0; --count) {
            if (const std::optional<Tile> tile = best(score, 6)) {
                placed.push_back(*tile);
                paint(map_, *tile, terrain);
            }
        }
    }

    /// Copses in the bare places, and a broken frame round the map.
    void woods() {
        const bool sparse = region_ == sim::Region::Desert || region_ == sim::Region::Ash;
        for (int copses = map_.width * map_.height / (wooded_ ? 36 : 70); copses > 0; --copses) {
            patch(dice_.roll(2, sparse ? 4 : 6) + (wooded_ ? 3 : 0), Terrain::Tree, wooded_ ? 2 : 4);
        }
        for (const Tile tile : tilesWhere(map_, [&](Tile at) { return depthOf(map_, at) == 0 && isBare(at); })) {
            if (fromRoad(tile) > 2 && dice_.percent(sparse ? 18 : 34)) {
                paint(map_, tile, Terrain::Tree);
            }
        }
    }

    void brush() {
        const std::vector<Tile> grown = tilesWhere(map_, [&](Tile at) { return map_.at(at) == Terrain::Brush; });
        const auto fits = [&](Tile tile) {
            const auto wet = [&](Tile way) { return map_.at(stepped(tile, way)) == Terrain::Water; };
            return map_.at(tile) == Terrain::Road && depthOf(map_, tile) > 0 && std::ranges::none_of(fourWays, wet);
        };
        if (const auto centre = best([&](Tile at) { return fits(at) && nearest(grown, at) > 12 ? 1 : 0; }, 1000)) {
            const int size = dice_.roll(3, 5) * static_cast<int>(lay_.paths.front().width);
            for (const Tile tile : blobAt(map_, *centre, size, fits, dice_)) {
                paint(map_, tile, Terrain::Brush);
            }
        }
    }

    /// On the road, a little way before the exit.
    void postHero() {
        const Tile exit = tileOf(lay_.paths.front().tokens.back());
        lay_.heroPost =
            *std::ranges::min_element(road_, {}, [&](Tile tile) { return std::abs(squaredGap(tile, exit) - 9); });
    }

    Lay& lay_;
    sim::Map& map_;
    sim::Region region_;
    Dice& dice_;
    std::vector<Tile> road_;
    std::vector<int> fromRoad_;
    std::vector<Tile> spawns_;
    bool wooded_ = false;
};

} // namespace

void dressRoads(Lay& lay, sim::Region region, const LevelIdea& idea, Dice& dice) {
    Countryside(lay, region, dice).dress(idea);
}

} // namespace waymark::lab
