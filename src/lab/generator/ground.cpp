#include "lab/generator/ground.hpp"

#include <algorithm>
#include <utility>

namespace waymark::lab {

sim::Map meadowOf(int width, int height) {
    return {width, height, std::vector(static_cast<std::size_t>(width) * height, sim::Terrain::Meadow)};
}

void paint(sim::Map& map, Tile tile, sim::Terrain terrain) {
    if (map.contains(tile)) {
        map.tiles[map.indexOf(tile)] = terrain;
    }
}

int depthOf(const sim::Map& map, Tile tile) {
    return std::min({tile.x, tile.y, map.width - 1 - tile.x, map.height - 1 - tile.y});
}

std::vector<Tile> tilesWhere(const sim::Map& map, const TileTest& test) {
    std::vector<Tile> tiles;
    for (std::size_t index = 0; index < map.tiles.size(); ++index) {
        if (test(map.tileAt(index))) {
            tiles.push_back(map.tileAt(index));
        }
    }
    return tiles;
}

std::vector<Tile> blobAt(const sim::Map& map, Tile centre, int size, const TileTest& test, Dice& dice) {
    const int across = dice.roll(2, 5);
    const int down = dice.roll(3, 6);
    std::vector<Tile> blob;
    std::vector<std::pair<int, Tile>> rim;
    std::vector<bool> seen(map.tiles.size());
    const auto consider = [&](Tile tile) {
        if (map.contains(tile) && !seen[map.indexOf(tile)] && test(tile)) {
            seen[map.indexOf(tile)] = true;
            const Tile off{tile.x - centre.x, tile.y - centre.y};
            rim.emplace_back(across * off.x * off.x + down * off.y * off.y + dice.roll(0, 8), tile);
        }
    };
    for (consider(centre); !rim.empty() && std::ssize(blob) < size;) {
        const auto nearest = std::ranges::min_element(rim, {}, &std::pair<int, Tile>::first);
        blob.push_back(nearest->second);
        rim.erase(nearest);
        for (const Tile way : fourWays) {
            consider(stepped(blob.back(), way));
        }
    }
    return blob;
}

} // namespace waymark::lab
