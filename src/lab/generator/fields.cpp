// Open fields. What stands on one is regular, so that a player can see half a maze in it.
#include "lab/generator/ground.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace waymark::lab {
namespace {

class FieldLayer {
    using Terrain = sim::Terrain;

public:
    FieldLayer(Tile size, sim::Region region, Dice& dice)
        : lay_{.map = meadowOf(size.x, size.y)}, map_(lay_.map), far_{size.x - 1, size.y - 1}, region_(region),
          dice_(dice) {}

    Lay run(const LevelIdea& idea) {
        for (const Tile tile : tilesWhere(map_, [&](Tile at) { return depthOf(map_, at) > 0; })) {
            paint(map_, tile, Terrain::Ground);
        }
        gates();
        hedge();
        halfTurn_ = dice_.percent(50);
        constexpr std::array patterns{&FieldLayer::orchard, &FieldLayer::yard,  &FieldLayer::fords,
                                      &FieldLayer::ring,    &FieldLayer::ponds, &FieldLayer::dykes};
        (this->*dice_.among(patterns))();
        corners();
        clumps();
        scatter(Terrain::Hill, (idea.hills + 1) / 2);
        scatter(Terrain::Ruin, (idea.ruins + 1) / 2);
        scatter(Terrain::Brush, idea.brush);
        const Tile exit = tilesWhere(map_, [&](Tile at) { return map_.at(at) == Terrain::Exit; }).front();
        lay_.heroPost = *sim::nearestTile(map_, {exit.x - 2.0, static_cast<double>(exit.y)},
                                          [&](Tile at) { return map_.isOpen(at); });
        return std::move(lay_);
    }

private:
    Tile middle() const { return {far_.x / 2, far_.y / 2}; }
    Tile twinOf(Tile tile) const { return {halfTurn_ ? far_.x - tile.x : tile.x, far_.y - tile.y}; }

    void gates() {
        const int high = dice_.roll(1, 3);
        const int low = far_.y - high;
        std::vector<Tile> spawns{{0, high}, {0, low}};
        std::vector<Tile> exits{{far_.x, middle().y}};
        switch (dice_.roll(0, 4)) {
        case 0: spawns = {{0, middle().y}}; break;
        case 1:
            spawns = {{0, high}};
            exits = {{far_.x, low}};
            break;
        case 2: spawns = {{high + 1, 0}, {high + 1, far_.y}}; break;
        case 3:
            spawns = {{0, middle().y}};
            exits = {{far_.x, high}, {far_.x, low}};
            break;
        default: break;
        }
        for (const auto& [tiles, terrain] : {std::pair(spawns, Terrain::Spawn), std::pair(exits, Terrain::Exit)}) {
            for (const Tile tile : tiles) {
                paint(map_, tile, terrain);
                keptClear_.push_back(tile);
            }
        }
        lay_.fronts = static_cast<int>(spawns.size());
    }

    /// Nothing can be built on the rim, so it must be shut, or walkers would go round every maze.
    void hedge() {
        for (const Tile tile : tilesWhere(map_, [&](Tile at) { return map_.at(at) == Terrain::Meadow; })) {
            const bool byGate = std::ranges::any_of(keptClear_, [&](Tile gate) { return squaredGap(gate, tile) == 1; });
            paint(map_, tile, byGate || dice_.percent(18) ? Terrain::Rock : Terrain::Tree);
        }
    }

    /// Unless it would crowd a gate or shut any ground off.
    void put(Tile tile, Terrain terrain) {
        const Terrain was = map_.at(tile);
        const bool floodsRim = terrain == Terrain::Water && isObstacle(was) && depthOf(map_, tile) == 0;
        if ((was != Terrain::Ground && !floodsRim) ||
            std::ranges::any_of(keptClear_, [&](Tile gate) { return squaredGap(gate, tile) <= 4; })) {
            return;
        }
        paint(map_, tile, terrain);
        const auto open = [&](Tile at) { return map_.isOpen(at); };
        std::vector<bool> seen(map_.tiles.size());
        if (sim::patchAround(map_, keptClear_.front(), seen, open).size() != tilesWhere(map_, open).size()) {
            paint(map_, tile, was);
        }
    }

    void putTwins(Tile tile, Terrain terrain) {
        put(tile, terrain);
        put(twinOf(tile), terrain);
    }

    void call(sim::Landmark landmark, std::string_view line, std::vector<std::string_view> nouns) {
        lay_.landmark = landmark;
        lay_.line = line;
        lay_.nouns = std::move(nouns);
    }

    void orchard() {
        const int pitch = dice_.roll(3, 4);
        const int run = dice_.roll(1, 2);
        for (int x = (middle().x - 3) % pitch + 3; x < far_.x - 2; x += pitch) {
            for (int y = 2; y < middle().y; ++y) {
                if ((y - 2) % (run + 1) < run) {
                    put({x, y}, Terrain::Tree);
                    put({x, far_.y - y}, Terrain::Tree);
                }
            }
        }
        call(sim::Landmark::Mill, phrase("An open field, whose rows of trees are half a maze already."),
             {"Orchard", "Grove"});
    }

    void yard() {
        const Tile reach{dice_.roll(3, 4), middle().y - 3};
        const Tile centre = middle();
        for (const Tile tile : tilesWhere(map_, [&](Tile at) { return depthOf(map_, at) > 0; })) {
            const Tile off{std::abs(tile.x - centre.x), std::abs(tile.y - centre.y)};
            if (std::max(off.x - reach.x, off.y - reach.y) == 0 && off.x > 0 && off.y > 0) {
                put(tile, Terrain::Rock);
            }
        }
        checkpoint(centre);
        call(sim::Landmark::Keep, phrase("An open field, and they must pass through the walled yard."),
             {"Yard", "Court"});
    }

    void fords() {
        const int ford = dice_.roll(2, middle().y - 3);
        const int lean = dice_.roll(-1, 1);
        const int x = middle().x + dice_.roll(-2, 1);
        for (int y = 0; y <= far_.y; ++y) {
            const int shift = lean * (y - middle().y) / 3;
            const bool shallow = std::min(y, far_.y - y) == ford || std::min(y, far_.y - y) == ford + 1;
            for (int bed = 0; bed < 2 && !shallow; ++bed) {
                put({x + shift + bed, y}, Terrain::Water);
            }
        }
        const bool lava = region_ == sim::Region::Ash;
        call(lava ? sim::Landmark::Forge : sim::Landmark::Bridge,
             phrase("An open field, cut in two but for a pair of crossings."), {lava ? "Flats" : "Fords", "Banks"});
    }

    void ring() {
        const Tile centre = middle();
        const int reach = std::min(centre.y - 2, 4);
        for (const Tile off : {Tile{reach + 1, 1}, {reach - 1, reach - 1}, {1, reach}}) {
            for (const Tile sign : {Tile{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
                put({centre.x + sign.x * off.x, centre.y + sign.y * off.y}, Terrain::Rock);
            }
        }
        checkpoint(centre);
        call(sim::Landmark::Stones, phrase("An open field, and all must touch the middle of the ring."),
             {"Ring", "Henge"});
    }

    void ponds() {
        halfTurn_ = true;
        const Tile centre{middle().x - dice_.roll(3, 4), middle().y - dice_.roll(1, 2)};
        const auto inland = [&](Tile at) { return depthOf(map_, at) > 1; };
        for (const Tile tile : blobAt(map_, centre, far_.x / 2, inland, dice_)) {
            putTwins(tile, Terrain::Water);
        }
        const bool lava = region_ == sim::Region::Ash;
        call(lava ? sim::Landmark::Forge : sim::Landmark::Well,
             phrase("An open field, with pools that towers can shoot across."), {lava ? "Pits" : "Pools", "Common"});
    }

    void dykes() {
        const int pitch = dice_.roll(4, 5);
        bool fromTop = dice_.percent(50);
        for (int x = (middle().x - 4) % pitch + 4; x < far_.x - 2; x += pitch, fromTop = !fromTop) {
            for (int y = 1; y < middle().y; ++y) {
                put({x, fromTop ? y : far_.y - y}, Terrain::Rock);
            }
        }
        call(sim::Landmark::Mine, phrase("An open field, whose dykes of rock block both the way and the view."),
             {"Dykes", "Quarry"});
    }

    void checkpoint(Tile tile) {
        lay_.checkpoints.push_back(tile);
        keptClear_.push_back(tile);
    }

    /// So that the field is no plain box.
    void corners() {
        for (const Tile corner : {Tile{1, 1}, {far_.x - 1, 1}, {1, far_.y - 1}, {far_.x - 1, far_.y - 1}}) {
            const int size = dice_.roll(1, 6);
            const auto bare = [&](Tile at) { return map_.at(at) == Terrain::Ground; };
            for (const Tile tile : blobAt(map_, corner, size, bare, dice_)) {
                put(tile, Terrain::Tree);
            }
        }
    }

    /// In the widest bare places.
    void clumps() {
        const auto bare = [&](Tile at) { return map_.at(at) == Terrain::Ground; };
        for (int pairs = 0; pairs < 3; ++pairs) {
            const std::vector<Tile> taken = tilesWhere(map_, [&](Tile at) { return !bare(at); });
            const std::vector<Tile> clearings = tilesWhere(map_, [&](Tile at) {
                return std::ranges::all_of(taken, [&](Tile other) { return squaredGap(at, other) > 8; });
            });
            if (clearings.empty()) {
                return;
            }
            const Tile centre = dice_.among(clearings);
            const int size = dice_.roll(1, 3);
            const Terrain terrain = dice_.percent(55) ? Terrain::Tree : Terrain::Rock;
            for (const Tile tile : blobAt(map_, centre, size, bare, dice_)) {
                putTwins(tile, terrain);
            }
        }
    }

    void scatter(Terrain terrain, int pairs) {
        const auto bare = [&](Tile at) { return map_.at(at) == Terrain::Ground && depthOf(map_, at) > 1; };
        for (; pairs > 0; --pairs) {
            const Tile centre = dice_.among(tilesWhere(map_, bare));
            for (const Tile tile : blobAt(map_, centre, terrain == Terrain::Brush ? 2 : 1, bare, dice_)) {
                putTwins(tile, terrain);
            }
        }
    }

    Lay lay_;
    sim::Map& map_;
    Tile far_; ///< The last column and row.
    sim::Region region_;
    Dice& dice_;
    std::vector<Tile> keptClear_;
    bool halfTurn_ = false; ///< A tile's twin is across the middle, and not across the middle row.
};

} // namespace

Lay layField(MapSize size, sim::Region region, const LevelIdea& idea, Dice& dice) {
    constexpr std::array<Tile, 3> sizes{{{17, 11}, {21, 11}, {23, 13}}};
    return FieldLayer(sizes.at(static_cast<std::size_t>(size)), region, dice).run(idea);
}

} // namespace waymark::lab
