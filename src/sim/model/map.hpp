// The grid of terrain, and straight lines across it.
#pragma once

#include "sim/model/geometry.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace waymark::sim {

enum class Terrain : std::uint8_t {
    Ground,
    Pad,
    Meadow,
    Road,
    Crossing,
    Brush,
    Spawn,
    Exit,
    Rock,
    Water,
    Tree,
    Hill,
    Ruin
};

constexpr bool isBuildable(Terrain terrain) {
    return terrain == Terrain::Ground || terrain == Terrain::Pad || terrain == Terrain::Hill ||
           terrain == Terrain::Ruin;
}
constexpr bool isRoad(Terrain terrain) {
    return terrain >= Terrain::Road && terrain <= Terrain::Exit;
}
constexpr bool isObstacle(Terrain terrain) {
    return terrain >= Terrain::Rock && terrain <= Terrain::Tree;
}
constexpr bool isRock(Terrain terrain) {
    return terrain == Terrain::Rock;
}

struct Map {
    int width = 0;
    int height = 0;
    std::vector<Terrain> tiles; ///< In reading order.

    bool contains(Tile tile) const { return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height; }
    std::size_t indexOf(Tile tile) const {
        return static_cast<std::size_t>(tile.y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(tile.x);
    }
    Tile tileAt(std::size_t index) const { return {static_cast<int>(index) % width, static_cast<int>(index) / width}; }
    bool isOpen(Tile tile) const { return contains(tile) && !isObstacle(tiles[indexOf(tile)]); }
    /// Beyond the edge lies meadow, which neither blocks nor takes a tower.
    Terrain at(Tile tile) const { return contains(tile) ? tiles[indexOf(tile)] : Terrain::Meadow; }
};

/// Calls visit(y, left, right) for each row of the tiles whose centres are within `reach` of a point both across and
/// down. `right` is one past the last.
void forEachRowNear(const Map& map, Vec2 centre, double reach, auto&& visit) {
    const double wide = reach + 2 * slack;
    const auto first = [&](double middle) { return static_cast<int>(std::max(middle - wide + 1, 0.0)); };
    const auto end = [&](double middle, int size) { return std::min(static_cast<int>(middle + wide + 1), size); };
    const int left = first(centre.x);
    const int right = std::max(end(centre.x, map.width), left);
    const int bottom = end(centre.y, map.height);
    for (int y = first(centre.y); y < bottom; ++y) {
        visit(y, left, right);
    }
}

/// Calls visit(tile) for each of the same tiles.
void forEachTileNear(const Map& map, Vec2 centre, double reach, auto&& visit) {
    forEachRowNear(map, centre, reach, [&](int y, int left, int right) {
        for (int x = left; x < right; ++x) {
            visit(Tile{x, y});
        }
    });
}

/// The tile whose centre is nearest to a point, of those that will do; of equals, the first in reading order.
std::optional<Tile> nearestTile(const Map& map, Vec2 point, auto&& willDo) {
    for (int reach = 1;; reach *= 2) {
        std::optional<Tile> nearest;
        forEachTileNear(map, point, reach, [&](Tile tile) {
            if ((!nearest || distance(point, centreOf(tile)) < distance(point, centreOf(*nearest))) && willDo(tile)) {
                nearest = tile;
            }
        });
        if ((nearest && within(point, centreOf(*nearest), reach)) || reach > 2 * (map.width + map.height) + 16) {
            return nearest;
        }
    }
}

/// `start`, and all that can be reached from it side by side over tiles that belong. Marks them in `seen`.
std::vector<Tile> patchAround(const Map& map, Tile start, std::vector<bool>& seen, auto&& belongs) {
    std::vector<Tile> patch{start};
    seen[map.indexOf(start)] = true;
    for (std::size_t head = 0; head < patch.size(); ++head) {
        const auto [x, y] = patch[head];
        for (const Tile next : {Tile{x + 1, y}, {x, y + 1}, {x - 1, y}, {x, y - 1}}) {
            if (map.contains(next) && !seen[map.indexOf(next)] && belongs(next)) {
                seen[map.indexOf(next)] = true;
                patch.push_back(next);
            }
        }
    }
    return patch;
}

/// The first tile of such terrain that the line enters. Touching an edge or a corner is not entering.
std::optional<Tile> firstEntered(const Map& map, Vec2 from, Vec2 to, bool (*matches)(Terrain));

/// Whether rock lies between two points on the ground.
inline bool rockBetween(const Map& map, Vec2 from, Vec2 to) {
    return firstEntered(map, from, to, isRock).has_value();
}

/// By the terrain alone, as it is before any fire.
inline bool inCover(const Map& map, Vec2 position, bool flying) {
    const Terrain terrain = map.at(tileOf(position));
    return !flying && (terrain == Terrain::Brush || terrain == Terrain::Ruin);
}

} // namespace waymark::sim
